"""The pages and tabs in the centre."""
