"""The fuzzy system as frozen values, and pure edits on them."""
