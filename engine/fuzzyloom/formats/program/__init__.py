"""Inference as arithmetic in no particular language, from which code and workbooks are printed."""
