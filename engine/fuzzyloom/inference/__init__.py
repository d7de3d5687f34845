"""Running a system on arrays of rows."""
