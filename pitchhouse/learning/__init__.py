"""Classifiers, their features and their scores."""
