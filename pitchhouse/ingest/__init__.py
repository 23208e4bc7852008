"""Finds, checks and reads the files in the data folder."""
