"""Methods that turn rows into a system."""
