"""Writes C, tests and pages from the model."""
