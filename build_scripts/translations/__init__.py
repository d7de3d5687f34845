"""Gather the text that users see, and compile its translations. docs/languages.md says how."""
