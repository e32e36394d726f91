"""Tools for working on TableHLO."""
