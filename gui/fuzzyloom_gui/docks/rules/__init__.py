"""The Rules dock."""
