"""Learning that respects what the user knows. See docs/knowledge.md."""
