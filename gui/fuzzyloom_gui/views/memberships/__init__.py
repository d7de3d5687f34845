"""The Memberships tab: variables and their words."""
