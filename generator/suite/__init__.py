"""A target's conformance suite: a self-checking program for each op and dtype that it claims."""
