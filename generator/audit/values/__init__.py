"""Compares what each op computes, on each dtype, with an answer that no kernel had a part in."""
