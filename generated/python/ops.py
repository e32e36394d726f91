# Generated from spec/ by templates/python/ops.py.j2. Edit those.
"""A typed method for each op. `tablehlo.Builder` has them all."""

from collections.abc import Sequence
from typing import Literal

from numpy.typing import ArrayLike

from ._building import Attribute, Building, Region, TypeLike, Value, Values

ChloComparisonDirection = Literal["EQ", "NE", "GE", "GT", "LE", "LT"]
ChloComparisonType = Literal["NOTYPE", "FLOAT", "TOTALORDER", "SIGNED", "UNSIGNED", "WEAKORDER"]
Precision = Literal["DEFAULT", "HIGH", "HIGHEST"]
ChloPrecision = Literal["DEFAULT", "HIGH", "HIGHEST"]
ComparisonDirection = Literal["EQ", "NE", "GE", "GT", "LE", "LT"]
ComparisonType = Literal["NOTYPE", "FLOAT", "TOTALORDER", "SIGNED", "UNSIGNED", "WEAKORDER"]
Transpose = Literal["NO_TRANSPOSE", "TRANSPOSE", "ADJOINT"]
FftType = Literal["FFT", "IFFT", "RFFT", "IRFFT"]
RngDistribution = Literal["UNIFORM", "NORMAL"]
RngAlgorithm = Literal["DEFAULT", "THREE_FRY", "PHILOX"]
ResultAccuracyMode = Literal["DEFAULT", "HIGHEST", "TOLERANCE"]


