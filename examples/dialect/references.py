"""What the audit compares this dialect's kernels with. An elementwise op has `means` in its row."""

import numpy as np


@reference("acme.roll", dict(operand="3x7x$T", shift=-9, dimension=1, result="3x7x$T"))
def roll(operand, shift, dimension):
    return np.roll(operand, shift, dimension)
