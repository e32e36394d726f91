"""The rule language: parsing formulas, and checking their sorts."""
