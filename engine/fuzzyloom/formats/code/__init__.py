"""A model as one file of source code. Each language is a table of spellings and a frame."""
