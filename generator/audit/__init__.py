"""Audits the specification against the code, from what the tests were seen to do."""
