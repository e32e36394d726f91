"""Turns the op table into C, tests and pages: load, model, check the formulas, emit."""
