"""NumPy counterparts of the ops that are not elementwise. ../reference.py says how to write one."""
