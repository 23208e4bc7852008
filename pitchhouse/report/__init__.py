"""A static site drawn from the published warehouse."""
