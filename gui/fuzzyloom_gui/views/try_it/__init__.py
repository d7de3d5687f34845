"""The Try it tab: one row, its answer and the reason."""
