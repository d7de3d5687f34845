"""Systems and projects as files and text."""