class Ops(Building):
    def arith_constant(
        self,
        value: ArrayLike,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Gives a number or a tensor that is written in the program.

        value: dense elements
        output: a number of unquantized or index or tensor of unquantized or index
        (S1) type(output) = type(value) and is_identical(output, value)
        """
        return self._add(
            "arith.constant",
            operands=[],
            attributes=[
                Attribute("value", "elements", False, value),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def arith_addi(
        self,
        lhs: Value,
        rhs: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Adds integers.

        lhs: a number of boolean, signed or index or tensor of boolean, signed or index
        rhs: a number of boolean, signed or index or tensor of boolean, signed or index
        result: a number of boolean, signed or index or tensor of boolean, signed or index
        (S1) type(result) = type(lhs)
        (S2) is_identical(result, lhs)
        (S3) type(rhs) == type(lhs)
        (S4) has_bounds_of(rhs, lhs) when is_tensor(lhs) and any(is_bounded(shape(lhs)))
        """
        return self._add(
            "arith.addi",
            operands=[lhs, rhs],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def arith_subi(
        self,
        lhs: Value,
        rhs: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Subtracts integers.

        lhs: a number of boolean, signed or index or tensor of boolean, signed or index
        rhs: a number of boolean, signed or index or tensor of boolean, signed or index
        result: a number of boolean, signed or index or tensor of boolean, signed or index
        (S1) type(result) = type(lhs)
        (S2) is_identical(result, lhs)
        (S3) type(rhs) == type(lhs)
        (S4) has_bounds_of(rhs, lhs) when is_tensor(lhs) and any(is_bounded(shape(lhs)))
        """
        return self._add(
            "arith.subi",
            operands=[lhs, rhs],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def arith_muli(
        self,
        lhs: Value,
        rhs: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Multiplies integers.

        lhs: a number of boolean, signed or index or tensor of boolean, signed or index
        rhs: a number of boolean, signed or index or tensor of boolean, signed or index
        result: a number of boolean, signed or index or tensor of boolean, signed or index
        (S1) type(result) = type(lhs)
        (S2) is_identical(result, lhs)
        (S3) type(rhs) == type(lhs)
        (S4) has_bounds_of(rhs, lhs) when is_tensor(lhs) and any(is_bounded(shape(lhs)))
        """
        return self._add(
            "arith.muli",
            operands=[lhs, rhs],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def arith_divsi(
        self,
        lhs: Value,
        rhs: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Divides signed integers, toward zero. A divisor of 0 gives -1.

        lhs: a number of boolean, signed or index or tensor of boolean, signed or index
        rhs: a number of boolean, signed or index or tensor of boolean, signed or index
        result: a number of boolean, signed or index or tensor of boolean, signed or index
        (S1) type(result) = type(lhs)
        (S2) is_identical(result, lhs)
        (S3) type(rhs) == type(lhs)
        (S4) has_bounds_of(rhs, lhs) when is_tensor(lhs) and any(is_bounded(shape(lhs)))
        """
        return self._add(
            "arith.divsi",
            operands=[lhs, rhs],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def arith_divui(
        self,
        lhs: Value,
        rhs: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Divides unsigned integers. A divisor of 0 gives all ones.

        lhs: a number of boolean, signed or index or tensor of boolean, signed or index
        rhs: a number of boolean, signed or index or tensor of boolean, signed or index
        result: a number of boolean, signed or index or tensor of boolean, signed or index
        (S1) type(result) = type(lhs)
        (S2) is_identical(result, lhs)
        (S3) type(rhs) == type(lhs)
        (S4) has_bounds_of(rhs, lhs) when is_tensor(lhs) and any(is_bounded(shape(lhs)))
        """
        return self._add(
            "arith.divui",
            operands=[lhs, rhs],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def arith_remsi(
        self,
        lhs: Value,
        rhs: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Takes what is left after `arith.divsi`.

        lhs: a number of boolean, signed or index or tensor of boolean, signed or index
        rhs: a number of boolean, signed or index or tensor of boolean, signed or index
        result: a number of boolean, signed or index or tensor of boolean, signed or index
        (S1) type(result) = type(lhs)
        (S2) is_identical(result, lhs)
        (S3) type(rhs) == type(lhs)
        (S4) has_bounds_of(rhs, lhs) when is_tensor(lhs) and any(is_bounded(shape(lhs)))
        """
        return self._add(
            "arith.remsi",
            operands=[lhs, rhs],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def arith_maxsi(
        self,
        lhs: Value,
        rhs: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Takes the greater of signed integers.

        lhs: a number of boolean, signed or index or tensor of boolean, signed or index
        rhs: a number of boolean, signed or index or tensor of boolean, signed or index
        result: a number of boolean, signed or index or tensor of boolean, signed or index
        (S1) type(result) = type(lhs)
        (S2) is_identical(result, lhs)
        (S3) type(rhs) == type(lhs)
        (S4) has_bounds_of(rhs, lhs) when is_tensor(lhs) and any(is_bounded(shape(lhs)))
        """
        return self._add(
            "arith.maxsi",
            operands=[lhs, rhs],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def arith_minsi(
        self,
        lhs: Value,
        rhs: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Takes the lesser of signed integers.

        lhs: a number of boolean, signed or index or tensor of boolean, signed or index
        rhs: a number of boolean, signed or index or tensor of boolean, signed or index
        result: a number of boolean, signed or index or tensor of boolean, signed or index
        (S1) type(result) = type(lhs)
        (S2) is_identical(result, lhs)
        (S3) type(rhs) == type(lhs)
        (S4) has_bounds_of(rhs, lhs) when is_tensor(lhs) and any(is_bounded(shape(lhs)))
        """
        return self._add(
            "arith.minsi",
            operands=[lhs, rhs],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def arith_andi(
        self,
        lhs: Value,
        rhs: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Keeps the bits that both integers have.

        lhs: a number of boolean, signed or index or tensor of boolean, signed or index
        rhs: a number of boolean, signed or index or tensor of boolean, signed or index
        result: a number of boolean, signed or index or tensor of boolean, signed or index
        (S1) type(result) = type(lhs)
        (S2) is_identical(result, lhs)
        (S3) type(rhs) == type(lhs)
        (S4) has_bounds_of(rhs, lhs) when is_tensor(lhs) and any(is_bounded(shape(lhs)))
        """
        return self._add(
            "arith.andi",
            operands=[lhs, rhs],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def arith_ori(
        self,
        lhs: Value,
        rhs: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Keeps the bits that either integer has.

        lhs: a number of boolean, signed or index or tensor of boolean, signed or index
        rhs: a number of boolean, signed or index or tensor of boolean, signed or index
        result: a number of boolean, signed or index or tensor of boolean, signed or index
        (S1) type(result) = type(lhs)
        (S2) is_identical(result, lhs)
        (S3) type(rhs) == type(lhs)
        (S4) has_bounds_of(rhs, lhs) when is_tensor(lhs) and any(is_bounded(shape(lhs)))
        """
        return self._add(
            "arith.ori",
            operands=[lhs, rhs],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def arith_cmpi(
        self,
        lhs: Value,
        rhs: Value,
        predicate: int,
        *,
        result_type: TypeLike,
    ) -> Value:
        """Compares integers. The predicates count from 0: eq, ne, slt, sle, sgt, sge, ult, ule, ugt, uge.

        lhs: a number of boolean, signed or index or tensor of boolean, signed or index
        rhs: a number of boolean, signed or index or tensor of boolean, signed or index
        predicate: an i64
        result: a number of boolean or tensor of boolean
        (X3) 0 <= predicate < 10
        (S1) is_identical(lhs, rhs)
        (S2) shape(result) = shape(lhs) when is_tensor(lhs)
        (S3) has_form_of(result, lhs)
        """
        return self._add(
            "arith.cmpi",
            operands=[lhs, rhs],
            attributes=[
                Attribute("predicate", "int", False, predicate),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def arith_select(
        self,
        condition: Value,
        on_true: Value,
        on_false: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Takes one value or the other, as a whole or element by element.

        condition: a number of boolean or tensor of boolean
        on_true: a number of unquantized or index or tensor of unquantized or index
        on_false: a number of unquantized or index or tensor of unquantized or index
        result: a number of unquantized or index or tensor of unquantized or index
        (S1) type(result) = common(type([on_true, on_false]))
        (S2) is_number(condition) or has_form_of(condition, result)
        (S3) all(is_identical([on_true, on_false], result))
        """
        return self._add(
            "arith.select",
            operands=[condition, on_true, on_false],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def arith_index_cast(
        self,
        operand: Value,
        *,
        result_type: TypeLike,
    ) -> Value:
        """Turns a signed integer into an `index`, or back.

        operand: a number of boolean, signed or index or tensor of boolean, signed or index
        result: a number of boolean, signed or index or tensor of boolean, signed or index
        (S1) shape(result) = shape(operand) when is_tensor(operand)
        (S2) has_form_of(result, operand)
        (S3) sum([1 if t == index else 0 for t in element_type([operand, result])]) == 1
        """
        return self._add(
            "arith.index_cast",
            operands=[operand],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def arith_extsi(
        self,
        operand: Value,
        *,
        result_type: TypeLike,
    ) -> Value:
        """Widens a signed integer.

        operand: a number of boolean or signed or tensor of boolean or signed
        result: a number of signed or tensor of signed
        (S1) shape(result) = shape(operand) when is_tensor(operand)
        (S2) has_form_of(result, operand)
        (S3) bits(operand) < bits(result)
        """
        return self._add(
            "arith.extsi",
            operands=[operand],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def arith_extui(
        self,
        operand: Value,
        *,
        result_type: TypeLike,
    ) -> Value:
        """Widens an unsigned integer.

        operand: a number of boolean or signed or tensor of boolean or signed
        result: a number of signed or tensor of signed
        (S1) shape(result) = shape(operand) when is_tensor(operand)
        (S2) has_form_of(result, operand)
        (S3) bits(operand) < bits(result)
        """
        return self._add(
            "arith.extui",
            operands=[operand],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def arith_trunci(
        self,
        operand: Value,
        *,
        result_type: TypeLike,
    ) -> Value:
        """Keeps an integer's low bits.

        operand: a number of boolean or signed or tensor of boolean or signed
        result: a number of boolean or signed or tensor of boolean or signed
        (S1) shape(result) = shape(operand) when is_tensor(operand)
        (S2) has_form_of(result, operand)
        (S3) bits(operand) > bits(result)
        """
        return self._add(
            "arith.trunci",
            operands=[operand],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def arith_sitofp(
        self,
        operand: Value,
        *,
        result_type: TypeLike,
    ) -> Value:
        """Turns a signed integer into a float.

        operand: a number of boolean or signed or tensor of boolean or signed
        result: a number of float or tensor of float
        (S1) shape(result) = shape(operand) when is_tensor(operand)
        (S2) has_form_of(result, operand)
        """
        return self._add(
            "arith.sitofp",
            operands=[operand],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def and_(
        self,
        lhs: Value,
        rhs: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Keeps the bits that both operands have.

        lhs: a tensor of boolean or integer
        rhs: a tensor of boolean or integer
        result: a tensor of boolean or integer
        (C1) baseline_type(result) = common(baseline_type([lhs, rhs]))
        """
        return self._add(
            "stablehlo.and",
            operands=[lhs, rhs],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def or_(
        self,
        lhs: Value,
        rhs: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Keeps the bits that either operand has.

        lhs: a tensor of boolean or integer
        rhs: a tensor of boolean or integer
        result: a tensor of boolean or integer
        (C1) baseline_type(result) = common(baseline_type([lhs, rhs]))
        """
        return self._add(
            "stablehlo.or",
            operands=[lhs, rhs],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def xor(
        self,
        lhs: Value,
        rhs: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Keeps the bits that just one operand has.

        lhs: a tensor of boolean or integer
        rhs: a tensor of boolean or integer
        result: a tensor of boolean or integer
        (C1) baseline_type(result) = common(baseline_type([lhs, rhs]))
        """
        return self._add(
            "stablehlo.xor",
            operands=[lhs, rhs],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def not_(
        self,
        operand: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Flips every bit.

        operand: a tensor of boolean or integer
        result: a tensor of boolean or integer
        (C1) type(result) = type(operand)
        """
        return self._add(
            "stablehlo.not",
            operands=[operand],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def shift_left(
        self,
        lhs: Value,
        rhs: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Shifts toward the top bit; a count that is negative, or the width or more, gives 0.

        lhs: a tensor of integer
        rhs: a tensor of integer
        result: a tensor of integer
        (C1) baseline_type(result) = common(baseline_type([lhs, rhs]))
        """
        return self._add(
            "stablehlo.shift_left",
            operands=[lhs, rhs],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def shift_right_logical(
        self,
        lhs: Value,
        rhs: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Shifts toward the low bit, filling with zeros.

        lhs: a tensor of integer
        rhs: a tensor of integer
        result: a tensor of integer
        (C1) baseline_type(result) = common(baseline_type([lhs, rhs]))
        """
        return self._add(
            "stablehlo.shift_right_logical",
            operands=[lhs, rhs],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def shift_right_arithmetic(
        self,
        lhs: Value,
        rhs: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Shifts toward the low bit, filling with copies of the top bit.

        lhs: a tensor of integer
        rhs: a tensor of integer
        result: a tensor of integer
        (C1) baseline_type(result) = common(baseline_type([lhs, rhs]))
        """
        return self._add(
            "stablehlo.shift_right_arithmetic",
            operands=[lhs, rhs],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def popcnt(
        self,
        operand: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Counts the bits that are set.

        operand: a tensor of integer
        result: a tensor of integer
        (C1) baseline_type(result) = baseline_type(operand)
        """
        return self._add(
            "stablehlo.popcnt",
            operands=[operand],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def count_leading_zeros(
        self,
        operand: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Counts the clear bits above the highest set one.

        operand: a tensor of integer
        result: a tensor of integer
        (C1) baseline_type(result) = baseline_type(operand)
        """
        return self._add(
            "stablehlo.count_leading_zeros",
            operands=[operand],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def check_expect_eq(
        self,
        lhs: Value,
        rhs: Value,
        *,
        result_types: Sequence[TypeLike] | None = None,
    ) -> Values:
        """Fails the run unless two tensors are equal. A NaN equals nothing.

        lhs: a tensor, not quantized per axis
        rhs: a tensor, not quantized per axis
        (S1) is_identical(lhs, rhs)
        """
        return self._add(
            "check.expect_eq",
            operands=[lhs, rhs],
            attributes=[
            ],
            regions=[],
            result_types=result_types,
        )

    def check_expect_eq_const(
        self,
        lhs: Value,
        value: ArrayLike,
        *,
        result_types: Sequence[TypeLike] | None = None,
    ) -> Values:
        """Fails the run unless a tensor equals a constant. A NaN equals nothing.

        lhs: a tensor, not quantized per axis
        value: dense elements
        (S1) is_identical(lhs, value)
        """
        return self._add(
            "check.expect_eq_const",
            operands=[lhs],
            attributes=[
                Attribute("value", "elements", False, value),
            ],
            regions=[],
            result_types=result_types,
        )

    def check_expect_almost_eq(
        self,
        lhs: Value,
        rhs: Value,
        *,
        tolerance: float | None = None,
        result_types: Sequence[TypeLike] | None = None,
    ) -> Values:
        """Fails the run if two tensors differ by more than a tolerance, 0.0001 by default.

        lhs: a tensor of float or complex
        rhs: a tensor of float or complex
        tolerance: an f64 (optional)
        (S1) is_identical(lhs, rhs)
        """
        return self._add(
            "check.expect_almost_eq",
            operands=[lhs, rhs],
            attributes=[
                Attribute("tolerance", "float64", False, tolerance),
            ],
            regions=[],
            result_types=result_types,
        )

    def check_expect_almost_eq_const(
        self,
        lhs: Value,
        value: ArrayLike,
        *,
        tolerance: float | None = None,
        result_types: Sequence[TypeLike] | None = None,
    ) -> Values:
        """Fails the run if a tensor differs from a constant by more than a tolerance, 0.0001 by default.

        lhs: a tensor of float or complex
        value: dense elements
        tolerance: an f64 (optional)
        (S1) is_identical(lhs, value)
        """
        return self._add(
            "check.expect_almost_eq_const",
            operands=[lhs],
            attributes=[
                Attribute("value", "elements", False, value),
                Attribute("tolerance", "float64", False, tolerance),
            ],
            regions=[],
            result_types=result_types,
        )

    def check_expect_close(
        self,
        lhs: Value,
        rhs: Value,
        *,
        max_ulp_difference: str | None = None,
        min_ulp_difference: str | None = None,
        result_types: Sequence[TypeLike] | None = None,
    ) -> Values:
        """Fails the run unless two tensors lie within a range of ULPs of each other, 0 to 1 by default.

        lhs: a tensor of float or complex
        rhs: a tensor of float or complex
        max_ulp_difference: an attribute (optional)
        min_ulp_difference: an attribute (optional)
        (X3) holds_ui64(max_ulp_difference) when is_present(max_ulp_difference)
        (X4) holds_ui64(min_ulp_difference) when is_present(min_ulp_difference)
        (S1) is_identical(lhs, rhs)
        """
        return self._add(
            "check.expect_close",
            operands=[lhs, rhs],
            attributes=[
                Attribute("max_ulp_difference", "any", False, max_ulp_difference),
                Attribute("min_ulp_difference", "any", False, min_ulp_difference),
            ],
            regions=[],
            result_types=result_types,
        )

    def interpreter_probe(
        self,
        operand: Value,
        probe_id: str,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Passes on a value that upstream's interpreter would also save to a file.

        operand: a tensor of unquantized or quantized
        probe_id: a string
        result: a tensor of unquantized or quantized
        (S1) type(result) = type(operand)
        """
        return self._add(
            "interpreter.probe",
            operands=[operand],
            attributes=[
                Attribute("probe_id", "string", False, probe_id),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def chlo_square(
        self,
        operand: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Multiplies each element by itself.

        operand: a tensor of float or complex
        result: a tensor of float or complex
        (S1) type(result) = type(operand)
        """
        return self._add(
            "chlo.square",
            operands=[operand],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def chlo_conj(
        self,
        operand: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Changes the sign of the imaginary part; a float stays as it is.

        operand: a tensor of float or complex
        result: a tensor of float or complex
        (S1) type(result) = type(operand)
        """
        return self._add(
            "chlo.conj",
            operands=[operand],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def chlo_tan(
        self,
        operand: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Takes the tangent of an angle in radians.

        operand: a tensor of float or complex
        result: a tensor of float or complex
        (S1) type(result) = type(operand)
        """
        return self._add(
            "chlo.tan",
            operands=[operand],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def chlo_asin(
        self,
        operand: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Takes the inverse sine.

        operand: a tensor of float, bc32, c64 or c128
        result: a tensor of float, bc32, c64 or c128
        (S1) type(result) = type(operand)
        """
        return self._add(
            "chlo.asin",
            operands=[operand],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def chlo_acos(
        self,
        operand: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Takes the inverse cosine.

        operand: a tensor of float, bc32, c64 or c128
        result: a tensor of float, bc32, c64 or c128
        (S1) type(result) = type(operand)
        """
        return self._add(
            "chlo.acos",
            operands=[operand],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def chlo_atan(
        self,
        operand: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Takes the inverse tangent.

        operand: a tensor of float, bc32, c64 or c128
        result: a tensor of float, bc32, c64 or c128
        (S1) type(result) = type(operand)
        """
        return self._add(
            "chlo.atan",
            operands=[operand],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def chlo_sinh(
        self,
        operand: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Takes the hyperbolic sine.

        operand: a tensor of float or complex
        result: a tensor of float or complex
        (S1) type(result) = type(operand)
        """
        return self._add(
            "chlo.sinh",
            operands=[operand],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def chlo_cosh(
        self,
        operand: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Takes the hyperbolic cosine.

        operand: a tensor of float or complex
        result: a tensor of float or complex
        (S1) type(result) = type(operand)
        """
        return self._add(
            "chlo.cosh",
            operands=[operand],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def chlo_asinh(
        self,
        operand: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Takes the inverse hyperbolic sine.

        operand: a tensor of float, bc32, c64 or c128
        result: a tensor of float, bc32, c64 or c128
        (S1) type(result) = type(operand)
        """
        return self._add(
            "chlo.asinh",
            operands=[operand],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def chlo_acosh(
        self,
        operand: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Takes the inverse hyperbolic cosine.

        operand: a tensor of float, bc32, c64 or c128
        result: a tensor of float, bc32, c64 or c128
        (S1) type(result) = type(operand)
        """
        return self._add(
            "chlo.acosh",
            operands=[operand],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def chlo_atanh(
        self,
        operand: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Takes the inverse hyperbolic tangent.

        operand: a tensor of float, bc32, c64 or c128
        result: a tensor of float, bc32, c64 or c128
        (S1) type(result) = type(operand)
        """
        return self._add(
            "chlo.atanh",
            operands=[operand],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def chlo__asin_acos_kernel(
        self,
        operand: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Gives the real part of sqrt(1 - z^2) and the size of the imaginary part of asin(z), from which the inverse sines and cosines follow.

        operand: a tensor of bc32, c64 or c128
        result: a tensor of bc32, c64 or c128
        (S1) type(result) = type(operand)
        """
        return self._add(
            "chlo._asin_acos_kernel",
            operands=[operand],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def chlo_erf(
        self,
        operand: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Computes the error function.

        operand: a tensor of float
        result: a tensor of float
        (S1) type(result) = type(operand)
        """
        return self._add(
            "chlo.erf",
            operands=[operand],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def chlo_erfc(
        self,
        operand: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Computes 1 minus the error function, without losing digits in its tail.

        operand: a tensor of float
        result: a tensor of float
        (S1) type(result) = type(operand)
        """
        return self._add(
            "chlo.erfc",
            operands=[operand],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def chlo_erf_inv(
        self,
        operand: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Computes the inverse of the error function.

        operand: a tensor of float
        result: a tensor of float
        (S1) type(result) = type(operand)
        """
        return self._add(
            "chlo.erf_inv",
            operands=[operand],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def chlo_lgamma(
        self,
        operand: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Takes the logarithm of the gamma function's magnitude.

        operand: a tensor of float
        result: a tensor of float
        (S1) type(result) = type(operand)
        """
        return self._add(
            "chlo.lgamma",
            operands=[operand],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def chlo_digamma(
        self,
        operand: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Computes the derivative of the gamma function's logarithm.

        operand: a tensor of float
        result: a tensor of float
        (S1) type(result) = type(operand)
        """
        return self._add(
            "chlo.digamma",
            operands=[operand],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def chlo_bessel_i1e(
        self,
        operand: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Computes the modified Bessel function I1, times exp(-|x|).

        operand: a tensor of float
        result: a tensor of float
        (S1) type(result) = type(operand)
        """
        return self._add(
            "chlo.bessel_i1e",
            operands=[operand],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def chlo_is_inf(
        self,
        operand: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Tells which elements are infinite.

        operand: a tensor of float
        result: a tensor of boolean
        (S1) type(result) = tensor(shape(operand), i1)
        """
        return self._add(
            "chlo.is_inf",
            operands=[operand],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def chlo_is_neg_inf(
        self,
        operand: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Tells which elements are minus infinity.

        operand: a tensor of float
        result: a tensor of boolean
        (S1) type(result) = tensor(shape(operand), i1)
        """
        return self._add(
            "chlo.is_neg_inf",
            operands=[operand],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def chlo_is_pos_inf(
        self,
        operand: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Tells which elements are plus infinity.

        operand: a tensor of float
        result: a tensor of boolean
        (S1) type(result) = tensor(shape(operand), i1)
        """
        return self._add(
            "chlo.is_pos_inf",
            operands=[operand],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def chlo_next_after(
        self,
        lhs: Value,
        rhs: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Steps from the first operand to its neighbour on the second operand's side.

        lhs: a tensor of float
        rhs: a tensor of float
        result: a tensor of float
        (S1) type(result) = common([lhs, rhs])
        """
        return self._add(
            "chlo.next_after",
            operands=[lhs, rhs],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def chlo_polygamma(
        self,
        lhs: Value,
        rhs: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Computes a derivative of the digamma function at the second operand; the first is its order.

        lhs: a tensor of float
        rhs: a tensor of float
        result: a tensor of float
        (S1) type(result) = common([lhs, rhs])
        """
        return self._add(
            "chlo.polygamma",
            operands=[lhs, rhs],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def chlo_zeta(
        self,
        lhs: Value,
        rhs: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Computes Hurwitz's zeta function, the sum of (rhs + k)^-lhs for k from 0 up.

        lhs: a tensor of float
        rhs: a tensor of float
        result: a tensor of float
        (S1) type(result) = common([lhs, rhs])
        """
        return self._add(
            "chlo.zeta",
            operands=[lhs, rhs],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def chlo_mulhi(
        self,
        lhs: Value,
        rhs: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Multiplies integers in twice their width, and keeps the upper half.

        lhs: a tensor of integer
        rhs: a tensor of integer
        result: a tensor of integer
        (S1) type(result) = common([lhs, rhs])
        """
        return self._add(
            "chlo.mulhi",
            operands=[lhs, rhs],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def chlo_constant(
        self,
        value: ArrayLike,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Gives a tensor written in the program.

        value: dense elements
        output: a tensor of unquantized
        (S1) type(output) = type(value)
        (S2) is_static(output)
        """
        return self._add(
            "chlo.constant",
            operands=[],
            attributes=[
                Attribute("value", "elements", False, value),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def chlo_constant_like(
        self,
        value: str,
        operand: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Fills the operand's shape with one number.

        value: an attribute
        operand: a tensor of unquantized or quantized
        result: a tensor of unquantized
        (S1) shape(result) = shape(operand)
        (S2) element_type(result) = scalar_type(value)
        """
        return self._add(
            "chlo.constant_like",
            operands=[operand],
            attributes=[
                Attribute("value", "any", False, value),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def chlo_broadcast_add(
        self,
        lhs: Value,
        rhs: Value,
        *,
        broadcast_dimensions: Sequence[int] | None = None,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Broadcasts, and then does as `add`.

        lhs: a tensor of unquantized or quantized
        rhs: a tensor of unquantized or quantized
        broadcast_dimensions: an array<i64> (optional)
        result: a tensor of unquantized or quantized
        (S1) len(broadcast_dimensions) == len(lower) and is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < len(higher) when is_running or (len(broadcast_dimensions) == len(lower) and not 0 <= broadcast_dimensions)
        (S2) shape(result) = extent when is_running or is_defined(extent) and not (is_defined(result) and mixes_bounds)
        (S3) baseline_element_type(result) = common(baseline_element_type([lhs, rhs]))
        """
        return self._add(
            "chlo.broadcast_add",
            operands=[lhs, rhs],
            attributes=[
                Attribute("broadcast_dimensions", "ints", False, broadcast_dimensions),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def chlo_broadcast_subtract(
        self,
        lhs: Value,
        rhs: Value,
        *,
        broadcast_dimensions: Sequence[int] | None = None,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Broadcasts, and then does as `subtract`.

        lhs: a tensor of integer, float, complex or quantized
        rhs: a tensor of integer, float, complex or quantized
        broadcast_dimensions: an array<i64> (optional)
        result: a tensor of integer, float, complex or quantized
        (S1) len(broadcast_dimensions) == len(lower) and is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < len(higher) when is_running or (len(broadcast_dimensions) == len(lower) and not 0 <= broadcast_dimensions)
        (S2) shape(result) = extent when is_running or is_defined(extent) and not (is_defined(result) and mixes_bounds)
        (S3) element_type(result) = common(element_type([lhs, rhs]))
        """
        return self._add(
            "chlo.broadcast_subtract",
            operands=[lhs, rhs],
            attributes=[
                Attribute("broadcast_dimensions", "ints", False, broadcast_dimensions),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def chlo_broadcast_multiply(
        self,
        lhs: Value,
        rhs: Value,
        *,
        broadcast_dimensions: Sequence[int] | None = None,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Broadcasts, and then does as `multiply`.

        lhs: a tensor of unquantized or quantized
        rhs: a tensor of unquantized or quantized
        broadcast_dimensions: an array<i64> (optional)
        result: a tensor of unquantized or quantized
        (S1) len(broadcast_dimensions) == len(lower) and is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < len(higher) when is_running or (len(broadcast_dimensions) == len(lower) and not 0 <= broadcast_dimensions)
        (S2) shape(result) = extent when is_running or is_defined(extent) and not (is_defined(result) and mixes_bounds)
        (S3) element_type(result) = common(element_type([lhs, rhs]))
        """
        return self._add(
            "chlo.broadcast_multiply",
            operands=[lhs, rhs],
            attributes=[
                Attribute("broadcast_dimensions", "ints", False, broadcast_dimensions),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def chlo_broadcast_divide(
        self,
        lhs: Value,
        rhs: Value,
        *,
        broadcast_dimensions: Sequence[int] | None = None,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Broadcasts, and then does as `divide`.

        lhs: a tensor of integer, float, complex or quantized
        rhs: a tensor of integer, float, complex or quantized
        broadcast_dimensions: an array<i64> (optional)
        result: a tensor of integer, float, complex or quantized
        (S1) len(broadcast_dimensions) == len(lower) and is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < len(higher) when is_running or (len(broadcast_dimensions) == len(lower) and not 0 <= broadcast_dimensions)
        (S2) shape(result) = extent when is_running or is_defined(extent) and not (is_defined(result) and mixes_bounds)
        (S3) element_type(result) = common(element_type([lhs, rhs]))
        """
        return self._add(
            "chlo.broadcast_divide",
            operands=[lhs, rhs],
            attributes=[
                Attribute("broadcast_dimensions", "ints", False, broadcast_dimensions),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def chlo_broadcast_remainder(
        self,
        lhs: Value,
        rhs: Value,
        *,
        broadcast_dimensions: Sequence[int] | None = None,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Broadcasts, and then does as `remainder`.

        lhs: a tensor of integer, float, complex or quantized
        rhs: a tensor of integer, float, complex or quantized
        broadcast_dimensions: an array<i64> (optional)
        result: a tensor of integer, float, complex or quantized
        (S1) len(broadcast_dimensions) == len(lower) and is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < len(higher) when is_running or (len(broadcast_dimensions) == len(lower) and not 0 <= broadcast_dimensions)
        (S2) shape(result) = extent when is_running or is_defined(extent) and not (is_defined(result) and mixes_bounds)
        (S3) element_type(result) = common(element_type([lhs, rhs]))
        """
        return self._add(
            "chlo.broadcast_remainder",
            operands=[lhs, rhs],
            attributes=[
                Attribute("broadcast_dimensions", "ints", False, broadcast_dimensions),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def chlo_broadcast_maximum(
        self,
        lhs: Value,
        rhs: Value,
        *,
        broadcast_dimensions: Sequence[int] | None = None,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Broadcasts, and then does as `maximum`.

        lhs: a tensor of unquantized or quantized
        rhs: a tensor of unquantized or quantized
        broadcast_dimensions: an array<i64> (optional)
        result: a tensor of unquantized or quantized
        (S1) len(broadcast_dimensions) == len(lower) and is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < len(higher) when is_running or (len(broadcast_dimensions) == len(lower) and not 0 <= broadcast_dimensions)
        (S2) shape(result) = extent when is_running or is_defined(extent) and not (is_defined(result) and mixes_bounds)
        (S3) baseline_element_type(result) = common(baseline_element_type([lhs, rhs]))
        """
        return self._add(
            "chlo.broadcast_maximum",
            operands=[lhs, rhs],
            attributes=[
                Attribute("broadcast_dimensions", "ints", False, broadcast_dimensions),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def chlo_broadcast_minimum(
        self,
        lhs: Value,
        rhs: Value,
        *,
        broadcast_dimensions: Sequence[int] | None = None,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Broadcasts, and then does as `minimum`.

        lhs: a tensor of unquantized or quantized
        rhs: a tensor of unquantized or quantized
        broadcast_dimensions: an array<i64> (optional)
        result: a tensor of unquantized or quantized
        (S1) len(broadcast_dimensions) == len(lower) and is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < len(higher) when is_running or (len(broadcast_dimensions) == len(lower) and not 0 <= broadcast_dimensions)
        (S2) shape(result) = extent when is_running or is_defined(extent) and not (is_defined(result) and mixes_bounds)
        (S3) baseline_element_type(result) = common(baseline_element_type([lhs, rhs]))
        """
        return self._add(
            "chlo.broadcast_minimum",
            operands=[lhs, rhs],
            attributes=[
                Attribute("broadcast_dimensions", "ints", False, broadcast_dimensions),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def chlo_broadcast_power(
        self,
        lhs: Value,
        rhs: Value,
        *,
        broadcast_dimensions: Sequence[int] | None = None,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Broadcasts, and then does as `power`.

        lhs: a tensor of integer, float, complex or quantized
        rhs: a tensor of integer, float, complex or quantized
        broadcast_dimensions: an array<i64> (optional)
        result: a tensor of integer, float, complex or quantized
        (S1) len(broadcast_dimensions) == len(lower) and is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < len(higher) when is_running or (len(broadcast_dimensions) == len(lower) and not 0 <= broadcast_dimensions)
        (S2) shape(result) = extent when is_running or is_defined(extent) and not (is_defined(result) and mixes_bounds)
        (S3) element_type(result) = common(element_type([lhs, rhs]))
        """
        return self._add(
            "chlo.broadcast_power",
            operands=[lhs, rhs],
            attributes=[
                Attribute("broadcast_dimensions", "ints", False, broadcast_dimensions),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def chlo_broadcast_atan2(
        self,
        lhs: Value,
        rhs: Value,
        *,
        broadcast_dimensions: Sequence[int] | None = None,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Broadcasts, and then does as `atan2`.

        lhs: a tensor of float, complex or quantized
        rhs: a tensor of float, complex or quantized
        broadcast_dimensions: an array<i64> (optional)
        result: a tensor of float, complex or quantized
        (S1) len(broadcast_dimensions) == len(lower) and is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < len(higher) when is_running or (len(broadcast_dimensions) == len(lower) and not 0 <= broadcast_dimensions)
        (S2) shape(result) = extent when is_running or is_defined(extent) and not (is_defined(result) and mixes_bounds)
        (S3) element_type(result) = common(element_type([lhs, rhs]))
        """
        return self._add(
            "chlo.broadcast_atan2",
            operands=[lhs, rhs],
            attributes=[
                Attribute("broadcast_dimensions", "ints", False, broadcast_dimensions),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def chlo_broadcast_and(
        self,
        lhs: Value,
        rhs: Value,
        *,
        broadcast_dimensions: Sequence[int] | None = None,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Broadcasts, and then does as `and`.

        lhs: a tensor of boolean or integer
        rhs: a tensor of boolean or integer
        broadcast_dimensions: an array<i64> (optional)
        result: a tensor of boolean or integer
        (S1) len(broadcast_dimensions) == len(lower) and is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < len(higher) when is_running or (len(broadcast_dimensions) == len(lower) and not 0 <= broadcast_dimensions)
        (S2) shape(result) = extent when is_running or is_defined(extent) and not (is_defined(result) and mixes_bounds)
        (S3) element_type(result) = common(element_type([lhs, rhs]))
        """
        return self._add(
            "chlo.broadcast_and",
            operands=[lhs, rhs],
            attributes=[
                Attribute("broadcast_dimensions", "ints", False, broadcast_dimensions),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def chlo_broadcast_or(
        self,
        lhs: Value,
        rhs: Value,
        *,
        broadcast_dimensions: Sequence[int] | None = None,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Broadcasts, and then does as `or`.

        lhs: a tensor of boolean or integer
        rhs: a tensor of boolean or integer
        broadcast_dimensions: an array<i64> (optional)
        result: a tensor of boolean or integer
        (S1) len(broadcast_dimensions) == len(lower) and is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < len(higher) when is_running or (len(broadcast_dimensions) == len(lower) and not 0 <= broadcast_dimensions)
        (S2) shape(result) = extent when is_running or is_defined(extent) and not (is_defined(result) and mixes_bounds)
        (S3) element_type(result) = common(element_type([lhs, rhs]))
        """
        return self._add(
            "chlo.broadcast_or",
            operands=[lhs, rhs],
            attributes=[
                Attribute("broadcast_dimensions", "ints", False, broadcast_dimensions),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def chlo_broadcast_xor(
        self,
        lhs: Value,
        rhs: Value,
        *,
        broadcast_dimensions: Sequence[int] | None = None,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Broadcasts, and then does as `xor`.

        lhs: a tensor of boolean or integer
        rhs: a tensor of boolean or integer
        broadcast_dimensions: an array<i64> (optional)
        result: a tensor of boolean or integer
        (S1) len(broadcast_dimensions) == len(lower) and is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < len(higher) when is_running or (len(broadcast_dimensions) == len(lower) and not 0 <= broadcast_dimensions)
        (S2) shape(result) = extent when is_running or is_defined(extent) and not (is_defined(result) and mixes_bounds)
        (S3) element_type(result) = common(element_type([lhs, rhs]))
        """
        return self._add(
            "chlo.broadcast_xor",
            operands=[lhs, rhs],
            attributes=[
                Attribute("broadcast_dimensions", "ints", False, broadcast_dimensions),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def chlo_broadcast_shift_left(
        self,
        lhs: Value,
        rhs: Value,
        *,
        broadcast_dimensions: Sequence[int] | None = None,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Broadcasts, and then does as `shift_left`.

        lhs: a tensor of integer
        rhs: a tensor of integer
        broadcast_dimensions: an array<i64> (optional)
        result: a tensor of integer
        (S1) len(broadcast_dimensions) == len(lower) and is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < len(higher) when is_running or (len(broadcast_dimensions) == len(lower) and not 0 <= broadcast_dimensions)
        (S2) shape(result) = extent when is_running or is_defined(extent) and not (is_defined(result) and mixes_bounds)
        (S3) element_type(result) = common(element_type([lhs, rhs]))
        """
        return self._add(
            "chlo.broadcast_shift_left",
            operands=[lhs, rhs],
            attributes=[
                Attribute("broadcast_dimensions", "ints", False, broadcast_dimensions),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def chlo_broadcast_shift_right_arithmetic(
        self,
        lhs: Value,
        rhs: Value,
        *,
        broadcast_dimensions: Sequence[int] | None = None,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Broadcasts, and then does as `shift_right_arithmetic`.

        lhs: a tensor of integer
        rhs: a tensor of integer
        broadcast_dimensions: an array<i64> (optional)
        result: a tensor of integer
        (S1) len(broadcast_dimensions) == len(lower) and is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < len(higher) when is_running or (len(broadcast_dimensions) == len(lower) and not 0 <= broadcast_dimensions)
        (S2) shape(result) = extent when is_running or is_defined(extent) and not (is_defined(result) and mixes_bounds)
        (S3) element_type(result) = common(element_type([lhs, rhs]))
        """
        return self._add(
            "chlo.broadcast_shift_right_arithmetic",
            operands=[lhs, rhs],
            attributes=[
                Attribute("broadcast_dimensions", "ints", False, broadcast_dimensions),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def chlo_broadcast_shift_right_logical(
        self,
        lhs: Value,
        rhs: Value,
        *,
        broadcast_dimensions: Sequence[int] | None = None,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Broadcasts, and then does as `shift_right_logical`.

        lhs: a tensor of integer
        rhs: a tensor of integer
        broadcast_dimensions: an array<i64> (optional)
        result: a tensor of integer
        (S1) len(broadcast_dimensions) == len(lower) and is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < len(higher) when is_running or (len(broadcast_dimensions) == len(lower) and not 0 <= broadcast_dimensions)
        (S2) shape(result) = extent when is_running or is_defined(extent) and not (is_defined(result) and mixes_bounds)
        (S3) element_type(result) = common(element_type([lhs, rhs]))
        """
        return self._add(
            "chlo.broadcast_shift_right_logical",
            operands=[lhs, rhs],
            attributes=[
                Attribute("broadcast_dimensions", "ints", False, broadcast_dimensions),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def chlo_broadcast_next_after(
        self,
        lhs: Value,
        rhs: Value,
        *,
        broadcast_dimensions: Sequence[int] | None = None,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Broadcasts, and then does as `chlo.next_after`.

        lhs: a tensor of float
        rhs: a tensor of float
        broadcast_dimensions: an array<i64> (optional)
        result: a tensor of float
        (S1) len(broadcast_dimensions) == len(lower) and is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < len(higher) when is_running or (len(broadcast_dimensions) == len(lower) and not 0 <= broadcast_dimensions)
        (S2) shape(result) = extent when is_running or is_defined(extent) and not (is_defined(result) and mixes_bounds)
        (S3) element_type(result) = common(element_type([lhs, rhs]))
        """
        return self._add(
            "chlo.broadcast_next_after",
            operands=[lhs, rhs],
            attributes=[
                Attribute("broadcast_dimensions", "ints", False, broadcast_dimensions),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def chlo_broadcast_polygamma(
        self,
        lhs: Value,
        rhs: Value,
        *,
        broadcast_dimensions: Sequence[int] | None = None,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Broadcasts, and then does as `chlo.polygamma`.

        lhs: a tensor of float
        rhs: a tensor of float
        broadcast_dimensions: an array<i64> (optional)
        result: a tensor of float
        (S1) len(broadcast_dimensions) == len(lower) and is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < len(higher) when is_running or (len(broadcast_dimensions) == len(lower) and not 0 <= broadcast_dimensions)
        (S2) shape(result) = extent when is_running or is_defined(extent) and not (is_defined(result) and mixes_bounds)
        (S3) element_type(result) = common(element_type([lhs, rhs]))
        """
        return self._add(
            "chlo.broadcast_polygamma",
            operands=[lhs, rhs],
            attributes=[
                Attribute("broadcast_dimensions", "ints", False, broadcast_dimensions),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def chlo_broadcast_zeta(
        self,
        lhs: Value,
        rhs: Value,
        *,
        broadcast_dimensions: Sequence[int] | None = None,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Broadcasts, and then does as `chlo.zeta`.

        lhs: a tensor of float
        rhs: a tensor of float
        broadcast_dimensions: an array<i64> (optional)
        result: a tensor of float
        (S1) len(broadcast_dimensions) == len(lower) and is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < len(higher) when is_running or (len(broadcast_dimensions) == len(lower) and not 0 <= broadcast_dimensions)
        (S2) shape(result) = extent when is_running or is_defined(extent) and not (is_defined(result) and mixes_bounds)
        (S3) element_type(result) = common(element_type([lhs, rhs]))
        """
        return self._add(
            "chlo.broadcast_zeta",
            operands=[lhs, rhs],
            attributes=[
                Attribute("broadcast_dimensions", "ints", False, broadcast_dimensions),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def chlo_broadcast_complex(
        self,
        lhs: Value,
        rhs: Value,
        *,
        broadcast_dimensions: Sequence[int] | None = None,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Broadcasts, and then does as `complex`.

        lhs: a tensor of bf16, f16, f32 or f64
        rhs: a tensor of bf16, f16, f32 or f64
        broadcast_dimensions: an array<i64> (optional)
        result: a tensor of complex
        (S1) len(broadcast_dimensions) == len(lower) and is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < len(higher) when is_running or (len(broadcast_dimensions) == len(lower) and not 0 <= broadcast_dimensions)
        (S2) shape(result) = extent when is_running or is_defined(extent) and not (is_defined(result) and mixes_bounds)
        (S3) element_type(result) = complex_of(common(element_type([lhs, rhs])))
        """
        return self._add(
            "chlo.broadcast_complex",
            operands=[lhs, rhs],
            attributes=[
                Attribute("broadcast_dimensions", "ints", False, broadcast_dimensions),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def chlo_broadcast_compare(
        self,
        lhs: Value,
        rhs: Value,
        comparison_direction: ChloComparisonDirection,
        *,
        broadcast_dimensions: Sequence[int] | None = None,
        compare_type: ChloComparisonType | None = None,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Broadcasts, and then does as `compare`.

        lhs: a tensor of unquantized or quantized
        rhs: a tensor of unquantized or quantized
        broadcast_dimensions: an array<i64> (optional)
        comparison_direction: one of EQ, NE, GE, GT, LE, LT
        compare_type: one of NOTYPE, FLOAT, TOTALORDER, SIGNED, UNSIGNED, WEAKORDER (optional)
        result: a tensor of boolean
        (S1) len(broadcast_dimensions) == len(lower) and is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < len(higher) when is_running or (len(broadcast_dimensions) == len(lower) and not 0 <= broadcast_dimensions)
        (S2) shape(result) = extent when is_running or is_defined(extent) and not (is_defined(result) and mixes_bounds)
        (S3) baseline_element_type(lhs) == baseline_element_type(rhs) and element_type(result) = i1
        """
        return self._add(
            "chlo.broadcast_compare",
            operands=[lhs, rhs],
            attributes=[
                Attribute("broadcast_dimensions", "ints", False, broadcast_dimensions),
                Attribute("comparison_direction", "enum", False, comparison_direction, "#chlo<comparison_direction "),
                Attribute("compare_type", "enum", False, compare_type, "#chlo<comparison_type "),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def chlo_broadcast_select(
        self,
        pred: Value,
        on_true: Value,
        on_false: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Broadcasts, aligning the last dimensions, and then does as `select`.

        pred: a tensor of boolean
        on_true: a tensor of unquantized or quantized
        on_false: a tensor of unquantized or quantized
        result: a tensor of unquantized or quantized
        (S1) shape(result) = extent when is_running or is_defined(extent)
        (S2) element_type(on_true) == element_type(on_false)
        (S3) element_type(result) = element_type(on_true) when is_running or not is_defined(result)
        """
        return self._add(
            "chlo.broadcast_select",
            operands=[pred, on_true, on_false],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def all_gather(
        self,
        operands: Sequence[Value],
        all_gather_dim: int,
        replica_groups: str,
        *,
        channel_type: int | None = None,
        channel_id: int | None = None,
        use_global_device_ids: bool | None = None,
        result_types: Sequence[TypeLike] | None = None,
    ) -> Values:
        """Gives each process of a group the operands of all, joined along a dimension.

        channel_type: an i64, in `channel_handle` (optional)
        operands: any number, each a tensor, not quantized per axis
        all_gather_dim: an i64
        replica_groups: an attribute
        channel_id: an i64, in `channel_handle` (optional)
        use_global_device_ids: a unit attribute (optional)
        results: any number, each a tensor, not quantized per axis
        (I3) is_replica_groups(replica_groups)
        (C1) 0 <= all_gather_dim and all_gather_dim < rank(operands)
        (C2) is_unique(ids) when is_defined(groups)
        (C3) len(ids) in [0, num_ids] when is_defined(groups)
        (C4) 0 <= ids < len(ids) when is_defined(groups)
        (C5) 0 <= channel_id when use_global_device_ids
        (C6) element_type(results) = element_type(operands) and shape(results) = [with_dim(t, all_gather_dim, dim(t, all_gather_dim) * factor if is_running else any_size) for t in operands] and all(is_multiple(dim(results, all_gather_dim), dim(operands, all_gather_dim)))
        (U1) 0 < dim(operands, all_gather_dim) when not is_running
        (U2) 0 < len(flatten(groups)) when use_global_device_ids and is_defined(groups)
        """
        return self._add(
            "stablehlo.all_gather",
            operands=[operands],
            attributes=[
                Attribute("type", "int", False, channel_type),
                Attribute("all_gather_dim", "int", False, all_gather_dim),
                Attribute("replica_groups", "any", False, replica_groups),
                Attribute("handle", "int", False, channel_id),
                Attribute("use_global_device_ids", "flag", False, use_global_device_ids),
            ],
            regions=[],
            result_types=result_types,
        )

    def all_reduce(
        self,
        operands: Sequence[Value],
        replica_groups: str,
        computation: Region,
        *,
        channel_type: int | None = None,
        channel_id: int | None = None,
        use_global_device_ids: bool | None = None,
        result_types: Sequence[TypeLike] | None = None,
    ) -> Values:
        """Gives each process of a group the fold of the operands of all.

        channel_type: an i64, in `channel_handle` (optional)
        operands: any number, each a tensor, not quantized per axis
        replica_groups: an attribute
        channel_id: an i64, in `channel_handle` (optional)
        use_global_device_ids: a unit attribute (optional)
        computation: a region
        results: any number, each a tensor, not quantized per axis
        (I2) is_replica_groups(replica_groups)
        (C1) is_unique(without_padding(ids)) when is_defined(groups)
        (C2) len(without_padding(ids)) in [0, num_ids] when is_defined(groups)
        (C3) -1 <= ids < len(without_padding(ids)) and (0 < len(ids) or not use_global_device_ids) when is_defined(groups)
        (C4) 0 < channel_id when use_global_device_ids
        (C5) is_scalar_fold(computation) and all(is_accumulable(operands, E))
        (C6) shape(results) = shape(operands)
        (C7) baseline_element_type(results) = baseline_element_type(E)
        """
        return self._add(
            "stablehlo.all_reduce",
            operands=[operands],
            attributes=[
                Attribute("type", "int", False, channel_type),
                Attribute("replica_groups", "any", False, replica_groups),
                Attribute("handle", "int", False, channel_id),
                Attribute("use_global_device_ids", "flag", False, use_global_device_ids),
            ],
            regions=[computation],
            result_types=result_types,
        )

    def all_to_all(
        self,
        operands: Sequence[Value],
        split_dimension: int,
        concat_dimension: int,
        split_count: int,
        replica_groups: str,
        *,
        channel_type: int | None = None,
        channel_id: int | None = None,
        result_types: Sequence[TypeLike] | None = None,
    ) -> Values:
        """Splits each process's operands, deals the parts out to its group, and joins what each is dealt.

        channel_type: an i64, in `channel_handle` (optional)
        operands: any number, each a tensor, not quantized per axis
        split_dimension: an i64
        concat_dimension: an i64
        split_count: an i64
        replica_groups: an attribute
        channel_id: an i64, in `channel_handle` (optional)
        results: any number, each a tensor, not quantized per axis
        (I5) is_replica_groups(replica_groups)
        (C1) 0 <= split_dimension and split_dimension < rank(operands)
        (C2) dim(operands, split_dimension) % split_count == 0
        (C3) 0 <= concat_dimension and concat_dimension < rank(operands)
        (C4) 0 < split_count
        (C5) is_unique(ids) when is_defined(groups)
        (C6) len(ids) == num_ids when is_defined(groups)
        (C7) 0 <= ids < len(ids) when is_defined(groups)
        (C8) columns == split_count when is_defined(groups) and (is_dense(replica_groups) or is_running)
        (C9) element_type(results) = element_type(operands) and shape(results) = [with_dim(t, concat_dimension, dim(t, concat_dimension) * split_count) for t in parts]
        """
        return self._add(
            "stablehlo.all_to_all",
            operands=[operands],
            attributes=[
                Attribute("type", "int", False, channel_type),
                Attribute("split_dimension", "int", False, split_dimension),
                Attribute("concat_dimension", "int", False, concat_dimension),
                Attribute("split_count", "int", False, split_count),
                Attribute("replica_groups", "any", False, replica_groups),
                Attribute("handle", "int", False, channel_id),
            ],
            regions=[],
            result_types=result_types,
        )

    def reduce_scatter(
        self,
        operand: Value,
        scatter_dimension: int,
        replica_groups: str,
        computation: Region,
        *,
        channel_type: int | None = None,
        channel_id: int | None = None,
        use_global_device_ids: bool | None = None,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Folds the operands of a group, and gives each process one part of the result.

        channel_type: an i64, in `channel_handle` (optional)
        operand: a tensor, not quantized per axis
        scatter_dimension: an i64
        replica_groups: an attribute
        channel_id: an i64, in `channel_handle` (optional)
        use_global_device_ids: a unit attribute (optional)
        computation: a region
        result: a tensor, not quantized per axis
        (I3) is_replica_groups(replica_groups)
        (C1) whole % group_size == 0 when is_defined(groups) and is_running
        (C2) 0 <= scatter_dimension < rank(operand)
        (C3) is_unique(ids) when is_defined(groups)
        (C4) len(ids) in [0, num_ids] when is_defined(groups)
        (C5) 0 <= ids < len(ids) when is_defined(groups)
        (C6) 0 < channel_id when use_global_device_ids
        (C7) is_scalar_fold(computation) and is_accumulable(operand, E)
        (C8) shape(result) = with_dim(operand, scatter_dimension, part if is_running else any_size) and is_multiple(whole, dim(result, scatter_dimension))
        (C9) element_type(result) = E
        (U1) 0 < whole and 0 < dim(result, scatter_dimension) when not is_running and is_known(whole) and is_known(dim(result, scatter_dimension))
        (U2) 0 < len(flatten(groups)) when use_global_device_ids and is_defined(groups)
        """
        return self._add(
            "stablehlo.reduce_scatter",
            operands=[operand],
            attributes=[
                Attribute("type", "int", False, channel_type),
                Attribute("scatter_dimension", "int", False, scatter_dimension),
                Attribute("replica_groups", "any", False, replica_groups),
                Attribute("handle", "int", False, channel_id),
                Attribute("use_global_device_ids", "flag", False, use_global_device_ids),
            ],
            regions=[computation],
            result_types=[result_type],
        )[0]

    def collective_broadcast(
        self,
        operands: Sequence[Value],
        replica_groups: str,
        *,
        channel_type: int | None = None,
        channel_id: int | None = None,
        has_dynamic_root: bool | None = None,
        result_types: Sequence[TypeLike] | None = None,
    ) -> Values:
        """Gives each process of a group the operands of its root, and any other process zeros.

        channel_type: an i64, in `channel_handle` (optional)
        operands: any number, each a tensor, not quantized per axis
        replica_groups: an attribute
        channel_id: an i64, in `channel_handle` (optional)
        has_dynamic_root: a unit attribute (optional)
        results: any number, each a tensor, not quantized per axis
        (I2) is_replica_groups(replica_groups)
        (C1) is_unique(ids) when is_defined(groups)
        (C2) 0 <= ids < num_ids when is_defined(groups)
        (C3) 1 <= len(operands) and type(results) = type(operands) when not has_dynamic_root
        (C4) has_roots(operands) and type(results) = type(operands[:-1]) when has_dynamic_root
        (C5) len(results) == len(operands) - (1 if has_dynamic_root else 0)
        (C6) 0 <= value(operands[-1]) < columns when has_dynamic_root and is_defined(groups) and is_running
        """
        return self._add(
            "stablehlo.collective_broadcast",
            operands=[operands],
            attributes=[
                Attribute("type", "int", False, channel_type),
                Attribute("replica_groups", "any", False, replica_groups),
                Attribute("handle", "int", False, channel_id),
                Attribute("has_dynamic_root", "flag", False, has_dynamic_root),
            ],
            regions=[],
            result_types=result_types,
        )

    def collective_reduce(
        self,
        operands: Sequence[Value],
        replica_groups: str,
        computation: Region,
        *,
        channel_type: int | None = None,
        channel_id: int | None = None,
        has_dynamic_root: bool | None = None,
        use_global_device_ids: bool | None = None,
        result_types: Sequence[TypeLike] | None = None,
    ) -> Values:
        """Gives the root of a group the fold of the operands of all, and every other process zeros.

        channel_type: an i64, in `channel_handle` (optional)
        operands: any number, each a tensor, not quantized per axis
        replica_groups: an attribute
        channel_id: an i64, in `channel_handle` (optional)
        has_dynamic_root: a unit attribute (optional)
        computation: a region
        use_global_device_ids: a unit attribute (optional)
        results: any number, each a tensor, not quantized per axis
        (I2) is_replica_groups(replica_groups)
        (C1) is_unique(without_padding(ids)) when is_defined(groups)
        (C2) -1 <= ids < num_ids when is_defined(groups)
        (C3) has_roots(operands) if has_dynamic_root else 1 <= len(operands) and shape(results) = shape(data)
        (C4) is_scalar_fold(computation) and all(is_accumulable(data, E))
        (S1) baseline_element_type(results) = baseline_element_type(E)
        (U1) ids < len(without_padding(ids)) when is_defined(groups)
        (U2) 0 < len(flatten(groups)) when use_global_device_ids and is_defined(groups)
        (U3) 0 < channel_id when use_global_device_ids
        """
        return self._add(
            "stablehlo.collective_reduce",
            operands=[operands],
            attributes=[
                Attribute("type", "int", False, channel_type),
                Attribute("replica_groups", "any", False, replica_groups),
                Attribute("handle", "int", False, channel_id),
                Attribute("has_dynamic_root", "flag", False, has_dynamic_root),
                Attribute("use_global_device_ids", "flag", False, use_global_device_ids),
            ],
            regions=[computation],
            result_types=result_types,
        )

    def collective_permute(
        self,
        operand: Value,
        source_target_pairs: Sequence[Sequence[int]],
        *,
        channel_type: int | None = None,
        channel_id: int | None = None,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Sends each source's operand to its target. A process that is no target gets zeros.

        channel_type: an i64, in `channel_handle` (optional)
        operand: a tensor, not quantized per axis
        source_target_pairs: dense i64 elements of rank 2
        channel_id: an i64, in `channel_handle` (optional)
        result: a tensor, not quantized per axis
        (C1) all([len(pair) == 2 for pair in source_target_pairs])
        (C2) is_unique(column(source_target_pairs, 0))
        (C3) is_unique(column(source_target_pairs, 1))
        (C4) 0 <= source_target_pairs < num_ids
        (C5) type(result) = type(operand)
        """
        return self._add(
            "stablehlo.collective_permute",
            operands=[operand],
            attributes=[
                Attribute("type", "int", False, channel_type),
                Attribute("source_target_pairs", "matrix", False, source_target_pairs),
                Attribute("handle", "int", False, channel_id),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def cross_replica_sum(
        self,
        operand: Value,
        replica_groups: Sequence[Sequence[int]],
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Gives each replica of a group the sum of the operands of all. Deprecated in favour of all_reduce.

        operand: a tensor, not quantized per axis
        replica_groups: dense i64 elements of rank 2
        result: a tensor, not quantized per axis
        (S1) baseline_type(result) = baseline_type(operand)
        (S2) is_unique(flatten(replica_groups)) and 0 <= replica_groups < num_replicas and len(flatten(replica_groups)) in [0, num_replicas] when is_running
        """
        return self._add(
            "stablehlo.cross-replica-sum",
            operands=[operand],
            attributes=[
                Attribute("replica_groups", "matrix", False, replica_groups),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def dot_general(
        self,
        lhs: Value,
        rhs: Value,
        lhs_batching_dimensions: Sequence[int],
        rhs_batching_dimensions: Sequence[int],
        lhs_contracting_dimensions: Sequence[int],
        rhs_contracting_dimensions: Sequence[int],
        *,
        precision_config: Sequence[Precision] | None = None,
        lhs_precision_type: TypeLike | None = None,
        rhs_precision_type: TypeLike | None = None,
        accumulation_type: TypeLike | None = None,
        lhs_component_count: int | None = None,
        rhs_component_count: int | None = None,
        num_primitive_operations: int | None = None,
        allow_imprecise_accumulation: bool | None = None,
        ext_operands: Sequence[Value] | None = None,
        block_scaling_config: str | None = None,
        sparsity_config: str | None = None,
        result_type: TypeLike,
    ) -> Value:
        """Multiplies and sums over the contracting dimensions, once for each batch. Further operands may give each block of a factor a scale and a zero point, or say where the elements of a sparse factor stand.

        lhs: a tensor, not quantized per axis
        rhs: a tensor of unquantized or quantized
        lhs_batching_dimensions: an array<i64>, in `dot_dimension_numbers`
        rhs_batching_dimensions: an array<i64>, in `dot_dimension_numbers`
        lhs_contracting_dimensions: an array<i64>, in `dot_dimension_numbers`
        rhs_contracting_dimensions: an array<i64>, in `dot_dimension_numbers`
        precision_config: an array, each item one of DEFAULT, HIGH, HIGHEST (optional)
        lhs_precision_type: a type, in `algorithm` (optional)
        rhs_precision_type: a type, in `algorithm` (optional)
        accumulation_type: a type, in `algorithm` (optional)
        lhs_component_count: an i64, in `algorithm` (optional)
        rhs_component_count: an i64, in `algorithm` (optional)
        num_primitive_operations: an i64, in `algorithm` (optional)
        allow_imprecise_accumulation: true or false, in `algorithm` (optional)
        ext_operands: any number, each a tensor, not quantized per axis
        block_scaling_config: a whole #stablehlo.block_scaling_config (optional)
        sparsity_config: a whole #stablehlo.sparsity_config (optional)
        result: a tensor of unquantized or quantized
        result_type: an element type is enough, since the shape follows from the inputs
        (I8) is_precision(lhs_precision_type) when is_present(algorithm)
        (I9) is_precision(rhs_precision_type) when is_present(algorithm)
        (I10) is_precision(accumulation_type) when is_present(algorithm)
        (C1) len(lhs_batching_dimensions) == len(rhs_batching_dimensions)
        (C2) len(lhs_contracting_dimensions) == len(rhs_contracting_dimensions)
        (C3) is_unique(lhs_used)
        (C4) is_unique(rhs_used)
        (C5) 0 <= lhs_batching_dimensions < rank(lhs)
        (C6) 0 <= lhs_contracting_dimensions < rank(lhs)
        (C7) 0 <= rhs_batching_dimensions < rank(rhs)
        (C8) 0 <= rhs_contracting_dimensions < rank(rhs)
        (C9) lhs_batch == rhs_batch
        (C10) dim(lhs, lhs_contracting_dimensions) == dim(rhs, rhs_contracting_dimensions) when not is_present(sparsity_config)
        (C11) len(precision_config) <= 2
        (C12) shape(result) = [*common([lhs_batch, rhs_batch]), *drop(shape(lhs), lhs_used), *drop(shape(rhs), rhs_used)]
        (C14) is_quantized(lhs) == is_quantized(result) and is_quantized(rhs) when quantized
        (C15) zero_points(rhs) == 0 when quantized
        (C16) quantization_dimension(rhs) not in rhs_contracting_dimensions when is_per_axis(rhs)
        (C17) bits(lhs) == bits(rhs) when is_quantized(lhs)
        (C18) expressed_type(lhs) == expressed_type(rhs) == expressed_type(result) when is_quantized(lhs)
        (C19) is_per_tensor(result) when is_quantized(lhs) and is_per_tensor(rhs)
        (C20) element_type(lhs) == expressed_type(rhs) == element_type(result) when quantized and not is_quantized(lhs)
        (C21) precision_config == DEFAULT when is_present(algorithm)
        (C22) 0 < lhs_component_count when is_present(algorithm)
        (C23) 0 < rhs_component_count when is_present(algorithm)
        (C24) 0 < num_primitive_operations when is_present(algorithm)
        (S1) is_defined(lhs_scaling) or is_defined(rhs_scaling) when is_present(block_scaling_config)
        (S2) is_defined(sparsity_config.lhs) or is_defined(sparsity_config.rhs) when is_present(sparsity_config)
        (S3) len(named) == len(ext_operands) and is_unique(named) and 2 <= named < len(operands)
        (S4) blocks_cover(shape(lhs), shape(operands[lhs_scaling.scale_idx]), or_empty(lhs_scaling.block_sizes)) when is_defined(lhs_scaling)
        (S5) blocks_cover(shape(rhs), shape(operands[rhs_scaling.scale_idx]), or_empty(rhs_scaling.block_sizes)) when is_defined(rhs_scaling)
        (S6) has_same_sizes(operands[lhs_scaling.zero_idx], operands[lhs_scaling.scale_idx]) when is_defined(lhs_scaling.zero_idx)
        (S7) has_same_sizes(operands[rhs_scaling.zero_idx], operands[rhs_scaling.scale_idx]) when is_defined(rhs_scaling.zero_idx)
        (S8) blocks_interleave(shape(lhs), shape(operands[lhs_scaling.scale_idx]), lhs_scaling) when is_defined(lhs_scaling)
        (S9) blocks_interleave(shape(rhs), shape(operands[rhs_scaling.scale_idx]), rhs_scaling) when is_defined(rhs_scaling)
        (S10) is_one_in_many(lhs, lhs_contracting_dimensions, sparsity_config.lhs) when is_defined(sparsity_config.lhs)
        (S11) is_one_in_many(rhs, rhs_contracting_dimensions, sparsity_config.rhs) when is_defined(sparsity_config.rhs)
        (S12) dense_shape(lhs, sparsity_config.lhs)[lhs_contracting_dimensions] == dense_shape(rhs, sparsity_config.rhs)[rhs_contracting_dimensions] when is_present(sparsity_config)
        (U1) lhs_component_count == rhs_component_count == 1 and ( is_signed_f8(lhs_precision_type) and is_signed_f8(rhs_precision_type) and element_type(accumulation_type) == f32 and num_primitive_operations == 1 or not allow_imprecise_accumulation and element_type(lhs_precision_type) == element_type(rhs_precision_type) and is_known_precision(element_type(lhs_precision_type), element_type(accumulation_type), num_primitive_operations)) when is_present(algorithm)
        """
        return self._add(
            "stablehlo.dot_general",
            operands=[lhs, rhs, ext_operands],
            attributes=[
                Attribute("lhs_batching_dimensions", "ints", False, lhs_batching_dimensions),
                Attribute("rhs_batching_dimensions", "ints", False, rhs_batching_dimensions),
                Attribute("lhs_contracting_dimensions", "ints", False, lhs_contracting_dimensions),
                Attribute("rhs_contracting_dimensions", "ints", False, rhs_contracting_dimensions),
                Attribute("precision_config", "enum", True, precision_config, "#stablehlo<precision "),
                Attribute("lhs_precision_type", "type", False, lhs_precision_type),
                Attribute("rhs_precision_type", "type", False, rhs_precision_type),
                Attribute("accumulation_type", "type", False, accumulation_type),
                Attribute("lhs_component_count", "int", False, lhs_component_count),
                Attribute("rhs_component_count", "int", False, rhs_component_count),
                Attribute("num_primitive_operations", "int", False, num_primitive_operations),
                Attribute("allow_imprecise_accumulation", "bool", False, allow_imprecise_accumulation),
                Attribute("block_scaling_config", "struct", False, block_scaling_config),
                Attribute("sparsity_config", "struct", False, sparsity_config),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def dot(
        self,
        lhs: Value,
        rhs: Value,
        *,
        precision_config: Sequence[Precision] | None = None,
        result_type: TypeLike,
    ) -> Value:
        """Multiplies vectors or matrices. Deprecated in favour of dot_general.

        lhs: a tensor, not quantized per axis
        rhs: a tensor of unquantized or quantized
        precision_config: an array, each item one of DEFAULT, HIGH, HIGHEST (optional)
        result: a tensor of unquantized or quantized
        result_type: an element type is enough, since the shape follows from the inputs
        (S1) 1 <= rank([lhs, rhs]) <= 2
        (S2) shape(lhs)[-1] == shape(rhs)[0]
        (S3) len(precision_config) <= 2
        (S4) shape(result) = [*shape(lhs)[:-1], *shape(rhs)[1:]]
        """
        return self._add(
            "stablehlo.dot",
            operands=[lhs, rhs],
            attributes=[
                Attribute("precision_config", "enum", True, precision_config, "#stablehlo<precision "),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def einsum(
        self,
        lhs: Value,
        rhs: Value,
        einsum_config: str,
        *,
        result_type: TypeLike,
    ) -> Value:
        """Multiplies two tensors and sums over the labels that the result lacks. Deprecated in favour of dot_general.

        lhs: a tensor, not quantized per axis
        rhs: a tensor, not quantized per axis
        einsum_config: a string
        result: a tensor, not quantized per axis
        result_type: an element type is enough, since the shape follows from the inputs
        (S1) 0 < len(terms) when is_running
        (S2) all([is_defined(labelled_size(label, labels, sizes)) for label in labels]) when is_running
        (S3) shape(result) = result_shape when is_running or may_have_shape(result, result_shape)
        """
        return self._add(
            "stablehlo.einsum",
            operands=[lhs, rhs],
            attributes=[
                Attribute("einsum_config", "string", False, einsum_config),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def unary_einsum(
        self,
        operand: Value,
        einsum_config: str,
        *,
        result_type: TypeLike,
    ) -> Value:
        """Transposes, takes diagonals, and sums over the labels that the result lacks. Deprecated.

        operand: a tensor, not quantized per axis
        einsum_config: a string
        result: a tensor, not quantized per axis
        result_type: an element type is enough, since the shape follows from the inputs
        (S1) 0 < len(terms) when is_running
        (S2) all([is_defined(labelled_size(label, labels, sizes)) for label in labels]) when is_running
        (S3) shape(result) = result_shape when is_running or may_have_shape(result, result_shape)
        """
        return self._add(
            "stablehlo.unary_einsum",
            operands=[operand],
            attributes=[
                Attribute("einsum_config", "string", False, einsum_config),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def chlo_ragged_dot(
        self,
        lhs: Value,
        rhs: Value,
        group_sizes: Value,
        lhs_batching_dimensions: Sequence[int],
        rhs_batching_dimensions: Sequence[int],
        lhs_contracting_dimensions: Sequence[int],
        rhs_contracting_dimensions: Sequence[int],
        lhs_ragged_dimensions: Sequence[int],
        rhs_group_dimensions: Sequence[int],
        *,
        precision_config: Sequence[ChloPrecision] | None = None,
        result_type: TypeLike,
    ) -> Value:
        """A dot in which one dimension of lhs is cut into groups, each with a part of rhs or of the result to itself.

        lhs: a tensor of unquantized or quantized
        rhs: a tensor of unquantized or quantized
        group_sizes: a tensor of integer
        lhs_batching_dimensions: an array<i64>, in `ragged_dot_dimension_numbers`
        rhs_batching_dimensions: an array<i64>, in `ragged_dot_dimension_numbers`
        lhs_contracting_dimensions: an array<i64>, in `ragged_dot_dimension_numbers`
        rhs_contracting_dimensions: an array<i64>, in `ragged_dot_dimension_numbers`
        lhs_ragged_dimensions: an array<i64>, in `ragged_dot_dimension_numbers`
        rhs_group_dimensions: an array<i64>, in `ragged_dot_dimension_numbers`
        precision_config: an array, each item one of DEFAULT, HIGH, HIGHEST (optional)
        result: a tensor of unquantized or quantized
        result_type: an element type is enough, since the shape follows from the inputs
        (S1) is_unique(lhs_used) and 0 <= lhs_used < rank(lhs)
        (S2) is_unique(rhs_used) and 0 <= rhs_used < rank(rhs)
        (S3) dim(lhs, lhs_batching_dimensions) == dim(rhs, rhs_batching_dimensions)
        (S4) dim(lhs, lhs_contracting_dimensions) == dim(rhs, rhs_contracting_dimensions)
        (S5) len(lhs_ragged_dimensions) == 1 and 0 <= lhs_ragged_dimensions < rank(lhs)
        (S6) rank(group_sizes) == 1 or shape(group_sizes) == [*dim(lhs, items_before(lhs_order, ragged)), groups]
        (S7) dim(rhs, rhs_group_dimensions) == ([] if ragged in lhs_used else [groups])
        (S8) len(precision_config) <= 2
        (S9) shape(result) = [*result_groups, *dim(lhs, lhs_batching_dimensions), *drop(shape(lhs), lhs_used), *drop(shape(rhs), rhs_used)]
        """
        return self._add(
            "chlo.ragged_dot",
            operands=[lhs, rhs, group_sizes],
            attributes=[
                Attribute("lhs_batching_dimensions", "ints", False, lhs_batching_dimensions),
                Attribute("rhs_batching_dimensions", "ints", False, rhs_batching_dimensions),
                Attribute("lhs_contracting_dimensions", "ints", False, lhs_contracting_dimensions),
                Attribute("rhs_contracting_dimensions", "ints", False, rhs_contracting_dimensions),
                Attribute("lhs_ragged_dimensions", "ints", False, lhs_ragged_dimensions),
                Attribute("rhs_group_dimensions", "ints", False, rhs_group_dimensions),
                Attribute("precision_config", "enum", True, precision_config, "#chlo<precision "),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def while_(
        self,
        operand: Sequence[Value],
        cond: Region,
        body: Region,
        *,
        result_types: Sequence[TypeLike] | None = None,
    ) -> Values:
        """Runs a body on the values it carries for as long as a condition holds.

        operand: any number, each a tensor of unquantized or quantized, token, tuple or buffer
        cond: a region
        body: a region
        results: any number, each a tensor of unquantized or quantized, token, tuple or buffer
        (C1) baseline_type(input_types(cond)) == type(operand) and output_types(cond) == [tensor([], i1)]
        (C2) baseline_type(input_types(body)) == type(operand) and baseline_type(output_types(body)) == type(operand)
        (C3) baseline_type(results) = type(operand)
        (U1) not any(is_tuple(operand))
        """
        return self._add(
            "stablehlo.while",
            operands=[operand],
            attributes=[
            ],
            regions=[cond, body],
            result_types=result_types,
        )

    def if_(
        self,
        pred: Value,
        true_branch: Region,
        false_branch: Region,
        *,
        result_types: Sequence[TypeLike] | None = None,
    ) -> Values:
        """Runs one of two branches.

        pred: a tensor of boolean
        true_branch: a region
        false_branch: a region
        results: any number, each a tensor of unquantized or quantized or token
        (I1) rank(pred) == 0
        (C1) len(input_types(true_branch)) == len(input_types(false_branch)) == 0
        (C2) baseline_type(output_types(true_branch)) == output_types(false_branch)
        (C3) baseline_type(results) = either(baseline_type(output_types([true_branch, false_branch])))
        """
        return self._add(
            "stablehlo.if",
            operands=[pred],
            attributes=[
            ],
            regions=[true_branch, false_branch],
            result_types=result_types,
        )

    def case(
        self,
        index: Value,
        branches: Sequence[Region],
        *,
        result_types: Sequence[TypeLike] | None = None,
    ) -> Values:
        """Runs the branch with the given number, or the last if there is none such.

        index: a tensor of i32
        branches: any number of regions
        results: any number, each a tensor of unquantized or quantized or token
        (I1) rank(index) == 0
        (C1) 0 < len(branches)
        (C2) len(flatten(input_types(branches))) == 0
        (C3) all([baseline_type(output_types(each)) == output_types(branches[0]) for each in branches])
        (C4) baseline_type(results) = either(baseline_type(output_types(branches)))
        """
        return self._add(
            "stablehlo.case",
            operands=[index],
            attributes=[
            ],
            regions=[branches],
            result_types=result_types,
        )

    def composite(
        self,
        inputs: Sequence[Value],
        name: str,
        decomposition: str,
        *,
        composite_attributes: str | None = None,
        version: int | None = None,
        regions: Sequence[Region] | None = None,
        result_types: Sequence[TypeLike] | None = None,
    ) -> Values:
        """Stands for a named op, whose meaning is that of a function.

        inputs: any number, each a tensor of unquantized or quantized, token or tuple
        name: a string
        composite_attributes: a dictionary (optional)
        decomposition: a function's @name
        version: an i32 (optional)
        regions: any number of regions
        results: any number, each a tensor of unquantized or quantized, token or tuple
        (C1) is_namespaced(name)
        (C2) is_defined(decomposition)
        (C3) are_identical(inputs, input_types(decomposition))
        (C4) type(results) = output_types(decomposition) and are_identical(results, output_types(decomposition))
        """
        return self._add(
            "stablehlo.composite",
            operands=[inputs],
            attributes=[
                Attribute("name", "string", False, name),
                Attribute("composite_attributes", "dictionary", False, composite_attributes),
                Attribute("decomposition", "symbol", False, decomposition),
                Attribute("version", "int32", False, version),
            ],
            regions=[regions],
            result_types=result_types,
        )

    def tuple(
        self,
        val: Sequence[Value],
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Packs values into one.

        val: any number, each a tensor of unquantized or quantized, token, tuple or buffer
        result: a tuple
        (C1) type(result) = tuple(val) and is_identical(result, tuple(val))
        """
        return self._add(
            "stablehlo.tuple",
            operands=[val],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def get_tuple_element(
        self,
        operand: Value,
        index: int,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Takes one value out of a tuple.

        operand: a tuple
        index: an i32
        result: a tensor of unquantized or quantized, token, tuple or buffer
        (C1) 0 <= index < len(members(operand))
        (C2) baseline_type(result) = member and not is_tuple(member) or is_identical(result, member)
        """
        return self._add(
            "stablehlo.get_tuple_element",
            operands=[operand],
            attributes=[
                Attribute("index", "int32", False, index),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def optimization_barrier(
        self,
        operand: Sequence[Value],
        *,
        result_types: Sequence[TypeLike] | None = None,
    ) -> Values:
        """Passes values on, and keeps a compiler from moving work across it.

        operand: any number, each a tensor or token, not quantized per axis
        result: any number, each a tensor or token, not quantized per axis
        (C1) type(result) = type(operand) and are_identical(result, operand)
        """
        return self._add(
            "stablehlo.optimization_barrier",
            operands=[operand],
            attributes=[
            ],
            regions=[],
            result_types=result_types,
        )

    def after_all(
        self,
        inputs: Sequence[Value],
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Gives a token that is ready once all of its inputs are.

        inputs: any number, each a token
        result: a token
        (S1) type(result) = token_type
        """
        return self._add(
            "stablehlo.after_all",
            operands=[inputs],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def create_token(
        self,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Gives a token that waits for nothing.

        output: a token
        (S1) type(output) = token_type
        """
        return self._add(
            "stablehlo.create_token",
            operands=[],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def convert(
        self,
        operand: Value,
        *,
        result_type: TypeLike,
    ) -> Value:
        """Converts each element to another type.

        operand: a tensor of unquantized
        result: a tensor of unquantized
        result_type: an element type is enough, since the shape follows from the inputs
        (C1) shape(result) = shape(operand)
        """
        return self._add(
            "stablehlo.convert",
            operands=[operand],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def bitcast_convert(
        self,
        operand: Value,
        *,
        result_type: TypeLike,
    ) -> Value:
        """Reads the same bits as another type; narrower elements fill a last dimension, low bits first.

        operand: a tensor of unquantized or quantized
        result: a tensor of unquantized or quantized
        result_type: an element type is enough, since the shape follows from the inputs
        (C1) not splits or bits(operand) % result_bits == 0 and not joins or rank(operand) > 0 and shape(operand)[-1] * bits(operand) == result_bits and shape(result) = ([*shape(operand), bits(operand) // result_bits] if splits else shape(operand)[:-1] if joins else shape(operand)) when is_running or splits or joins or not shape(operand)[:shared] == shape(result)[:shared]
        (C2) is_complex(operand) == is_complex(result)
        """
        return self._add(
            "stablehlo.bitcast_convert",
            operands=[operand],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def reduce_precision(
        self,
        operand: Value,
        exponent_bits: int,
        mantissa_bits: int,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Rounds each element as if it were stored in a float with fewer bits, and no subnormals.

        operand: a tensor of float or per_tensor
        exponent_bits: an i32
        mantissa_bits: an i32
        output: a tensor of float or per_tensor
        (C1) baseline_type(output) = baseline_type(operand)
        (C2) 1 <= exponent_bits
        (C3) 0 <= mantissa_bits
        """
        return self._add(
            "stablehlo.reduce_precision",
            operands=[operand],
            attributes=[
                Attribute("exponent_bits", "int32", False, exponent_bits),
                Attribute("mantissa_bits", "int32", False, mantissa_bits),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def uniform_quantize(
        self,
        operand: Value,
        *,
        result_type: TypeLike,
    ) -> Value:
        """Stores floats, or the values of another quantized tensor, as steps of a scale.

        operand: a tensor of float or quantized
        result: a tensor of quantized
        result_type: an element type is enough, since the shape follows from the inputs
        (C1) shape(result) = shape(operand)
        (C2) expressed_type(result) == (element_type(operand) if is_float(operand) else expressed_type(operand))
        """
        return self._add(
            "stablehlo.uniform_quantize",
            operands=[operand],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def uniform_dequantize(
        self,
        operand: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Gives the floats that a quantized tensor stands for.

        operand: a tensor of quantized
        result: a tensor of float
        (C1) shape(result) = shape(operand)
        (C2) element_type(result) = expressed_type(operand)
        """
        return self._add(
            "stablehlo.uniform_dequantize",
            operands=[operand],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def convolution(
        self,
        lhs: Value,
        rhs: Value,
        input_batch_dimension: int,
        input_feature_dimension: int,
        input_spatial_dimensions: Sequence[int],
        kernel_input_feature_dimension: int,
        kernel_output_feature_dimension: int,
        kernel_spatial_dimensions: Sequence[int],
        output_batch_dimension: int,
        output_feature_dimension: int,
        output_spatial_dimensions: Sequence[int],
        feature_group_count: int,
        batch_group_count: int,
        *,
        lhs_dilation: Sequence[int] | None = None,
        rhs_dilation: Sequence[int] | None = None,
        window_reversal: Sequence[bool] | None = None,
        precision_config: Sequence[Precision] | None = None,
        window_strides: Sequence[int] | None = None,
        padding: Sequence[Sequence[int]] | None = None,
        result_type: TypeLike,
    ) -> Value:
        """Slides a kernel over the padded and dilated input, and takes a dot at each place.

        lhs: a tensor, not quantized per axis
        rhs: a tensor of unquantized or quantized
        lhs_dilation: an array<i64> (optional)
        rhs_dilation: an array<i64> (optional)
        window_reversal: an array<i1> (optional)
        input_batch_dimension: an i64, in `dimension_numbers`
        input_feature_dimension: an i64, in `dimension_numbers`
        input_spatial_dimensions: an array<i64>, in `dimension_numbers`
        kernel_input_feature_dimension: an i64, in `dimension_numbers`
        kernel_output_feature_dimension: an i64, in `dimension_numbers`
        kernel_spatial_dimensions: an array<i64>, in `dimension_numbers`
        output_batch_dimension: an i64, in `dimension_numbers`
        output_feature_dimension: an i64, in `dimension_numbers`
        output_spatial_dimensions: an array<i64>, in `dimension_numbers`
        feature_group_count: an i64
        batch_group_count: an i64
        precision_config: an array, each item one of DEFAULT, HIGH, HIGHEST (optional)
        window_strides: an array<i64> (optional)
        padding: dense i64 elements of rank 2 (optional)
        result: a tensor of unquantized or quantized
        result_type: an element type is enough, since the shape follows from the inputs
        (C1) rank(lhs) == rank(rhs)
        (C2) len(window_strides) == N - 2
        (C3) 0 < window_strides
        (C4) is_padding(padding, N - 2)
        (C5) len(lhs_dilation) == N - 2
        (C6) 0 < lhs_dilation
        (C7) len(rhs_dilation) == N - 2
        (C8) 0 < rhs_dilation
        (C9) len(window_reversal) == N - 2
        (C10) input_batch % batch_group_count == 0
        (C11) input_features % feature_group_count == 0
        (C12) len(input_spatial_dimensions) == N - 2
        (C13) is_unique(input_dimensions) and 0 <= input_dimensions < N
        (C14) dim(rhs, kernel_input_feature_dimension) == input_features // feature_group_count
        (C15) output_features % batch_group_count == 0
        (C16) output_features % feature_group_count == 0
        (C17) len(kernel_spatial_dimensions) == N - 2
        (C18) is_unique(kernel_dimensions) and 0 <= kernel_dimensions < N
        (C19) len(output_spatial_dimensions) == N - 2
        (C20) is_unique(output_dimensions) and 0 <= output_dimensions < N
        (C21) 0 < feature_group_count
        (C22) 0 < batch_group_count
        (C23) feature_group_count == 1 or batch_group_count == 1
        (C24) len(precision_config) <= 2
        (C25) shape(result) = result_shape
        (C26) rank(result) == N
        (C27) element_type(lhs) == element_type(rhs) when not quantized
        (C28) is_quantized(lhs) == is_quantized(result) and is_quantized(rhs) when quantized
        (C29) quantization_dimension(rhs) == kernel_output_feature_dimension when is_per_axis(rhs)
        (C30) quantization_dimension(result) == output_feature_dimension when is_per_axis(result)
        (C31) bits(lhs) == bits(rhs) when is_quantized(lhs)
        (C32) expressed_type(lhs) == expressed_type(rhs) == expressed_type(result) when is_quantized(lhs)
        (C33) is_per_tensor(result) when is_quantized(lhs) and is_per_tensor(rhs)
        (C34) element_type(lhs) == expressed_type(rhs) == element_type(result) when quantized and not is_quantized(lhs)
        (U1) 0 < dim(rhs, kernel_spatial_dimensions)
        """
        return self._add(
            "stablehlo.convolution",
            operands=[lhs, rhs],
            attributes=[
                Attribute("lhs_dilation", "ints", False, lhs_dilation),
                Attribute("rhs_dilation", "ints", False, rhs_dilation),
                Attribute("window_reversal", "bools", False, window_reversal),
                Attribute("input_batch_dimension", "int", False, input_batch_dimension),
                Attribute("input_feature_dimension", "int", False, input_feature_dimension),
                Attribute("input_spatial_dimensions", "ints", False, input_spatial_dimensions),
                Attribute("kernel_input_feature_dimension", "int", False, kernel_input_feature_dimension),
                Attribute("kernel_output_feature_dimension", "int", False, kernel_output_feature_dimension),
                Attribute("kernel_spatial_dimensions", "ints", False, kernel_spatial_dimensions),
                Attribute("output_batch_dimension", "int", False, output_batch_dimension),
                Attribute("output_feature_dimension", "int", False, output_feature_dimension),
                Attribute("output_spatial_dimensions", "ints", False, output_spatial_dimensions),
                Attribute("feature_group_count", "int", False, feature_group_count),
                Attribute("batch_group_count", "int", False, batch_group_count),
                Attribute("precision_config", "enum", True, precision_config, "#stablehlo<precision "),
                Attribute("window_strides", "ints", False, window_strides),
                Attribute("padding", "matrix", False, padding),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def dynamic_conv(
        self,
        lhs: Value,
        rhs: Value,
        input_batch_dimension: int,
        input_feature_dimension: int,
        input_spatial_dimensions: Sequence[int],
        kernel_input_feature_dimension: int,
        kernel_output_feature_dimension: int,
        kernel_spatial_dimensions: Sequence[int],
        output_batch_dimension: int,
        output_feature_dimension: int,
        output_spatial_dimensions: Sequence[int],
        feature_group_count: int,
        batch_group_count: int,
        padding: Value,
        *,
        lhs_dilation: Sequence[int] | None = None,
        rhs_dilation: Sequence[int] | None = None,
        window_reversal: Sequence[bool] | None = None,
        precision_config: Sequence[Precision] | None = None,
        window_strides: Sequence[int] | None = None,
        result_type: TypeLike,
    ) -> Value:
        """A convolution whose padding is an operand.

        lhs: a tensor, not quantized per axis
        rhs: a tensor of unquantized or quantized
        lhs_dilation: an array<i64> (optional)
        rhs_dilation: an array<i64> (optional)
        window_reversal: an array<i1> (optional)
        input_batch_dimension: an i64, in `dimension_numbers`
        input_feature_dimension: an i64, in `dimension_numbers`
        input_spatial_dimensions: an array<i64>, in `dimension_numbers`
        kernel_input_feature_dimension: an i64, in `dimension_numbers`
        kernel_output_feature_dimension: an i64, in `dimension_numbers`
        kernel_spatial_dimensions: an array<i64>, in `dimension_numbers`
        output_batch_dimension: an i64, in `dimension_numbers`
        output_feature_dimension: an i64, in `dimension_numbers`
        output_spatial_dimensions: an array<i64>, in `dimension_numbers`
        feature_group_count: an i64
        batch_group_count: an i64
        precision_config: an array, each item one of DEFAULT, HIGH, HIGHEST (optional)
        padding: a tensor of integer
        window_strides: an array<i64> (optional)
        result: a tensor of unquantized or quantized
        result_type: an element type is enough, since the shape follows from the inputs
        (I3) rank(padding) == 2 and is_static(padding)
        (C1) rank(lhs) == rank(rhs)
        (C2) len(window_strides) == N - 2 when is_padding_known
        (C3) 0 < window_strides when is_padding_known
        (C4) shape(padding) == [N - 2, 2]
        (C5) len(lhs_dilation) == N - 2 when is_padding_known
        (C6) 0 < lhs_dilation when is_padding_known
        (C7) len(rhs_dilation) == N - 2 when is_padding_known
        (C8) 0 < rhs_dilation when is_padding_known
        (C9) len(window_reversal) == N - 2 when is_padding_known
        (C10) input_batch % batch_group_count == 0
        (C11) input_features % feature_group_count == 0
        (C12) len(input_spatial_dimensions) == N - 2
        (C13) is_unique(input_dimensions) and 0 <= input_dimensions < N
        (C14) dim(rhs, kernel_input_feature_dimension) == input_features // feature_group_count
        (C15) output_features % batch_group_count == 0
        (C16) output_features % feature_group_count == 0
        (C17) len(kernel_spatial_dimensions) == N - 2
        (C18) is_unique(kernel_dimensions) and 0 <= kernel_dimensions < N
        (C19) len(output_spatial_dimensions) == N - 2
        (C20) is_unique(output_dimensions) and 0 <= output_dimensions < N
        (C21) 0 < feature_group_count
        (C22) 0 < batch_group_count
        (C23) feature_group_count == 1 or batch_group_count == 1
        (C24) len(precision_config) <= 2
        (C25) shape(result) = result_shape when is_running or may_have_shape(result, result_shape)
        (C26) rank(result) == N when is_running
        (C27) element_type(lhs) == element_type(rhs) when not quantized
        (C28) is_quantized(lhs) == is_quantized(result) and is_quantized(rhs) when quantized
        (C29) quantization_dimension(rhs) == kernel_output_feature_dimension when is_per_axis(rhs)
        (C30) quantization_dimension(result) == output_feature_dimension when is_per_axis(result)
        (C31) bits(lhs) == bits(rhs) when is_quantized(lhs)
        (C32) expressed_type(lhs) == expressed_type(rhs) == expressed_type(result) when is_quantized(lhs)
        (C33) is_per_tensor(result) when is_quantized(lhs) and is_per_tensor(rhs)
        (C34) element_type(lhs) == expressed_type(rhs) == element_type(result) when quantized and not is_quantized(lhs)
        (U1) 0 < dim(rhs, kernel_spatial_dimensions) when is_padding_known
        """
        return self._add(
            "stablehlo.dynamic_conv",
            operands=[lhs, rhs, padding],
            attributes=[
                Attribute("lhs_dilation", "ints", False, lhs_dilation),
                Attribute("rhs_dilation", "ints", False, rhs_dilation),
                Attribute("window_reversal", "bools", False, window_reversal),
                Attribute("input_batch_dimension", "int", False, input_batch_dimension),
                Attribute("input_feature_dimension", "int", False, input_feature_dimension),
                Attribute("input_spatial_dimensions", "ints", False, input_spatial_dimensions),
                Attribute("kernel_input_feature_dimension", "int", False, kernel_input_feature_dimension),
                Attribute("kernel_output_feature_dimension", "int", False, kernel_output_feature_dimension),
                Attribute("kernel_spatial_dimensions", "ints", False, kernel_spatial_dimensions),
                Attribute("output_batch_dimension", "int", False, output_batch_dimension),
                Attribute("output_feature_dimension", "int", False, output_feature_dimension),
                Attribute("output_spatial_dimensions", "ints", False, output_spatial_dimensions),
                Attribute("feature_group_count", "int", False, feature_group_count),
                Attribute("batch_group_count", "int", False, batch_group_count),
                Attribute("precision_config", "enum", True, precision_config, "#stablehlo<precision "),
                Attribute("window_strides", "ints", False, window_strides),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def custom_call(
        self,
        inputs: Sequence[Value],
        call_target_name: str,
        *,
        has_side_effect: bool | None = None,
        backend_config: str | None = None,
        api_version: int | None = None,
        called_computations: Sequence[str] | None = None,
        output_operand_aliases: Sequence[str] | None = None,
        operand_layouts: Sequence[str] | None = None,
        result_layouts: Sequence[str] | None = None,
        result_tilings: Sequence[str] | None = None,
        result_types: Sequence[TypeLike],
    ) -> Values:
        """Calls a target that the implementation or its user provides.

        inputs: any number, each a tensor of unquantized or quantized, token, tuple, future or buffer
        call_target_name: a string
        has_side_effect: true or false (optional)
        backend_config: an attribute (optional)
        api_version: an i32 (optional)
        called_computations: an array, each item a function's @name (optional)
        output_operand_aliases: an array, each item a whole #stablehlo.output_operand_alias (optional)
        operand_layouts: an array, each item an attribute (optional)
        result_layouts: an array, each item an attribute (optional)
        result_tilings: an array, each item an attribute (optional)
        results: any number, each a tensor of unquantized or quantized, token, tuple, future or buffer
        (I4) holds_string(backend_config) or holds_dictionary(backend_config) when is_present(backend_config)
        (X3) is_defined(index_elements(attribute_items(result_tilings))) when is_present(result_tilings)
        (S1) all([is_identical(member_at(all_inputs, source), member_at(output, target)) for source, target in zip(input_paths, output_paths)])
        (U1) 0 <= api_version <= 4
        (U2) holds_dictionary(backend_config) == (api_version == 4) when is_present(backend_config)
        (U3) is_present(operand_layouts) == is_present(result_layouts)
        (U4) are_layouts_of(operand_layouts, inputs) when is_present(operand_layouts)
        (U5) are_layouts_of(result_layouts, members(output) if is_tuple(output) else results) when is_present(result_layouts)
        (U6) len(inputs) == 0 and is_buffer(output) when call_target_name == \"CreateBuffer\"
        (U7) is_pinned_as(inputs, results) when call_target_name == \"Pin\"
        (U8) is_pinned_as(results, inputs) when call_target_name == \"Unpin\"
        (U9) is_unique(input_places) and is_unique(output_places)
        (U10) output_buffer_count == aliased_buffer_count when call_target_name not in [\"CreateBuffer\", \"Pin\"]
        """
        return self._add(
            "stablehlo.custom_call",
            operands=[inputs],
            attributes=[
                Attribute("call_target_name", "string", False, call_target_name),
                Attribute("has_side_effect", "bool", False, has_side_effect),
                Attribute("backend_config", "any", False, backend_config),
                Attribute("api_version", "int32", False, api_version),
                Attribute("called_computations", "symbol", True, called_computations),
                Attribute("output_operand_aliases", "struct", True, output_operand_aliases),
                Attribute("operand_layouts", "any", True, operand_layouts),
                Attribute("result_layouts", "any", True, result_layouts),
                Attribute("result_tilings", "any", True, result_tilings),
            ],
            regions=[],
            result_types=result_types,
        )

    def add(
        self,
        lhs: Value,
        rhs: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Adds; on booleans it is logical or.

        lhs: a tensor of unquantized or quantized
        rhs: a tensor of unquantized or quantized
        result: a tensor of unquantized or quantized
        (C1) baseline_type(result) = common(baseline_type([lhs, rhs])) when not quantized
        (C2) is_quantized(lhs) and is_quantized(rhs) and is_quantized(result) when quantized
        (C3) storage_type(lhs) == storage_type(rhs) == storage_type(result) when quantized
        (C4) expressed_type(lhs) == expressed_type(rhs) == expressed_type(result) when quantized
        (C5) (is_per_axis(lhs) or is_per_axis(rhs)) == is_per_axis(result) when quantized
        (C6) quantization_dimension(lhs) == quantization_dimension(result) when is_per_axis(lhs)
        (C7) quantization_dimension(rhs) == quantization_dimension(result) when is_per_axis(rhs)
        (S1) shape(result) = common(shape([lhs, rhs])) when quantized
        """
        return self._add(
            "stablehlo.add",
            operands=[lhs, rhs],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def subtract(
        self,
        lhs: Value,
        rhs: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Subtracts the second operand from the first.

        lhs: a tensor of integer, float, complex or per_tensor
        rhs: a tensor of integer, float, complex or per_tensor
        result: a tensor of integer, float, complex or per_tensor
        (C1) baseline_type(result) = common(baseline_type([lhs, rhs]))
        """
        return self._add(
            "stablehlo.subtract",
            operands=[lhs, rhs],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def multiply(
        self,
        lhs: Value,
        rhs: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Multiplies; on booleans it is logical and.

        lhs: a tensor, not quantized per axis
        rhs: a tensor, not quantized per axis
        result: a tensor, not quantized per axis
        (C1) baseline_type(result) = common(baseline_type([lhs, rhs]))
        """
        return self._add(
            "stablehlo.multiply",
            operands=[lhs, rhs],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def fma(
        self,
        a: Value,
        b: Value,
        c: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Computes `a * b + c`, and rounds only once.

        a: a tensor of float
        b: a tensor of float
        c: a tensor of float
        result: a tensor of float
        (C1) type(result) = common(type([a, b, c]))
        """
        return self._add(
            "stablehlo.fma",
            operands=[a, b, c],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def divide(
        self,
        lhs: Value,
        rhs: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Divides; integers round toward zero.

        lhs: a tensor of integer, float, complex or per_tensor
        rhs: a tensor of integer, float, complex or per_tensor
        result: a tensor of integer, float, complex or per_tensor
        (C1) baseline_type(result) = common(baseline_type([lhs, rhs]))
        """
        return self._add(
            "stablehlo.divide",
            operands=[lhs, rhs],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def maximum(
        self,
        lhs: Value,
        rhs: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Takes the greater; a NaN wins, and complex numbers go by their real parts first.

        lhs: a tensor, not quantized per axis
        rhs: a tensor, not quantized per axis
        result: a tensor, not quantized per axis
        (C1) baseline_type(result) = common(baseline_type([lhs, rhs]))
        """
        return self._add(
            "stablehlo.maximum",
            operands=[lhs, rhs],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def minimum(
        self,
        lhs: Value,
        rhs: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Takes the lesser; a NaN wins, and complex numbers go by their real parts first.

        lhs: a tensor, not quantized per axis
        rhs: a tensor, not quantized per axis
        result: a tensor, not quantized per axis
        (C1) baseline_type(result) = common(baseline_type([lhs, rhs]))
        """
        return self._add(
            "stablehlo.minimum",
            operands=[lhs, rhs],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def remainder(
        self,
        lhs: Value,
        rhs: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Takes what is left after dividing toward zero, so it has the first operand's sign.

        lhs: a tensor of integer, float, complex or per_tensor
        rhs: a tensor of integer, float, complex or per_tensor
        result: a tensor of integer, float, complex or per_tensor
        (C1) baseline_type(result) = common(baseline_type([lhs, rhs]))
        """
        return self._add(
            "stablehlo.remainder",
            operands=[lhs, rhs],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def negate(
        self,
        operand: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Changes each element's sign; integers wrap.

        operand: a tensor of integer, float, complex or per_tensor
        result: a tensor of integer, float, complex or per_tensor
        (C1) baseline_type(result) = baseline_type(operand)
        """
        return self._add(
            "stablehlo.negate",
            operands=[operand],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def sign(
        self,
        operand: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Scales each element to magnitude 1, but leaves zeros and NaNs as they are.

        operand: a tensor of signed, float, complex or per_tensor
        result: a tensor of signed, float, complex or per_tensor
        (C1) baseline_type(result) = baseline_type(operand)
        """
        return self._add(
            "stablehlo.sign",
            operands=[operand],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def floor(
        self,
        operand: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Rounds down to a whole number.

        operand: a tensor of float or per_tensor
        result: a tensor of float or per_tensor
        (C1) baseline_type(result) = baseline_type(operand)
        """
        return self._add(
            "stablehlo.floor",
            operands=[operand],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def ceil(
        self,
        operand: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Rounds up to a whole number.

        operand: a tensor of float or per_tensor
        result: a tensor of float or per_tensor
        (C1) baseline_type(result) = baseline_type(operand)
        """
        return self._add(
            "stablehlo.ceil",
            operands=[operand],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def round_nearest_afz(
        self,
        operand: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Rounds to the nearest whole number, and halves away from zero.

        operand: a tensor of float or per_tensor
        result: a tensor of float or per_tensor
        (C1) baseline_type(result) = baseline_type(operand)
        """
        return self._add(
            "stablehlo.round_nearest_afz",
            operands=[operand],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def round_nearest_even(
        self,
        operand: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Rounds to the nearest whole number, and halves to the even one.

        operand: a tensor of float or per_tensor
        result: a tensor of float or per_tensor
        (C1) baseline_type(result) = baseline_type(operand)
        """
        return self._add(
            "stablehlo.round_nearest_even",
            operands=[operand],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def abs(
        self,
        operand: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Takes the magnitude; the least integer wraps to itself.

        operand: a tensor of signed, float, complex or per_tensor
        result: a tensor of signed, float or per_tensor
        (C1) shape(result) = shape(operand)
        (C2) baseline_element_type(result) = baseline_element_type(real_of(operand))
        """
        return self._add(
            "stablehlo.abs",
            operands=[operand],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def real(
        self,
        operand: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Takes the real part; a float is its own.

        operand: a tensor of float or complex
        result: a tensor of float
        (C1) shape(result) = shape(operand)
        (C2) element_type(result) = real_of(operand)
        """
        return self._add(
            "stablehlo.real",
            operands=[operand],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def imag(
        self,
        operand: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Takes the imaginary part; a float's is zero.

        operand: a tensor of float or complex
        result: a tensor of float
        (C1) shape(result) = shape(operand)
        (C2) element_type(result) = real_of(operand)
        """
        return self._add(
            "stablehlo.imag",
            operands=[operand],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def complex(
        self,
        lhs: Value,
        rhs: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Joins real and imaginary parts.

        lhs: a tensor of bf16, f16, f32 or f64
        rhs: a tensor of bf16, f16, f32 or f64
        result: a tensor of complex
        (C1) type(lhs) == type(rhs)
        (C2) shape(result) = common([shape(lhs), unbounded(shape(rhs))])
        (C3) element_type(result) = complex_of(lhs)
        """
        return self._add(
            "stablehlo.complex",
            operands=[lhs, rhs],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def is_finite(
        self,
        x: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Tells which elements are neither infinite nor NaN.

        x: a tensor of float or per_tensor
        y: a tensor of boolean
        (C1) type(y) = tensor(shape(x), i1)
        """
        return self._add(
            "stablehlo.is_finite",
            operands=[x],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def clamp(
        self,
        min: Value,
        operand: Value,
        max: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Raises each element to a lower limit, and then lowers it to an upper one.

        min: a tensor, not quantized per axis
        operand: a tensor, not quantized per axis
        max: a tensor, not quantized per axis
        result: a tensor, not quantized per axis
        (C1) rank(min) == 0 or shape(min) == shape(operand)
        (C2) rank(max) == 0 or shape(max) == shape(operand)
        (C3) same(baseline_element_type([min, operand, max]))
        (C4) baseline_type(result) = baseline_type(operand)
        (U1) same([shape(t) if 0 < rank(t) else shape(operand) for t in [min, operand, max, result]])
        """
        return self._add(
            "stablehlo.clamp",
            operands=[min, operand, max],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def compare(
        self,
        lhs: Value,
        rhs: Value,
        comparison_direction: ComparisonDirection,
        *,
        compare_type: ComparisonType | None = None,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Compares two tensors element by element.

        lhs: a tensor, not quantized per axis
        rhs: a tensor, not quantized per axis
        comparison_direction: one of EQ, NE, GE, GT, LE, LT
        compare_type: one of NOTYPE, FLOAT, TOTALORDER, SIGNED, UNSIGNED, WEAKORDER (optional)
        result: a tensor of boolean
        (C1) baseline_element_type(lhs) == baseline_element_type(rhs)
        (C2) type(result) = tensor(common(shape([lhs, rhs])), i1)
        (C3) compare_type != WEAKORDER or is_float(lhs) when is_present(compare_type)
        """
        return self._add(
            "stablehlo.compare",
            operands=[lhs, rhs],
            attributes=[
                Attribute("comparison_direction", "enum", False, comparison_direction, "#stablehlo<comparison_direction "),
                Attribute("compare_type", "enum", False, compare_type, "#stablehlo<comparison_type "),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def select(
        self,
        pred: Value,
        on_true: Value,
        on_false: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Picks each element from one of two tensors.

        pred: a tensor of boolean
        on_true: a tensor, not quantized per axis
        on_false: a tensor, not quantized per axis
        result: a tensor, not quantized per axis
        (C1) rank(pred) == 0 or shape(pred) == shape(on_true)
        (C2) baseline_type(result) = tensor(extent, common(baseline_element_type([on_true, on_false])))
        """
        return self._add(
            "stablehlo.select",
            operands=[pred, on_true, on_false],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def gather(
        self,
        operand: Value,
        start_indices: Value,
        offset_dims: Sequence[int],
        collapsed_slice_dims: Sequence[int],
        operand_batching_dims: Sequence[int],
        start_indices_batching_dims: Sequence[int],
        start_index_map: Sequence[int],
        index_vector_dim: int,
        slice_sizes: Sequence[int],
        *,
        indices_are_sorted: bool | None = None,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Takes a slice at each of many start indices, which are clamped to keep it inside.

        operand: a tensor, not quantized per axis
        start_indices: a tensor of integer
        offset_dims: an array<i64>, in `dimension_numbers`
        collapsed_slice_dims: an array<i64>, in `dimension_numbers`
        operand_batching_dims: an array<i64>, in `dimension_numbers`
        start_indices_batching_dims: an array<i64>, in `dimension_numbers`
        start_index_map: an array<i64>, in `dimension_numbers`
        index_vector_dim: an i64, in `dimension_numbers`
        slice_sizes: an array<i64>
        indices_are_sorted: true or false (optional)
        result: a tensor, not quantized per axis
        (C1) rank(operand) == len(offset_dims) + len(collapsed_slice_dims) + len(operand_batching_dims)
        (C2) 0 <= index_vector_dim <= rank(start_indices)
        (C3) len(start_index_map) == index_length(start_indices, index_vector_dim)
        (C4) is_unique(offset_dims) and is_sorted(offset_dims)
        (C5) 0 <= offset_dims < len(batch_sizes) + len(offset_dims)
        (C6) is_unique([*collapsed_slice_dims, *operand_batching_dims])
        (C7) is_sorted(collapsed_slice_dims)
        (C8) 0 <= collapsed_slice_dims < rank(operand)
        (C9) slice_sizes[collapsed_slice_dims] <= 1 when len(slice_sizes) == rank(operand)
        (C10) is_sorted(operand_batching_dims)
        (C11) 0 <= operand_batching_dims < rank(operand)
        (C12) slice_sizes[operand_batching_dims] <= 1
        (C13) is_unique(start_indices_batching_dims)
        (C14) 0 <= start_indices_batching_dims < rank(start_indices)
        (C15) index_vector_dim not in start_indices_batching_dims
        (C16) len(operand_batching_dims) == len(start_indices_batching_dims)
        (C17) dim(operand, operand_batching_dims) == dim(start_indices, start_indices_batching_dims)
        (C18) is_unique([*start_index_map, *operand_batching_dims])
        (C19) 0 <= start_index_map < rank(operand)
        (C20) len(slice_sizes) == rank(operand)
        (C21) 0 <= slice_sizes <= shape(operand)
        (C22) shape(result) = weave(batch_sizes, offset_dims, offset_sizes)
        (C23) element_type(result) = element_type(operand)
        """
        return self._add(
            "stablehlo.gather",
            operands=[operand, start_indices],
            attributes=[
                Attribute("offset_dims", "ints", False, offset_dims),
                Attribute("collapsed_slice_dims", "ints", False, collapsed_slice_dims),
                Attribute("operand_batching_dims", "ints", False, operand_batching_dims),
                Attribute("start_indices_batching_dims", "ints", False, start_indices_batching_dims),
                Attribute("start_index_map", "ints", False, start_index_map),
                Attribute("index_vector_dim", "int", False, index_vector_dim),
                Attribute("slice_sizes", "ints", False, slice_sizes),
                Attribute("indices_are_sorted", "bool", False, indices_are_sorted),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def dynamic_gather(
        self,
        operand: Value,
        start_indices: Value,
        slice_sizes: Value,
        offset_dims: Sequence[int],
        collapsed_slice_dims: Sequence[int],
        start_index_map: Sequence[int],
        index_vector_dim: int,
        operand_batching_dims: Sequence[int],
        start_indices_batching_dims: Sequence[int],
        *,
        indices_are_sorted: bool | None = None,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Gathers slices whose sizes are an operand.

        operand: a tensor, not quantized per axis
        start_indices: a tensor of integer
        slice_sizes: a tensor of integer
        offset_dims: an array<i64>, in `dimension_numbers`
        collapsed_slice_dims: an array<i64>, in `dimension_numbers`
        start_index_map: an array<i64>, in `dimension_numbers`
        index_vector_dim: an i64, in `dimension_numbers`
        indices_are_sorted: true or false (optional)
        operand_batching_dims: an array<i64>, in `dimension_numbers`
        start_indices_batching_dims: an array<i64>, in `dimension_numbers`
        result: a tensor, not quantized per axis
        (I3) rank(slice_sizes) == 1 and is_static(slice_sizes)
        (C1) rank(operand) == len(offset_dims) + len(collapsed_slice_dims) + len(operand_batching_dims)
        (C2) 0 <= index_vector_dim <= rank(start_indices)
        (C3) len(start_index_map) == index_length(start_indices, index_vector_dim)
        (C4) is_unique(offset_dims) and is_sorted(offset_dims)
        (C5) 0 <= offset_dims < len(batch_sizes) + len(offset_dims)
        (C6) is_unique([*collapsed_slice_dims, *operand_batching_dims]) and is_sorted(collapsed_slice_dims)
        (C7) 0 <= collapsed_slice_dims < rank(operand)
        (C8) sizes[collapsed_slice_dims] <= 1
        (C9) is_unique([*start_index_map, *operand_batching_dims])
        (C10) 0 <= start_index_map < rank(operand)
        (C11) size(slice_sizes) == rank(operand)
        (C12) 0 <= sizes <= shape(operand)
        (C13) shape(result) = weave(batch_sizes, offset_dims, offset_sizes)
        (C14) element_type(result) = element_type(operand)
        (S1) is_sorted(operand_batching_dims)
        (S2) 0 <= operand_batching_dims < rank(operand)
        (S3) sizes[operand_batching_dims] <= 1
        (S4) is_unique(start_indices_batching_dims)
        (S5) 0 <= start_indices_batching_dims < rank(start_indices)
        (S6) index_vector_dim not in start_indices_batching_dims
        (S7) len(operand_batching_dims) == len(start_indices_batching_dims)
        (S8) dim(operand, operand_batching_dims) == dim(start_indices, start_indices_batching_dims)
        """
        return self._add(
            "stablehlo.dynamic_gather",
            operands=[operand, start_indices, slice_sizes],
            attributes=[
                Attribute("offset_dims", "ints", False, offset_dims),
                Attribute("collapsed_slice_dims", "ints", False, collapsed_slice_dims),
                Attribute("start_index_map", "ints", False, start_index_map),
                Attribute("index_vector_dim", "int", False, index_vector_dim),
                Attribute("indices_are_sorted", "bool", False, indices_are_sorted),
                Attribute("operand_batching_dims", "ints", False, operand_batching_dims),
                Attribute("start_indices_batching_dims", "ints", False, start_indices_batching_dims),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def torch_index_select(
        self,
        operand: Value,
        index: Value,
        dim: int,
        batch_dims: int,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Picks positions along one dimension, which are clamped. Deprecated in favour of gather.

        operand: a tensor, not quantized per axis
        index: a tensor, not quantized per axis
        dim: an i64
        batch_dims: an i64
        result: a tensor, not quantized per axis
        (S1) is_integer(index) when is_running
        (S2) 0 <= batch_rank <= axis < rank(operand) and batch_rank <= rank(index) when is_running
        (S3) shape(operand)[:batch_rank] == shape(index)[:batch_rank] when is_running
        (S4) type(result) = tensor([*shape(operand)[:axis], *shape(index)[batch_rank:], *shape(operand)[axis + 1:]], element_type(operand)) when is_running
        """
        return self._add(
            "stablehlo.torch_index_select",
            operands=[operand, index],
            attributes=[
                Attribute("dim", "int", False, dim),
                Attribute("batch_dims", "int", False, batch_dims),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def scatter(
        self,
        inputs: Sequence[Value],
        scatter_indices: Value,
        updates: Sequence[Value],
        update_window_dims: Sequence[int],
        inserted_window_dims: Sequence[int],
        input_batching_dims: Sequence[int],
        scatter_indices_batching_dims: Sequence[int],
        scatter_dims_to_operand_dims: Sequence[int],
        index_vector_dim: int,
        update_computation: Region,
        *,
        indices_are_sorted: bool | None = None,
        unique_indices: bool | None = None,
        result_types: Sequence[TypeLike] | None = None,
    ) -> Values:
        """Folds updates into the inputs at many start indices, dropping each element that falls outside.

        inputs: any number, each a tensor, not quantized per axis
        scatter_indices: a tensor of integer
        updates: any number, each a tensor, not quantized per axis
        update_window_dims: an array<i64>, in `scatter_dimension_numbers`
        inserted_window_dims: an array<i64>, in `scatter_dimension_numbers`
        input_batching_dims: an array<i64>, in `scatter_dimension_numbers`
        scatter_indices_batching_dims: an array<i64>, in `scatter_dimension_numbers`
        scatter_dims_to_operand_dims: an array<i64>, in `scatter_dimension_numbers`
        index_vector_dim: an i64, in `scatter_dimension_numbers`
        indices_are_sorted: true or false (optional)
        unique_indices: true or false (optional)
        update_computation: a region
        results: any number, each a tensor, not quantized per axis
        (C1) same(shape(inputs))
        (C2) rank(inputs[0]) == len(update_window_dims) + len(inserted_window_dims) + len(input_batching_dims)
        (C3) same(shape(updates))
        (C4) drop(update_shape, update_window_dims) == batch_sizes and update_shape[update_window_dims] <= window_limits when 0 <= index_vector_dim <= rank(scatter_indices) and is_sorted(update_window_dims) and is_unique(update_window_dims)
        (C5) 0 < N == len(updates)
        (C6) element_type(updates) == element_type(inputs) or all(is_accumulable(updates, E))
        (C7) is_unique(update_window_dims) and is_sorted(update_window_dims)
        (C8) 0 <= update_window_dims < rank(updates[0])
        (C9) is_unique([*inserted_window_dims, *input_batching_dims])
        (C10) is_sorted(inserted_window_dims)
        (C11) 0 <= inserted_window_dims < rank(inputs[0])
        (C12) is_sorted(input_batching_dims)
        (C13) 0 <= input_batching_dims < rank(inputs[0])
        (C14) is_unique(scatter_indices_batching_dims)
        (C15) 0 <= scatter_indices_batching_dims < rank(scatter_indices)
        (C16) index_vector_dim not in scatter_indices_batching_dims
        (C17) len(input_batching_dims) == len(scatter_indices_batching_dims)
        (C18) input_shape[input_batching_dims] == dim(scatter_indices, scatter_indices_batching_dims)
        (C19) len(scatter_dims_to_operand_dims) == index_length(scatter_indices, index_vector_dim) when index_vector_dim <= rank(scatter_indices)
        (C20) is_unique([*scatter_dims_to_operand_dims, *input_batching_dims])
        (C21) 0 <= scatter_dims_to_operand_dims < rank(inputs[0])
        (C22) 0 <= index_vector_dim <= rank(scatter_indices)
        (C23) folds_loosely(update_computation, inputs, [])
        (C24) len(results) == N and shape(results) = input_shape
        (C25) baseline_element_type(results) = E
        """
        return self._add(
            "stablehlo.scatter",
            operands=[inputs, scatter_indices, updates],
            attributes=[
                Attribute("update_window_dims", "ints", False, update_window_dims),
                Attribute("inserted_window_dims", "ints", False, inserted_window_dims),
                Attribute("input_batching_dims", "ints", False, input_batching_dims),
                Attribute("scatter_indices_batching_dims", "ints", False, scatter_indices_batching_dims),
                Attribute("scatter_dims_to_operand_dims", "ints", False, scatter_dims_to_operand_dims),
                Attribute("index_vector_dim", "int", False, index_vector_dim),
                Attribute("indices_are_sorted", "bool", False, indices_are_sorted),
                Attribute("unique_indices", "bool", False, unique_indices),
            ],
            regions=[update_computation],
            result_types=result_types,
        )

    def map(
        self,
        inputs: Sequence[Value],
        dimensions: Sequence[int],
        computation: Region,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Applies a region to the inputs' elements at each index.

        inputs: any number, each a tensor, not quantized per axis
        dimensions: an array<i64>
        computation: a region
        result: a tensor, not quantized per axis
        (C1) same(shape(inputs)) and shape(result) = common(shape(inputs))
        (C2) 0 < len(inputs)
        (C3) dimensions == range(rank(inputs[0]))
        (C4) is_scalar_function and element_type(arguments) == element_type(inputs) and baseline_element_type(result) = E
        """
        return self._add(
            "stablehlo.map",
            operands=[inputs],
            attributes=[
                Attribute("dimensions", "ints", False, dimensions),
            ],
            regions=[computation],
            result_types=[result_type],
        )[0]

    def chlo_scan(
        self,
        operands: Sequence[Value],
        dimension: int,
        operand_groups: str,
        result_groups: str,
        body: Region,
        *,
        scan_dim_size: int | None = None,
        is_reverse: bool | None = None,
        is_associative: bool | None = None,
        result_types: Sequence[TypeLike] | None = None,
    ) -> Values:
        """Steps along a dimension. The body turns a slice of each input, and the carries, into a slice of each output and new carries.

        operands: any number, each a tensor, not quantized per axis
        dimension: an i64
        scan_dim_size: an i64 (optional)
        is_reverse: true or false (optional)
        is_associative: true or false (optional)
        operand_groups: an attribute
        result_groups: an attribute
        body: a region
        results: any number, each a tensor, not quantized per axis
        (S1) group_sizes(operand_groups) == [input_count, carry_count] and group_sizes(result_groups) == [output_count, carry_count] and 0 <= [input_count, output_count, carry_count]
        (S2) 0 < input_count + output_count
        (S3) 0 <= dimension and dimension < rank(inputs)
        (S4) same(lengths) and 0 <= lengths
        (S5) baseline_type(input_types(body)) == [*slices, *inits]
        (S6) baseline_type(results) = [*outputs, *carries] when is_running or not is_defined(outputs) or not shape(results) == shape([*outputs, *carries])
        (S7) type(carries) == type(inits) and element_type(results) == element_type(output_types(body)) and element_type(operands) == element_type(input_types(body)) when is_running
        """
        return self._add(
            "chlo.scan",
            operands=[operands],
            attributes=[
                Attribute("dimension", "int", False, dimension),
                Attribute("scan_dim_size", "int", False, scan_dim_size),
                Attribute("is_reverse", "bool", False, is_reverse),
                Attribute("is_associative", "bool", False, is_associative),
                Attribute("operandSegmentSizes", "any", False, operand_groups),
                Attribute("resultSegmentSizes", "any", False, result_groups),
            ],
            regions=[body],
            result_types=result_types,
        )

    def cholesky(
        self,
        a: Value,
        *,
        lower: bool | None = None,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Factors each Hermitian matrix into a triangle and its adjoint. One that is not positive definite gives NaNs.

        a: a tensor of float, complex or per_tensor
        lower: true or false (optional)
        result: a tensor of float, complex or per_tensor
        (C1) baseline_type(result) = baseline_type(a)
        (C2) 2 <= rank(a)
        (C3) shape(a)[-2] == shape(a)[-1]
        """
        return self._add(
            "stablehlo.cholesky",
            operands=[a],
            attributes=[
                Attribute("lower", "bool", False, lower),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def triangular_solve(
        self,
        a: Value,
        b: Value,
        left_side: bool,
        lower: bool,
        unit_diagonal: bool,
        transpose_a: Transpose,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Solves `op(a) * x = b` or `x * op(a) = b` for each triangular matrix.

        a: a tensor of float, complex or per_tensor
        b: a tensor of float, complex or per_tensor
        left_side: true or false
        lower: true or false
        unit_diagonal: true or false
        transpose_a: one of NO_TRANSPOSE, TRANSPOSE, ADJOINT
        result: a tensor of float, complex or per_tensor
        (C1) baseline_element_type(a) == baseline_element_type(b)
        (C2) 2 <= rank(a) == rank(b)
        (C3) shape(a)[:-2] == shape(b)[:-2] and shape(a)[-2] == shape(a)[-1] and shape(a)[-1] == (shape(b)[-2] if left_side else shape(b)[-1])
        (C4) baseline_type(result) = baseline_type(b)
        """
        return self._add(
            "stablehlo.triangular_solve",
            operands=[a, b],
            attributes=[
                Attribute("left_side", "bool", False, left_side),
                Attribute("lower", "bool", False, lower),
                Attribute("unit_diagonal", "bool", False, unit_diagonal),
                Attribute("transpose_a", "enum", False, transpose_a, "#stablehlo<transpose "),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def fft(
        self,
        operand: Value,
        fft_type: FftType,
        fft_length: Sequence[int],
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """The discrete Fourier transform or its inverse, over the last one to three dimensions.

        operand: a tensor of float or complex
        fft_type: one of FFT, IFFT, RFFT, IRFFT
        fft_length: an array<i64>
        result: a tensor of float or complex
        (C1) len(fft_length) <= rank(operand)
        (C2) is_float(operand) == (fft_type == RFFT) and element_type(result) = real_of(operand) if fft_type == IRFFT else complex_of(real_of(operand))
        (C3) 1 <= len(fft_length) <= 3
        (C4) (shape(operand) if fft_type == RFFT else [*shape(operand)[:-1], shape(result)[-1]])[first:] == fft_length when fft_type in [RFFT, IRFFT]
        (C5) fft_type != IRFFT or operand_last == half_spectrum(length) or operand_last == length // 2 + 1 and shape(result) = [*shape(operand)[:-1], result_last]
        """
        return self._add(
            "stablehlo.fft",
            operands=[operand],
            attributes=[
                Attribute("fft_type", "enum", False, fft_type, "#stablehlo<fft_type "),
                Attribute("fft_length", "ints", False, fft_length),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def batch_norm_inference(
        self,
        operand: Value,
        scale: Value,
        offset: Value,
        mean: Value,
        variance: Value,
        epsilon: float,
        feature_index: int,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Normalizes each feature by a given mean and variance, then scales and shifts it.

        operand: a tensor of float or per_tensor
        scale: a tensor of float or per_tensor
        offset: a tensor of float or per_tensor
        mean: a tensor of float or per_tensor
        variance: a tensor of float or per_tensor
        epsilon: an f32
        feature_index: an i64
        result: a tensor of float or per_tensor
        (I2) rank(scale) == 1
        (I3) rank(offset) == 1
        (I4) rank(mean) == 1
        (I5) rank(variance) == 1
        (C1) 0 <= feature_index < rank(operand)
        (C2) baseline_element_type(others) == element
        (C3) dim(scale, 0) == features
        (C4) dim(offset, 0) == dim(scale, 0)
        (C5) dim(mean, 0) == dim(offset, 0) == dim(scale, 0)
        (C6) dim(variance, 0) == dim(mean, 0) == dim(offset, 0) == dim(scale, 0)
        (C7) baseline_type(result) = baseline_type(operand)
        """
        return self._add(
            "stablehlo.batch_norm_inference",
            operands=[operand, scale, offset, mean, variance],
            attributes=[
                Attribute("epsilon", "float32", False, epsilon),
                Attribute("feature_index", "int", False, feature_index),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def batch_norm_training(
        self,
        operand: Value,
        scale: Value,
        offset: Value,
        epsilon: float,
        feature_index: int,
        *,
        result_types: Sequence[TypeLike] | None = None,
    ) -> Values:
        """Finds each feature's mean and variance, and normalizes by them.

        operand: a tensor of float or per_tensor
        scale: a tensor of float or per_tensor
        offset: a tensor of float or per_tensor
        epsilon: an f32
        feature_index: an i64
        output: a tensor of float or per_tensor
        batch_mean: a tensor of float or per_tensor
        batch_var: a tensor of float or per_tensor
        (I2) rank(scale) == 1
        (I3) rank(offset) == 1
        (C1) 0 <= feature_index < rank(operand)
        (C2) baseline_element_type(others) == element
        (C3) dim(scale, 0) == features
        (C4) dim(offset, 0) == dim(scale, 0)
        (C5) baseline_type(batch_mean) = tensor([features], element)
        (C6) baseline_type(batch_var) = tensor([features], element)
        (C7) baseline_type(output) = baseline_type(operand)
        """
        return self._add(
            "stablehlo.batch_norm_training",
            operands=[operand, scale, offset],
            attributes=[
                Attribute("epsilon", "float32", False, epsilon),
                Attribute("feature_index", "int", False, feature_index),
            ],
            regions=[],
            result_types=result_types,
        )

    def batch_norm_grad(
        self,
        operand: Value,
        scale: Value,
        mean: Value,
        variance: Value,
        grad_output: Value,
        epsilon: float,
        feature_index: int,
        *,
        result_types: Sequence[TypeLike] | None = None,
    ) -> Values:
        """The gradients of batch_norm_training with respect to its operand, scale and offset.

        operand: a tensor of float or per_tensor
        scale: a tensor of float or per_tensor
        mean: a tensor of float or per_tensor
        variance: a tensor of float or per_tensor
        grad_output: a tensor of float or per_tensor
        epsilon: an f32
        feature_index: an i64
        grad_operand: a tensor of float or per_tensor
        grad_scale: a tensor of float or per_tensor
        grad_offset: a tensor of float or per_tensor
        (I2) rank(scale) == 1
        (I3) rank(mean) == 1
        (I4) rank(variance) == 1
        (C1) 0 <= feature_index < rank(operand)
        (C2) baseline_element_type(others) == element
        (C3) shape(grad_output) == shape(operand) and baseline_type(grad_operand) = baseline_type(operand)
        (C4) same(shape([scale, mean, variance, grad_scale, grad_offset]))
        (C5) dim(scale, 0) == features and baseline_type(grad_scale) = tensor([features], element) and baseline_type(grad_offset) = tensor([features], element)
        """
        return self._add(
            "stablehlo.batch_norm_grad",
            operands=[operand, scale, mean, variance, grad_output],
            attributes=[
                Attribute("epsilon", "float32", False, epsilon),
                Attribute("feature_index", "int", False, feature_index),
            ],
            regions=[],
            result_types=result_types,
        )

    def replica_id(
        self,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Gives the number of the process's replica.

        result: a tensor of ui32
        (S1) type(result) = tensor([], ui32)
        """
        return self._add(
            "stablehlo.replica_id",
            operands=[],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def partition_id(
        self,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Gives the number of the process's partition.

        result: a tensor of ui32
        (S1) type(result) = tensor([], ui32)
        """
        return self._add(
            "stablehlo.partition_id",
            operands=[],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def send(
        self,
        inputs: Sequence[Value],
        token: Value,
        channel_id: int,
        channel_type: int,
        *,
        is_host_transfer: bool | None = None,
        source_target_pairs: Sequence[Sequence[int]] | None = None,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Sends tensors on a channel, to another process or to the host, without waiting.

        inputs: any number, each a tensor of usual or per_axis
        token: a token
        channel_id: an i64, in `channel_handle`
        channel_type: an i64, in `channel_handle`
        is_host_transfer: true or false (optional)
        source_target_pairs: dense i64 elements of rank 2 (optional)
        result: a token
        (C1) all([len(pair) == 2 for pair in source_target_pairs]) when is_running
        (C2) is_unique(column(source_target_pairs, 0)) when is_running
        (C3) is_unique(column(source_target_pairs, 1)) when is_running
        (C4) 0 <= source_target_pairs < num_ids when is_running
        (C5) channel_type == (2 if is_host_transfer else 1)
        (S1) type(result) = token_type
        """
        return self._add(
            "stablehlo.send",
            operands=[inputs, token],
            attributes=[
                Attribute("handle", "int", False, channel_id),
                Attribute("type", "int", False, channel_type),
                Attribute("is_host_transfer", "bool", False, is_host_transfer),
                Attribute("source_target_pairs", "matrix", False, source_target_pairs),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def recv(
        self,
        token: Value,
        channel_id: int,
        channel_type: int,
        *,
        is_host_transfer: bool | None = None,
        source_target_pairs: Sequence[Sequence[int]] | None = None,
        result_types: Sequence[TypeLike],
    ) -> Values:
        """Waits for tensors on a channel, from another process or from the host.

        token: a token
        channel_id: an i64, in `channel_handle`
        channel_type: an i64, in `channel_handle`
        is_host_transfer: true or false (optional)
        source_target_pairs: dense i64 elements of rank 2 (optional)
        results: any number, each a tensor of usual or per_axis or token
        (C1) all([len(pair) == 2 for pair in source_target_pairs]) when is_running
        (C2) is_unique(column(source_target_pairs, 0)) when is_running
        (C3) is_unique(column(source_target_pairs, 1)) when is_running
        (C4) 0 <= source_target_pairs < num_ids when is_running
        (C5) channel_type == (3 if is_host_transfer else 1)
        (U1) 0 < len(results) and all(is_tensor(results[:-1])) and is_token(results[-1])
        (U2) are_static(results)
        """
        return self._add(
            "stablehlo.recv",
            operands=[token],
            attributes=[
                Attribute("handle", "int", False, channel_id),
                Attribute("type", "int", False, channel_type),
                Attribute("is_host_transfer", "bool", False, is_host_transfer),
                Attribute("source_target_pairs", "matrix", False, source_target_pairs),
            ],
            regions=[],
            result_types=result_types,
        )

    def infeed(
        self,
        token: Value,
        *,
        infeed_config: str | None = None,
        layout: Sequence[str] | None = None,
        result_types: Sequence[TypeLike],
    ) -> Values:
        """Reads tensors that the host provides.

        token: a token
        infeed_config: a string (optional)
        layout: an array, each item an attribute (optional)
        results: any number, each a tensor of usual or per_axis or token
        (C1) 0 < len(results)
        (C2) all(is_tensor(results[:-1]))
        (C3) is_token(results[-1])
        (U1) len(layout) == len(results) - 1 and all(is_int_array(layout)) when is_present(layout)
        (U2) are_static(results)
        """
        return self._add(
            "stablehlo.infeed",
            operands=[token],
            attributes=[
                Attribute("infeed_config", "string", False, infeed_config),
                Attribute("layout", "any", True, layout),
            ],
            regions=[],
            result_types=result_types,
        )

    def outfeed(
        self,
        inputs: Sequence[Value],
        token: Value,
        *,
        outfeed_config: str | None = None,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Hands tensors to the host.

        inputs: any number, each a tensor of usual or per_axis
        token: a token
        outfeed_config: a string (optional)
        result: a token
        (S1) type(result) = token_type
        """
        return self._add(
            "stablehlo.outfeed",
            operands=[inputs, token],
            attributes=[
                Attribute("outfeed_config", "string", False, outfeed_config),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def async_start(
        self,
        operands: Sequence[Value],
        body: Region,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Starts a collective or a slice, and gives a future of its result.

        operands: any number, each a tensor, not quantized per axis
        body: a region
        result: a future
        (C1) len(op_names(body)) == 2
        (C2) op_names(body)[0] in [\"stablehlo.all_gather\", \"stablehlo.all_reduce\", \"stablehlo.all_to_all\", \"stablehlo.collective_broadcast\", \"stablehlo.collective_permute\", \"stablehlo.collective_reduce\", \"stablehlo.reduce_scatter\", \"stablehlo.slice\", \"stablehlo.dynamic_slice\", \"stablehlo.dynamic_update_slice\"]
        (C3) are_identical(operands, input_types(body))
        (C4) type(result) = future(output_types(body)) and len(output_types(body)) == 1 and are_identical(members(result), output_types(body))
        """
        return self._add(
            "stablehlo.async_start",
            operands=[operands],
            attributes=[
            ],
            regions=[body],
            result_types=[result_type],
        )[0]

    def async_done(
        self,
        operand: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Waits for a future, and gives its value.

        operand: a future
        result: a tensor, not quantized per axis
        (C1) type(result) = members(operand)[0] and len(members(operand)) == 1
        """
        return self._add(
            "stablehlo.async_done",
            operands=[operand],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def interpreter_run_parallel(
        self,
        inputs: Sequence[Value],
        programs: Sequence[str],
        *,
        infeed: Sequence[str] | None = None,
        result_types: Sequence[TypeLike] | None = None,
    ) -> Values:
        """Runs a matrix of functions as the processes of a grid, a row for each replica.

        inputs: any number, each a tensor or token, not quantized per axis
        programs: an array, each item an attribute
        infeed: an array, each item a function's @name (optional)
        results: any number, each a tensor or token, not quantized per axis
        (S1) 0 < len(flatten(rows)) and same([len(row) for row in rows])
        (S2) inputs == flatten([input_types(program) for program in flatten(rows)])
        (S3) type(results) = flatten([output_types(program) for program in flatten(rows)])
        (S4) 0 < len(infeed) and all([len(input_types(f)) == 0 and is_tensor(output_types(f)) == [True] for f in infeed]) when is_present(infeed)
        """
        return self._add(
            "interpreter.run_parallel",
            operands=[inputs],
            attributes=[
                Attribute("programs", "any", True, programs),
                Attribute("infeed", "symbol", True, infeed),
            ],
            regions=[],
            result_types=result_types,
        )

    def func_call(
        self,
        callee: str,
        arguments: Sequence[Value],
        *,
        result_types: Sequence[TypeLike] | None = None,
    ) -> Values:
        """Calls a function.

        callee: a function's @name
        arguments: any number, each any value
        results: any number, each any value
        (S1) are_identical(arguments, input_types(callee))
        (S2) type(results) = output_types(callee) and are_identical(results, output_types(callee))
        """
        return self._add(
            "func.call",
            operands=[arguments],
            attributes=[
                Attribute("callee", "symbol", False, callee),
            ],
            regions=[],
            result_types=result_types,
        )

    def rng(
        self,
        a: Value,
        b: Value,
        shape: Value,
        rng_distribution: RngDistribution,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Draws numbers that are uniform from `a` up to `b`, or normal with mean `a` and deviation `b`.

        a: a tensor of boolean, integer or float
        b: a tensor of boolean, integer or float
        shape: a tensor of i64
        rng_distribution: one of UNIFORM, NORMAL
        result: a tensor of boolean, integer or float
        (I1) rank(a) == 0
        (I2) rank(b) == 0
        (I3) rank(shape) == 1 and is_static(shape)
        (C1) element_type(result) = common(element_type([a, b]))
        (C2) is_float(a) when rng_distribution == NORMAL
        (C3) shape(result) = value(shape)
        """
        return self._add(
            "stablehlo.rng",
            operands=[a, b, shape],
            attributes=[
                Attribute("rng_distribution", "enum", False, rng_distribution, "#stablehlo<rng_distribution "),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def rng_bit_generator(
        self,
        rng_algorithm: RngAlgorithm,
        initial_state: Value,
        *,
        result_types: Sequence[TypeLike],
    ) -> Values:
        """Makes random bits from a key and a counter, and steps the counter. The default algorithm is Philox.

        rng_algorithm: one of DEFAULT, THREE_FRY, PHILOX
        initial_state: a tensor of integer or float
        output_state: a tensor of integer or float
        output: a tensor of integer or float
        (C1) shape(output_state) = shape(initial_state)
        (U1) is_static(output)
        """
        return self._add(
            "stablehlo.rng_bit_generator",
            operands=[initial_state],
            attributes=[
                Attribute("rng_algorithm", "enum", False, rng_algorithm, "#stablehlo<rng_algorithm "),
            ],
            regions=[],
            result_types=result_types,
        )

    def reduce(
        self,
        inputs: Sequence[Value],
        init_values: Sequence[Value],
        dimensions: Sequence[int],
        body: Region,
        *,
        result_types: Sequence[TypeLike] | None = None,
    ) -> Values:
        """Folds whole dimensions away, starting from the init values.

        inputs: any number, each a tensor, not quantized per axis
        init_values: any number, each a tensor, not quantized per axis
        dimensions: an array<i64>
        body: a region
        results: any number, each a tensor, not quantized per axis
        (I2) shape(init_values) == shape(output_types(body)) or len(init_values) != len(E)
        (C1) same(shape(inputs))
        (C2) element_type(inputs) == element_type(init_values) or all(is_accumulable(init_values, E)) when N == len(init_values)
        (C3) 0 < N == len(init_values) == len(results)
        (C4) 0 <= dimensions < rank(inputs[0])
        (C5) is_unique(dimensions)
        (C6) folds_loosely(body, inputs, row_sizes)
        (C7) shape(results) = kept
        (C8) baseline_element_type(results) = E
        """
        return self._add(
            "stablehlo.reduce",
            operands=[inputs, init_values],
            attributes=[
                Attribute("dimensions", "ints", False, dimensions),
            ],
            regions=[body],
            result_types=result_types,
        )

    def reduce_window(
        self,
        inputs: Sequence[Value],
        init_values: Sequence[Value],
        window_dimensions: Sequence[int],
        body: Region,
        *,
        window_strides: Sequence[int] | None = None,
        base_dilations: Sequence[int] | None = None,
        window_dilations: Sequence[int] | None = None,
        padding: Sequence[Sequence[int]] | None = None,
        result_types: Sequence[TypeLike] | None = None,
    ) -> Values:
        """Folds each window of the padded and dilated inputs, starting from the init values.

        inputs: any number, each a tensor, not quantized per axis
        init_values: any number, each a tensor, not quantized per axis
        window_dimensions: an array<i64>
        window_strides: an array<i64> (optional)
        base_dilations: an array<i64> (optional)
        window_dilations: an array<i64> (optional)
        padding: dense i64 elements of rank 2 (optional)
        body: a region
        results: any number, each a tensor, not quantized per axis
        (I2) shape(init_values) == shape(output_types(body)) or len(init_values) != len(E)
        (C1) 0 < N == len(init_values) == len(results)
        (C2) same(shape(inputs))
        (C3) element_type(inputs) == element_type(init_values) or all(is_accumulable(init_values, E)) when N == len(init_values)
        (C4) len(window_dimensions) == R
        (C5) 0 < window_dimensions
        (C6) len(window_strides) == R
        (C7) 0 < window_strides
        (C8) len(base_dilations) == R
        (C9) 0 < base_dilations
        (C10) len(window_dilations) == R
        (C11) 0 < window_dilations
        (C12) is_padding(padding, R)
        (C13) folds_loosely(body, inputs, row_sizes)
        (C14) same(shape(results))
        (C15) shape(results) = windows(padded, dilate(window_dimensions, window_dilations), window_strides)
        (C16) baseline_element_type(results) = E
        """
        return self._add(
            "stablehlo.reduce_window",
            operands=[inputs, init_values],
            attributes=[
                Attribute("window_dimensions", "ints", False, window_dimensions),
                Attribute("window_strides", "ints", False, window_strides),
                Attribute("base_dilations", "ints", False, base_dilations),
                Attribute("window_dilations", "ints", False, window_dilations),
                Attribute("padding", "matrix", False, padding),
            ],
            regions=[body],
            result_types=result_types,
        )

    def select_and_scatter(
        self,
        operand: Value,
        source: Value,
        init_value: Value,
        select: Region,
        scatter: Region,
        *,
        window_dimensions: Sequence[int] | None = None,
        window_strides: Sequence[int] | None = None,
        padding: Sequence[Sequence[int]] | None = None,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Selects one element in each window of the operand, and folds that window's source value into its place.

        operand: a tensor, not quantized per axis
        source: a tensor, not quantized per axis
        init_value: a tensor, not quantized per axis
        window_dimensions: an array<i64> (optional)
        window_strides: an array<i64> (optional)
        padding: dense i64 elements of rank 2 (optional)
        select: a region
        scatter: a region
        result: a tensor, not quantized per axis
        (I3) rank(init_value) == 0
        (C1) is_uniform(operand, source)
        (C2) shape(source) == windows(column(padding, 0) + shape(operand) + column(padding, 1), window_dimensions, window_strides) when 0 < window_dimensions and 0 < window_strides
        (C3) element_type(init_value) == element_type(operand) or is_accumulable(init_value, E)
        (C4) len(window_dimensions) == R
        (C5) 0 < window_dimensions
        (C6) len(window_strides) == R
        (C7) 0 < window_strides
        (C8) is_padding(padding, R)
        (C9) is_predicate(select, 2) and all(is_uniform(input_types(select), operand))
        (C10) folds_loosely(scatter, [source], [])
        (C11) shape(result) = shape(operand)
        (C12) baseline_element_type(result) = E
        """
        return self._add(
            "stablehlo.select_and_scatter",
            operands=[operand, source, init_value],
            attributes=[
                Attribute("window_dimensions", "ints", False, window_dimensions),
                Attribute("window_strides", "ints", False, window_strides),
                Attribute("padding", "matrix", False, padding),
            ],
            regions=[select, scatter],
            result_types=[result_type],
        )[0]

    def constant(
        self,
        value: ArrayLike,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Gives a tensor written in the program.

        value: dense elements
        output: a tensor of unquantized or quantized
        (C1) type(output) = type(value) when not (is_quantized(output) and bits(value) == bits(output) and shape(value) == shape(output) and (is_signed(value) or element_type(value) == storage_type(output)))
        (U1) is_static(output)
        """
        return self._add(
            "stablehlo.constant",
            operands=[],
            attributes=[
                Attribute("value", "elements", False, value),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def iota(
        self,
        iota_dimension: int,
        *,
        result_type: TypeLike,
    ) -> Value:
        """Counts from zero along one dimension.

        iota_dimension: an i64
        output: a tensor of integer, float, complex or per_tensor
        (C1) 0 <= iota_dimension < rank(output)
        (U1) is_static(output)
        """
        return self._add(
            "stablehlo.iota",
            operands=[],
            attributes=[
                Attribute("iota_dimension", "int", False, iota_dimension),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def broadcast_in_dim(
        self,
        operand: Value,
        broadcast_dimensions: Sequence[int],
        *,
        result_type: TypeLike,
    ) -> Value:
        """Repeats a tensor along new dimensions, and along those of size 1.

        operand: a tensor of unquantized or quantized
        broadcast_dimensions: an array<i64>
        result: a tensor of unquantized or quantized
        (C1) element_type(result) = baseline_element_type(operand) if is_per_axis(operand) else element_type(operand)
        (C2) len(broadcast_dimensions) == rank(operand)
        (C3) 0 <= broadcast_dimensions < rank(result)
        (C4) is_unique(broadcast_dimensions)
        (C5) all([n == 1 or n == m and (is_known(m) or not is_known(n)) for n, m in zip(shape(operand), dim(result, broadcast_dimensions))])
        (C6) quantization_dimension(result) == broadcast_dimensions[axis] and (dim(operand, axis) != 1 or scales(result) == scales(operand)[0] and zero_points(result) == zero_points(operand)[0]) when is_per_axis(result)
        (U1) is_static_or_bounded_once(result)
        """
        return self._add(
            "stablehlo.broadcast_in_dim",
            operands=[operand],
            attributes=[
                Attribute("broadcast_dimensions", "ints", False, broadcast_dimensions),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def reshape(
        self,
        operand: Value,
        *,
        result_type: TypeLike,
    ) -> Value:
        """Gives the same elements, in the same order, another shape.

        operand: a tensor of unquantized or quantized
        result: a tensor of unquantized or quantized
        (C1) element_type(result) = baseline_element_type(operand) if is_per_axis(operand) else element_type(operand) and not is_per_axis(operand) or scales(result) == scales(operand) and zero_points(result) == zero_points(operand)
        (C2) size(operand) == size(result)
        (C3) product(shape(operand)[:old_axis]) == product(shape(result)[:new_axis]) and dim(operand, old_axis) == dim(result, new_axis) when is_per_axis(operand)
        (S1) shape(result) = declared_shape_for(size(operand)) when is_static(operand) and not is_static(result)
        (U1) is_static_or_bounded_once(result)
        """
        return self._add(
            "stablehlo.reshape",
            operands=[operand],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def transpose(
        self,
        operand: Value,
        permutation: Sequence[int],
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Reorders the dimensions.

        operand: a tensor of unquantized or quantized
        permutation: an array<i64>
        result: a tensor of unquantized or quantized
        (C1) element_type(result) = baseline_element_type(operand) if is_per_axis(operand) else element_type(operand) and not is_per_axis(operand) or scales(result) == scales(operand) and zero_points(result) == zero_points(operand)
        (C2) len(permutation) == rank(operand) and 0 <= permutation < rank(operand) and is_unique(permutation)
        (C3) shape(result) = dim(operand, permutation)
        (C4) quantization_dimension(operand) == permutation[quantization_dimension(result)] when is_per_axis(result)
        """
        return self._add(
            "stablehlo.transpose",
            operands=[operand],
            attributes=[
                Attribute("permutation", "ints", False, permutation),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def reverse(
        self,
        operand: Value,
        dimensions: Sequence[int],
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Reverses the order of the elements along some dimensions.

        operand: a tensor, not quantized per axis
        dimensions: an array<i64>
        result: a tensor, not quantized per axis
        (C1) type(result) = type(operand)
        (C2) is_unique(dimensions)
        (C3) 0 <= dimensions < rank(operand)
        """
        return self._add(
            "stablehlo.reverse",
            operands=[operand],
            attributes=[
                Attribute("dimensions", "ints", False, dimensions),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def concatenate(
        self,
        inputs: Sequence[Value],
        dimension: int,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Joins tensors end to end along one dimension.

        inputs: any number, each a tensor, not quantized per axis
        dimension: an i64
        result: a tensor, not quantized per axis
        (C1) same(element_type(inputs))
        (C2) same(rank(inputs)) and same(other_sizes)
        (C3) 0 < len(inputs)
        (C4) 0 <= dimension < rank(inputs[0])
        (C5) element_type(result) = element_type(inputs[0])
        (C6) shape(result) = weave(common(other_sizes), [dimension], [sum([dim(t, dimension) for t in inputs])])
        """
        return self._add(
            "stablehlo.concatenate",
            operands=[inputs],
            attributes=[
                Attribute("dimension", "int", False, dimension),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def broadcast(
        self,
        operand: Value,
        broadcast_sizes: Sequence[int],
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Repeats a tensor along new leading dimensions. Deprecated in favour of broadcast_in_dim.

        operand: a tensor, not quantized per axis
        broadcast_sizes: an array<i64>
        result: a tensor, not quantized per axis
        (S1) element_type(result) = element_type(operand)
        (S2) 0 <= broadcast_sizes
        (S3) shape(result) = [*broadcast_sizes, *unbounded(shape(operand))]
        """
        return self._add(
            "stablehlo.broadcast",
            operands=[operand],
            attributes=[
                Attribute("broadcast_sizes", "ints", False, broadcast_sizes),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def tensor_dim(
        self,
        source: Value,
        position: Value,
        *,
        result_type: TypeLike,
    ) -> Value:
        """Gives the size of one dimension.

        source: a tensor of unquantized, quantized or index
        position: a number of index
        result: a number of index
        (S1) 0 < rank(source)
        """
        return self._add(
            "tensor.dim",
            operands=[source, position],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def tensor_extract(
        self,
        source: Value,
        indices: Sequence[Value],
        *,
        result_type: TypeLike,
    ) -> Value:
        """Gives one element of a tensor as a bare number.

        source: a tensor of unquantized or index
        indices: any number, each a number of index
        result: a number of unquantized or index
        (S1) len(indices) == rank(source)
        (S2) element_type(result) == element_type(source)
        """
        return self._add(
            "tensor.extract",
            operands=[source, indices],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def tensor_from_elements(
        self,
        elements: Sequence[Value],
        *,
        result_type: TypeLike,
    ) -> Value:
        """Makes a tensor of bare numbers, in row-major order.

        elements: any number, each a number of unquantized or index
        result: a tensor of unquantized or index
        (S1) is_static(result) and size(result) == len(elements)
        (S2) all([element_type(each) == element_type(result) for each in elements])
        """
        return self._add(
            "tensor.from_elements",
            operands=[elements],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def tensor_cast(
        self,
        source: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Gives a tensor a type with more or fewer known sizes.

        source: a tensor of unquantized, quantized or index
        result: a tensor of unquantized, quantized or index
        (S1) type(result) = type(source)
        """
        return self._add(
            "tensor.cast",
            operands=[source],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def shape_shape_of(
        self,
        source: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Gives the sizes of a tensor's dimensions.

        source: a tensor of unquantized, quantized or index
        result: a tensor of index
        (S1) type(result) = tensor([rank(source)], index)
        """
        return self._add(
            "shape.shape_of",
            operands=[source],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def shape_const_shape(
        self,
        extents: ArrayLike,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Gives sizes that are written in the program.

        extents: dense elements
        result: a tensor of index
        (S1) rank(extents) == 1 and type(result) = type(extents) and is_identical(result, extents)
        """
        return self._add(
            "shape.const_shape",
            operands=[],
            attributes=[
                Attribute("shape", "elements", False, extents),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def shape_num_elements(
        self,
        sizes: Value,
        *,
        result_type: TypeLike,
    ) -> Value:
        """Multiplies the sizes of a shape.

        sizes: a tensor of index
        result: a number of index
        (S1) rank(sizes) == 1
        """
        return self._add(
            "shape.num_elements",
            operands=[sizes],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def shape_broadcast(
        self,
        shapes: Sequence[Value],
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Gives the shape that some shapes broadcast to, as in NumPy. The run fails if there is none.

        shapes: any number, each a tensor of index
        result: a tensor of index
        (S1) rank(shapes) == 1
        (S2) type(result) = tensor([common(flatten([[n] if ranks <= n else [] for n in ranks]))], index) when is_known(sum(ranks)) and (is_running or not is_defined(result))
        (S3) rank(result) == 1
        """
        return self._add(
            "shape.broadcast",
            operands=[shapes],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def shape_cstr_broadcastable(
        self,
        shapes: Sequence[Value],
        *,
        result_type: TypeLike,
    ) -> Value:
        """Fails the run unless some shapes broadcast together, and gives a witness of that.

        shapes: any number, each a tensor of index
        result: any value
        (S1) rank(shapes) == 1
        (S2) 2 <= len(shapes)
        """
        return self._add(
            "shape.cstr_broadcastable",
            operands=[shapes],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def shape_const_witness(
        self,
        passing: bool,
        *,
        result_type: TypeLike,
    ) -> Value:
        """Gives a witness. The run fails if it is false.

        passing: true or false
        result: any value
        """
        return self._add(
            "shape.const_witness",
            operands=[],
            attributes=[
                Attribute("passing", "bool", False, passing),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def shape_assuming(
        self,
        witness: Value,
        body: Region,
        *,
        result_types: Sequence[TypeLike] | None = None,
    ) -> Values:
        """Runs a body that counts on what a witness stands for.

        witness: any value
        body: a region
        results: any number, each any value
        (S1) len(input_types(body)) == 0 and type(results) = output_types(body)
        (S2) are_identical(results, output_types(body))
        """
        return self._add(
            "shape.assuming",
            operands=[witness],
            attributes=[
            ],
            regions=[body],
            result_types=result_types,
        )

    def cf_assert(
        self,
        condition: Value,
        msg: str,
        *,
        result_types: Sequence[TypeLike] | None = None,
    ) -> Values:
        """Fails the run with a message unless a bare boolean is true.

        condition: a number of boolean
        msg: a string
        """
        return self._add(
            "cf.assert",
            operands=[condition],
            attributes=[
                Attribute("msg", "string", False, msg),
            ],
            regions=[],
            result_types=result_types,
        )

    def builtin_unrealized_conversion_cast(
        self,
        inputs: Sequence[Value],
        *,
        result_types: Sequence[TypeLike],
    ) -> Values:
        """Gives values other types, as an unfinished pass leaves them. It runs where one value of integers becomes as many others, as between an `index` and a `tensor<i32>`.

        inputs: any number, each any value
        results: any number, each any value
        (S1) 0 < len(results)
        """
        return self._add(
            "builtin.unrealized_conversion_cast",
            operands=[inputs],
            attributes=[
            ],
            regions=[],
            result_types=result_types,
        )

    def sdy_constant(
        self,
        value: ArrayLike,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Gives a tensor written in the program. Shardy's passes put it in the place of `constant`.

        value: dense elements
        output: a tensor, not quantized per axis
        (S1) type(output) = type(value) and is_identical(output, value) when not (is_quantized(output) and is_static(output) and bits(value) == bits(output) and shape(value) == shape(output) and (is_signed(value) or element_type(value) == storage_type(output)))
        """
        return self._add(
            "sdy.constant",
            operands=[],
            attributes=[
                Attribute("value", "elements", False, value),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def sdy_sharding_constraint(
        self,
        input: Value,
        sharding: str,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Passes a value on, and tells a partitioner how it should be split.

        input: a tensor of usual, per_axis or index or token
        sharding: an attribute
        result: a tensor of usual, per_axis or index or token
        (S1) type(result) = type(input) and is_identical(result, input)
        (S2) sharded_ranks(sharding) == [rank(input) if is_tensor(input) else 0] or mesh_sizes(sharding) == [1] and sharded_ranks(sharding) == [0]
        """
        return self._add(
            "sdy.sharding_constraint",
            operands=[input],
            attributes=[
                Attribute("sharding", "any", False, sharding),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def sdy_reshard(
        self,
        input: Value,
        sharding: str,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Passes a value on, and tells a partitioner to split it anew.

        input: a tensor of usual, per_axis or index or token
        sharding: an attribute
        result: a tensor of usual, per_axis or index or token
        (S1) type(result) = type(input) and is_identical(result, input)
        (S2) sharded_ranks(sharding) == [rank(input) if is_tensor(input) else 0] or mesh_sizes(sharding) == [1] and sharded_ranks(sharding) == [0]
        """
        return self._add(
            "sdy.reshard",
            operands=[input],
            attributes=[
                Attribute("sharding", "any", False, sharding),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def sdy_propagation_barrier(
        self,
        input: Value,
        allowed_direction: int,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Passes a value on, and lets shardings spread through it one way at most.

        input: a tensor of usual, per_axis or index
        allowed_direction: an i32
        result: a tensor of usual, per_axis or index or token
        (S1) type(result) = type(input) and is_identical(result, input)
        (S2) 0 <= allowed_direction <= 2
        """
        return self._add(
            "sdy.propagation_barrier",
            operands=[input],
            attributes=[
                Attribute("allowed_direction", "int32", False, allowed_direction),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def sdy_manual_computation(
        self,
        tensors: Sequence[Value],
        in_shardings: str,
        out_shardings: str,
        manual_axes: str,
        body: Region,
        *,
        result_types: Sequence[TypeLike],
    ) -> Values:
        """Gives each device of a mesh its piece of the inputs, runs a body there, and joins the results.

        tensors: any number, each a tensor of usual or per_axis or token
        in_shardings: an attribute
        out_shardings: an attribute
        manual_axes: an attribute
        body: a region
        results: any number, each a tensor of usual or per_axis or token
        (S1) are_pieces(input_types(body), tensors, pieces(in_shardings, manual_axes))
        (S2) are_pieces(output_types(body), results, pieces(out_shardings, manual_axes))
        (S3) same(devices)
        (S4) devices == 1 or num_processes == 1 or devices == num_processes
        """
        return self._add(
            "sdy.manual_computation",
            operands=[tensors],
            attributes=[
                Attribute("in_shardings", "any", False, in_shardings),
                Attribute("out_shardings", "any", False, out_shardings),
                Attribute("manual_axes", "any", False, manual_axes),
            ],
            regions=[body],
            result_types=result_types,
        )

    def get_dimension_size(
        self,
        operand: Value,
        dimension: int,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Gives the size of one dimension.

        operand: a tensor of unquantized or quantized
        dimension: an i64
        result: a tensor of i32
        (C1) 0 <= dimension < rank(operand)
        (S1) type(result) = tensor([], i32)
        """
        return self._add(
            "stablehlo.get_dimension_size",
            operands=[operand],
            attributes=[
                Attribute("dimension", "int", False, dimension),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def set_dimension_size(
        self,
        operand: Value,
        size: Value,
        dimension: int,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Gives one dimension another size. Elements past the old size are zero.

        operand: a tensor, not quantized per axis
        size: a tensor of i32
        dimension: an i64
        result: a tensor, not quantized per axis
        (X2) rank(size) == 0
        (S1) 0 <= dimension < rank(operand)
        (S2) shape(result) = put(shape(operand), [dimension], [new_size]) and not is_running or 0 <= wanted
        (S3) element_type(result) = element_type(operand)
        """
        return self._add(
            "stablehlo.set_dimension_size",
            operands=[operand, size],
            attributes=[
                Attribute("dimension", "int", False, dimension),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def dynamic_iota(
        self,
        output_shape: Value,
        iota_dimension: int,
        *,
        result_type: TypeLike,
    ) -> Value:
        """Counts from zero along one dimension of a shape that an operand gives.

        output_shape: a tensor of integer
        iota_dimension: an i64
        result: a tensor of integer, float, complex or per_tensor
        result_type: an element type is enough, since the shape follows from the inputs
        (I1) rank(output_shape) == 1
        (C1) 0 <= iota_dimension < rank(result)
        (C2) rank(result) == size(output_shape) when is_given(output_shape)
        (S1) shape(result) = value(output_shape) and 0 <= value(output_shape) when size(output_shape) == rank(result)
        (U1) is_static(output_shape)
        """
        return self._add(
            "stablehlo.dynamic_iota",
            operands=[output_shape],
            attributes=[
                Attribute("iota_dimension", "int", False, iota_dimension),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def dynamic_broadcast_in_dim(
        self,
        operand: Value,
        output_dimensions: Value,
        broadcast_dimensions: Sequence[int],
        *,
        known_expanding_dimensions: Sequence[int] | None = None,
        known_nonexpanding_dimensions: Sequence[int] | None = None,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Repeats a tensor to fill a shape that an operand gives.

        operand: a tensor of unquantized or quantized
        output_dimensions: a tensor of integer
        broadcast_dimensions: an array<i64>
        known_expanding_dimensions: an array<i64> (optional)
        known_nonexpanding_dimensions: an array<i64> (optional)
        result: a tensor of unquantized or quantized
        (I2) rank(output_dimensions) == 1
        (C1) element_type(result) = baseline_element_type(operand) if is_per_axis(operand) else element_type(operand) when is_running or not (is_quantized(result) or is_quantized(operand))
        (C2) len(broadcast_dimensions) == rank(operand)
        (C3) 0 <= broadcast_dimensions < rank(result)
        (C4) is_unique(broadcast_dimensions)
        (C5) all([n == 1 or n == m for n, m in zip(shape(operand), dim(result, broadcast_dimensions))])
        (C6) quantization_dimension(result) == broadcast_dimensions[axis] and (dim(operand, axis) != 1 or scales(result) == scales(operand)[0] and zero_points(result) == zero_points(operand)[0]) when is_per_axis(result)
        (C7) size(output_dimensions) == rank(result) when is_given(output_dimensions)
        (C8) is_unique([*known_expanding_dimensions, *known_nonexpanding_dimensions])
        (C9) 0 <= known_expanding_dimensions < rank(operand)
        (C10) 0 <= known_nonexpanding_dimensions < rank(operand)
        (S1) shape(result) = value(output_dimensions) and 0 <= value(output_dimensions) when size(output_dimensions) == rank(result)
        (U1) is_static(output_dimensions)
        (U2) all([n == 1 or n == m for n, m in zip(shape(operand), value(output_dimensions)[broadcast_dimensions])]) when is_static(operand) and is_given(output_dimensions) and size(output_dimensions) == rank(result)
        """
        return self._add(
            "stablehlo.dynamic_broadcast_in_dim",
            operands=[operand, output_dimensions],
            attributes=[
                Attribute("broadcast_dimensions", "ints", False, broadcast_dimensions),
                Attribute("known_expanding_dimensions", "ints", False, known_expanding_dimensions),
                Attribute("known_nonexpanding_dimensions", "ints", False, known_nonexpanding_dimensions),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def dynamic_reshape(
        self,
        operand: Value,
        output_shape: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Gives the same elements, in the same order, a shape that an operand gives.

        operand: a tensor of unquantized or quantized
        output_shape: a tensor of integer
        result: a tensor of unquantized or quantized
        (I2) rank(output_shape) == 1
        (C1) element_type(result) = baseline_element_type(operand) if is_per_axis(operand) else element_type(operand) and not is_per_axis(operand) or scales(result) == scales(operand) and zero_points(result) == zero_points(operand) when is_running or is_per_axis(result) == is_per_axis(operand) and is_per_tensor(result) == is_per_tensor(operand)
        (C2) size(operand) == size(result)
        (C3) product(shape(operand)[:old_axis]) == product(shape(result)[:new_axis]) and dim(operand, old_axis) == dim(result, new_axis) when is_per_axis(operand) and is_per_axis(result)
        (C4) size(output_shape) == rank(result)
        (S1) shape(result) = value(output_shape) and 0 <= value(output_shape) when is_static(output_shape)
        (U1) is_static(output_shape)
        (U2) size(operand) == product(value(output_shape)) when is_static(operand) and is_given(output_shape)
        """
        return self._add(
            "stablehlo.dynamic_reshape",
            operands=[operand, output_shape],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def slice(
        self,
        operand: Value,
        start_indices: Sequence[int],
        limit_indices: Sequence[int],
        strides: Sequence[int],
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Takes a strided box out of a tensor.

        operand: a tensor, not quantized per axis
        start_indices: an array<i64>
        limit_indices: an array<i64>
        strides: an array<i64>
        result: a tensor, not quantized per axis
        (C1) element_type(result) = element_type(operand)
        (C2) len(start_indices) == len(limit_indices) == len(strides) == rank(operand)
        (C3) 0 <= start_indices <= limit_indices <= shape(operand)
        (C4) 0 < strides
        (C5) shape(result) = ceil_div(limit_indices - start_indices, strides)
        """
        return self._add(
            "stablehlo.slice",
            operands=[operand],
            attributes=[
                Attribute("start_indices", "ints", False, start_indices),
                Attribute("limit_indices", "ints", False, limit_indices),
                Attribute("strides", "ints", False, strides),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def real_dynamic_slice(
        self,
        operand: Value,
        start_indices: Value,
        limit_indices: Value,
        strides: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Takes a strided box whose corners and strides are operands. Not in the specification.

        operand: a tensor, not quantized per axis
        start_indices: a tensor of integer or index
        limit_indices: a tensor of integer or index
        strides: a tensor of integer or index
        result: a tensor, not quantized per axis
        (S1) element_type(result) = element_type(operand)
        (S2) is_identical(start_indices, limit_indices) and is_identical(start_indices, strides)
        (S3) shape(start_indices) == [rank(operand)] and is_static(start_indices)
        (S4) 0 <= value(start_indices) <= value(limit_indices) <= shape(operand) when is_running
        (S5) 0 < value(strides) when is_running
        (S6) shape(result) = ceil_div(value(limit_indices) - value(start_indices), value(strides)) when is_running
        """
        return self._add(
            "stablehlo.real_dynamic_slice",
            operands=[operand, start_indices, limit_indices, strides],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def dynamic_slice(
        self,
        operand: Value,
        start_indices: Sequence[Value],
        slice_sizes: Sequence[int],
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Takes a box of a fixed size at a computed corner, which is clamped to keep it inside.

        operand: a tensor, not quantized per axis
        start_indices: any number, each a tensor of integer
        slice_sizes: an array<i64>
        result: a tensor, not quantized per axis
        (I2) rank(start_indices) == 0
        (C1) element_type(result) = element_type(operand)
        (C2) len(start_indices) == len(slice_sizes) == rank(operand)
        (C3) same(type(start_indices))
        (C4) 0 <= slice_sizes <= shape(operand)
        (C5) shape(result) = slice_sizes
        """
        return self._add(
            "stablehlo.dynamic_slice",
            operands=[operand, start_indices],
            attributes=[
                Attribute("slice_sizes", "ints", False, slice_sizes),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def dynamic_update_slice(
        self,
        operand: Value,
        update: Value,
        start_indices: Sequence[Value],
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Overwrites a box at a computed corner, which is clamped to keep it inside.

        operand: a tensor, not quantized per axis
        update: a tensor, not quantized per axis
        start_indices: any number, each a tensor of integer
        result: a tensor, not quantized per axis
        (I3) rank(start_indices) == 0
        (C1) type(result) = type(operand)
        (C2) element_type(update) == element_type(operand)
        (C3) rank(update) == rank(operand)
        (C4) len(start_indices) == rank(operand)
        (C5) same(type(start_indices))
        (C6) shape(update) <= shape(operand)
        """
        return self._add(
            "stablehlo.dynamic_update_slice",
            operands=[operand, update, start_indices],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def pad(
        self,
        operand: Value,
        padding_value: Value,
        edge_padding_low: Sequence[int],
        edge_padding_high: Sequence[int],
        interior_padding: Sequence[int],
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Puts a value around and between the elements; a negative amount at an edge cuts.

        operand: a tensor, not quantized per axis
        padding_value: a tensor, not quantized per axis
        edge_padding_low: an array<i64>
        edge_padding_high: an array<i64>
        interior_padding: an array<i64>
        result: a tensor, not quantized per axis
        (I2) rank(padding_value) == 0
        (C1) element_type(padding_value) == element_type(operand) and element_type(result) = element_type(operand)
        (C2) len(edge_padding_low) == len(edge_padding_high) == len(interior_padding) == rank(operand)
        (C3) 0 <= interior_padding
        (C4) shape(result) = pad_size(shape(operand), edge_padding_low + edge_padding_high, interior_padding)
        """
        return self._add(
            "stablehlo.pad",
            operands=[operand, padding_value],
            attributes=[
                Attribute("edge_padding_low", "ints", False, edge_padding_low),
                Attribute("edge_padding_high", "ints", False, edge_padding_high),
                Attribute("interior_padding", "ints", False, interior_padding),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def dynamic_pad(
        self,
        operand: Value,
        padding_value: Value,
        edge_padding_low: Value,
        edge_padding_high: Value,
        interior_padding: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Pads by amounts that are operands.

        operand: a tensor, not quantized per axis
        padding_value: a tensor, not quantized per axis
        edge_padding_low: a tensor of integer
        edge_padding_high: a tensor of integer
        interior_padding: a tensor of integer
        result: a tensor, not quantized per axis
        (I2) rank(padding_value) == 0
        (I3) rank(edge_padding_low) == 1
        (I4) rank(edge_padding_high) == 1
        (I5) rank(interior_padding) == 1
        (C1) element_type(padding_value) == element_type(operand) and element_type(result) = element_type(operand)
        (C2) size(edge_padding_low) == size(edge_padding_high) == size(interior_padding) == rank(operand)
        (C3) 0 <= value(interior_padding)
        (C4) shape(result) = pad_size(shape(operand), value(edge_padding_low) + value(edge_padding_high), value(interior_padding))
        (U1) is_static(edge_padding_low) and is_identical(edge_padding_low, edge_padding_high) and is_identical(edge_padding_low, interior_padding)
        """
        return self._add(
            "stablehlo.dynamic_pad",
            operands=[operand, padding_value, edge_padding_low, edge_padding_high, interior_padding],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def sort(
        self,
        inputs: Sequence[Value],
        comparator: Region,
        *,
        dimension: int | None = None,
        is_stable: bool | None = None,
        result_types: Sequence[TypeLike] | None = None,
    ) -> Values:
        """Sorts the inputs together along one dimension. It is stable, whatever `is_stable` says.

        inputs: any number, each a tensor, not quantized per axis
        dimension: an i64 (optional)
        is_stable: true or false (optional)
        comparator: a region
        results: any number, each a tensor, not quantized per axis
        (C1) 0 < len(inputs)
        (C2) baseline_type(results) = type(inputs)
        (C3) same([*shape(inputs), *shape(results)])
        (C4) 0 - rank(inputs[0]) <= dimension < rank(inputs[0])
        (C5) is_predicate(comparator, 2 * len(inputs)) and element_type(input_types(comparator)) == compared
        """
        return self._add(
            "stablehlo.sort",
            operands=[inputs],
            attributes=[
                Attribute("dimension", "int", False, dimension),
                Attribute("is_stable", "bool", False, is_stable),
            ],
            regions=[comparator],
            result_types=result_types,
        )

    def chlo_top_k(
        self,
        operand: Value,
        k: int,
        *,
        is_stable: bool | None = None,
        result_types: Sequence[TypeLike] | None = None,
    ) -> Values:
        """Gives the `k` greatest elements along the last dimension, in total order, and their positions. Of equals, the earlier comes first.

        operand: a tensor of unquantized or quantized
        k: an i64
        is_stable: true or false (optional)
        values: a tensor of unquantized or quantized
        indices: a tensor of unquantized or quantized
        (S1) 0 < rank(operand)
        (S2) 0 <= k <= shape(operand)[-1]
        (S3) type(values) = tensor(kept, element_type(operand))
        (S4) type(indices) = tensor(kept, i32)
        """
        return self._add(
            "chlo.top_k",
            operands=[operand],
            attributes=[
                Attribute("k", "int", False, k),
                Attribute("is_stable", "bool", False, is_stable),
            ],
            regions=[],
            result_types=result_types,
        )

    def exponential(
        self,
        operand: Value,
        *,
        result_accuracy: str | None = None,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Raises e to each element.

        operand: a tensor of float, complex or per_tensor
        result_accuracy: a whole #stablehlo.result_accuracy (optional)
        result: a tensor of float, complex or per_tensor
        (C1) baseline_type(result) = baseline_type(operand)
        (U1) 0 <= tolerances when is_present(result_accuracy)
        (U2) result_accuracy.mode == TOLERANCE or tolerances == 0 when is_present(result_accuracy)
        """
        return self._add(
            "stablehlo.exponential",
            operands=[operand],
            attributes=[
                Attribute("result_accuracy", "struct", False, result_accuracy),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def exponential_minus_one(
        self,
        operand: Value,
        *,
        result_accuracy: str | None = None,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Raises e to each element and subtracts 1, without losing digits near 0.

        operand: a tensor of float, complex or per_tensor
        result_accuracy: a whole #stablehlo.result_accuracy (optional)
        result: a tensor of float, complex or per_tensor
        (C1) baseline_type(result) = baseline_type(operand)
        (U1) 0 <= tolerances when is_present(result_accuracy)
        (U2) result_accuracy.mode == TOLERANCE or tolerances == 0 when is_present(result_accuracy)
        """
        return self._add(
            "stablehlo.exponential_minus_one",
            operands=[operand],
            attributes=[
                Attribute("result_accuracy", "struct", False, result_accuracy),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def exp2(
        self,
        operand: Value,
        *,
        result_accuracy: str | None = None,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Raises 2 to each element.

        operand: a tensor of float, complex or per_tensor
        result_accuracy: a whole #stablehlo.result_accuracy (optional)
        result: a tensor of float, complex or per_tensor
        (C1) baseline_type(result) = baseline_type(operand)
        (U1) 0 <= tolerances when is_present(result_accuracy)
        (U2) result_accuracy.mode == TOLERANCE or tolerances == 0 when is_present(result_accuracy)
        """
        return self._add(
            "stablehlo.exp2",
            operands=[operand],
            attributes=[
                Attribute("result_accuracy", "struct", False, result_accuracy),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def log(
        self,
        operand: Value,
        *,
        result_accuracy: str | None = None,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Takes the natural logarithm.

        operand: a tensor of float, complex or per_tensor
        result_accuracy: a whole #stablehlo.result_accuracy (optional)
        result: a tensor of float, complex or per_tensor
        (C1) baseline_type(result) = baseline_type(operand)
        (U1) 0 <= tolerances when is_present(result_accuracy)
        (U2) result_accuracy.mode == TOLERANCE or tolerances == 0 when is_present(result_accuracy)
        """
        return self._add(
            "stablehlo.log",
            operands=[operand],
            attributes=[
                Attribute("result_accuracy", "struct", False, result_accuracy),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def log_plus_one(
        self,
        operand: Value,
        *,
        result_accuracy: str | None = None,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Takes the natural logarithm of 1 more than each element, without losing digits near 0.

        operand: a tensor of float, complex or per_tensor
        result_accuracy: a whole #stablehlo.result_accuracy (optional)
        result: a tensor of float, complex or per_tensor
        (C1) baseline_type(result) = baseline_type(operand)
        (U1) 0 <= tolerances when is_present(result_accuracy)
        (U2) result_accuracy.mode == TOLERANCE or tolerances == 0 when is_present(result_accuracy)
        """
        return self._add(
            "stablehlo.log_plus_one",
            operands=[operand],
            attributes=[
                Attribute("result_accuracy", "struct", False, result_accuracy),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def log2(
        self,
        operand: Value,
        *,
        result_accuracy: str | None = None,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Takes the logarithm to base 2.

        operand: a tensor of float, complex or per_tensor
        result_accuracy: a whole #stablehlo.result_accuracy (optional)
        result: a tensor of float, complex or per_tensor
        (C1) baseline_type(result) = baseline_type(operand)
        (U1) 0 <= tolerances when is_present(result_accuracy)
        (U2) result_accuracy.mode == TOLERANCE or tolerances == 0 when is_present(result_accuracy)
        """
        return self._add(
            "stablehlo.log2",
            operands=[operand],
            attributes=[
                Attribute("result_accuracy", "struct", False, result_accuracy),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def logistic(
        self,
        operand: Value,
        *,
        result_accuracy: str | None = None,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Computes the sigmoid, 1 / (1 + exp(-x)).

        operand: a tensor of float, complex or per_tensor
        result_accuracy: a whole #stablehlo.result_accuracy (optional)
        result: a tensor of float, complex or per_tensor
        (C1) baseline_type(result) = baseline_type(operand)
        (U1) 0 <= tolerances when is_present(result_accuracy)
        (U2) result_accuracy.mode == TOLERANCE or tolerances == 0 when is_present(result_accuracy)
        """
        return self._add(
            "stablehlo.logistic",
            operands=[operand],
            attributes=[
                Attribute("result_accuracy", "struct", False, result_accuracy),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def sqrt(
        self,
        operand: Value,
        *,
        result_accuracy: str | None = None,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Takes the square root.

        operand: a tensor of float, complex or per_tensor
        result_accuracy: a whole #stablehlo.result_accuracy (optional)
        result: a tensor of float, complex or per_tensor
        (C1) baseline_type(result) = baseline_type(operand)
        (U1) 0 <= tolerances when is_present(result_accuracy)
        (U2) result_accuracy.mode == TOLERANCE or tolerances == 0 when is_present(result_accuracy)
        """
        return self._add(
            "stablehlo.sqrt",
            operands=[operand],
            attributes=[
                Attribute("result_accuracy", "struct", False, result_accuracy),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def rsqrt(
        self,
        operand: Value,
        *,
        result_accuracy: str | None = None,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Takes the reciprocal of the square root.

        operand: a tensor of float, complex or per_tensor
        result_accuracy: a whole #stablehlo.result_accuracy (optional)
        result: a tensor of float, complex or per_tensor
        (C1) baseline_type(result) = baseline_type(operand)
        (U1) 0 <= tolerances when is_present(result_accuracy)
        (U2) result_accuracy.mode == TOLERANCE or tolerances == 0 when is_present(result_accuracy)
        """
        return self._add(
            "stablehlo.rsqrt",
            operands=[operand],
            attributes=[
                Attribute("result_accuracy", "struct", False, result_accuracy),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def cbrt(
        self,
        operand: Value,
        *,
        result_accuracy: str | None = None,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Takes the cube root.

        operand: a tensor of float, complex or per_tensor
        result_accuracy: a whole #stablehlo.result_accuracy (optional)
        result: a tensor of float, complex or per_tensor
        (C1) baseline_type(result) = baseline_type(operand)
        (U1) 0 <= tolerances when is_present(result_accuracy)
        (U2) result_accuracy.mode == TOLERANCE or tolerances == 0 when is_present(result_accuracy)
        """
        return self._add(
            "stablehlo.cbrt",
            operands=[operand],
            attributes=[
                Attribute("result_accuracy", "struct", False, result_accuracy),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def sine(
        self,
        operand: Value,
        *,
        result_accuracy: str | None = None,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Takes the sine of an angle in radians.

        operand: a tensor of float, complex or per_tensor
        result_accuracy: a whole #stablehlo.result_accuracy (optional)
        result: a tensor of float, complex or per_tensor
        (C1) baseline_type(result) = baseline_type(operand)
        (U1) 0 <= tolerances when is_present(result_accuracy)
        (U2) result_accuracy.mode == TOLERANCE or tolerances == 0 when is_present(result_accuracy)
        """
        return self._add(
            "stablehlo.sine",
            operands=[operand],
            attributes=[
                Attribute("result_accuracy", "struct", False, result_accuracy),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def cosine(
        self,
        operand: Value,
        *,
        result_accuracy: str | None = None,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Takes the cosine of an angle in radians.

        operand: a tensor of float, complex or per_tensor
        result_accuracy: a whole #stablehlo.result_accuracy (optional)
        result: a tensor of float, complex or per_tensor
        (C1) baseline_type(result) = baseline_type(operand)
        (U1) 0 <= tolerances when is_present(result_accuracy)
        (U2) result_accuracy.mode == TOLERANCE or tolerances == 0 when is_present(result_accuracy)
        """
        return self._add(
            "stablehlo.cosine",
            operands=[operand],
            attributes=[
                Attribute("result_accuracy", "struct", False, result_accuracy),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def tan(
        self,
        operand: Value,
        *,
        result_accuracy: str | None = None,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Takes the tangent of an angle in radians.

        operand: a tensor of float, complex or per_tensor
        result_accuracy: a whole #stablehlo.result_accuracy (optional)
        result: a tensor of float, complex or per_tensor
        (C1) baseline_type(result) = baseline_type(operand)
        (U1) 0 <= tolerances when is_present(result_accuracy)
        (U2) result_accuracy.mode == TOLERANCE or tolerances == 0 when is_present(result_accuracy)
        """
        return self._add(
            "stablehlo.tan",
            operands=[operand],
            attributes=[
                Attribute("result_accuracy", "struct", False, result_accuracy),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def tanh(
        self,
        operand: Value,
        *,
        result_accuracy: str | None = None,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Takes the hyperbolic tangent.

        operand: a tensor of float, complex or per_tensor
        result_accuracy: a whole #stablehlo.result_accuracy (optional)
        result: a tensor of float, complex or per_tensor
        (C1) baseline_type(result) = baseline_type(operand)
        (U1) 0 <= tolerances when is_present(result_accuracy)
        (U2) result_accuracy.mode == TOLERANCE or tolerances == 0 when is_present(result_accuracy)
        """
        return self._add(
            "stablehlo.tanh",
            operands=[operand],
            attributes=[
                Attribute("result_accuracy", "struct", False, result_accuracy),
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def atan2(
        self,
        lhs: Value,
        rhs: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Finds the angle of the point whose y is the first operand and whose x is the second.

        lhs: a tensor of float, complex or per_tensor
        rhs: a tensor of float, complex or per_tensor
        result: a tensor of float, complex or per_tensor
        (C1) baseline_type(result) = common(baseline_type([lhs, rhs]))
        """
        return self._add(
            "stablehlo.atan2",
            operands=[lhs, rhs],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]

    def power(
        self,
        lhs: Value,
        rhs: Value,
        *,
        result_type: TypeLike | None = None,
    ) -> Value:
        """Raises the first operand to the second.

        lhs: a tensor of integer, float, complex or per_tensor
        rhs: a tensor of integer, float, complex or per_tensor
        result: a tensor of integer, float, complex or per_tensor
        (C1) baseline_type(result) = common(baseline_type([lhs, rhs]))
        """
        return self._add(
            "stablehlo.power",
            operands=[lhs, rhs],
            attributes=[
            ],
            regions=[],
            result_types=[result_type],
        )[0]
