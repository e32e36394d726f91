"""Reads the table: from its YAML files and its lock file to a checked model."""
