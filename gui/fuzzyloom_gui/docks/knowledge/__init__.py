"""The What I know dock."""
