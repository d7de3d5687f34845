"""Whole jobs, from table to result. The window and the command line both call these."""
