"""Integer and boolean ops at every width and signedness, against Python's own integers."""

import operator

import numpy as np
import pytest
from elements import INTEGERS, Op, apply, bits_of, on_both_paths, pairs


class Model:
    """What each op means. A result is wrapped into the type afterwards."""

    def __init__(self, name):
        self.bits = bits_of(name)
        self.modulus = 2**self.bits
        self.least = 0 if name.startswith("u") else -self.modulus // 2

    def wrap(self, value):
        return (value - self.least) % self.modulus + self.least

    def corners(self):
        centres = (0, self.bits, 64, self.modulus // 2, self.modulus // 3, 2 ** (self.bits // 2))
        return sorted({self.wrap(centre + step) for centre in centres for step in range(-3, 4)})

    def divide(self, a, b):
        return -1 if b == 0 else abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)

    def power(self, a, b):
        return pow(a, abs(b), self.modulus) if b >= 0 or abs(a) == 1 else 0

    def count(self, b):
        return b if 0 <= b < self.bits else self.bits

    def as_signed(self, a):
        return (a + self.modulus // 2) % self.modulus - self.modulus // 2

    def unary(self):
        signed = {"abs": abs, "sign": lambda a: (a > 0) - (a < 0)} if self.least else {}
        return signed | {
            "negate": operator.neg,
            "not": operator.invert,
            "popcnt": lambda a: (a % self.modulus).bit_count(),
            "count_leading_zeros": lambda a: self.bits - (a % self.modulus).bit_length(),
        }

    def binary(self):
        return {
            "add": operator.add,
            "subtract": operator.sub,
            "multiply": operator.mul,
            "divide": self.divide,
            "remainder": lambda a, b: a - self.divide(a, b) * b,
            "power": self.power,
            "maximum": max,
            "minimum": min,
            "and": operator.and_,
            "or": operator.or_,
            "xor": operator.xor,
            "shift_left": lambda a, b: a << self.count(b),
            "shift_right_logical": lambda a, b: a % self.modulus >> self.count(b),
            "shift_right_arithmetic": lambda a, b: self.as_signed(a) >> self.count(b),
            "chlo.mulhi": lambda a, b: a * b >> self.bits,
        }


ORDERS = {name: getattr(operator, name.lower()) for name in ("EQ", "NE", "LT", "LE", "GT", "GE")}


@on_both_paths
@pytest.mark.parametrize("name", INTEGERS)
def test_integer_ops_at_their_corners(run_program, name, flags):
    model = Model(name)
    lhs, rhs = pairs(np.array(model.corners(), dtype=INTEGERS[name]))
    cases = [(Op(op), meaning) for op, meaning in model.unary().items()]
    cases += [(Op(op, 2), meaning) for op, meaning in model.binary().items()]
    cases += [
        (Op("compare", 2, "i1", f"comparison_direction = #stablehlo<comparison_direction {d}>"), f)
        for d, f in ORDERS.items()
    ]
    results = apply(run_program, [op for op, _ in cases], lhs, rhs, flags=flags)
    operands = list(zip(map(int, lhs), map(int, rhs), strict=True))
    for (op, meaning), result in zip(cases, results, strict=True):
        expected = [model.wrap(meaning(*each[: op.arity])) for each in operands]
        # As bytes, so that the unused bits of narrow integers count too.
        assert result.tobytes() == np.array(expected, dtype=result.dtype).tobytes(), op.name


@on_both_paths
def test_boolean_arithmetic_is_logic(run_program, flags):
    a, b = pairs(np.array([False, True]))
    meanings = {"add": a | b, "maximum": a | b, "or": a | b, "xor": a ^ b}
    meanings |= {"multiply": a & b, "minimum": a & b, "and": a & b}
    results = apply(run_program, [*(Op(op, 2) for op in meanings), Op("not")], a, b, flags=flags)
    assert [r.tobytes() for r in results] == [m.tobytes() for m in (*meanings.values(), ~a)]


@on_both_paths
def test_clamp_ends_at_the_upper_limit_when_the_limits_cross(run_program, flags):
    low, operand = np.array([0, 0, 0, 9], np.int8), np.array([-7, 3, 7, 0], np.int8)
    [result] = apply(run_program, [Op("clamp", 3)], low, operand, np.array(5, np.int8), flags=flags)
    assert result.tolist() == [0, 3, 5, 5]
