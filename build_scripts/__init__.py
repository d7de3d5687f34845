"""Scripts that set up, run and package a checkout. They are not part of the installed product."""
