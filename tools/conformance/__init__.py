"""Compares TableHLO with upstream: with its test files, and with its verifier in jaxlib."""
