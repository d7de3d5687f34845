"""The Fuzzyloom window."""
