"""Programs that compute their sizes with MLIR's arith, tensor and shape dialects, as torch-mlir's do."""

import numpy as np
import pytest
from elements import on_both_paths

# Adds a row to each of the rows but the first, and gives them in pairs, with their number.
PROGRAM = """func.func @main(%x: tensor<?x4xf32>, %row: tensor<?xf32>) -> (tensor<?x2xf32>, tensor<i32>) {
  %c0 = arith.constant 0 : index
  %one = arith.constant 1 : i64
  %two = arith.constant 2 : i64
  %four = arith.constant 4 : i64
  %rows = tensor.dim %x, %c0 : tensor<?x4xf32>
  %n = arith.index_cast %rows : index to i64
  %some = arith.cmpi sgt, %n, %one : i64
  cf.assert %some, "needs two rows"
  %start = arith.constant dense<[1, 0]> : tensor<2xi64>
  %step = arith.constant dense<1> : tensor<2xi64>
  %end = tensor.from_elements %n, %four : tensor<2xi64>
  %rest = stablehlo.real_dynamic_slice %x, %start, %end, %step
      : (tensor<?x4xf32>, tensor<2xi64>, tensor<2xi64>, tensor<2xi64>) -> tensor<?x4xf32>
  %a = shape.shape_of %rest : tensor<?x4xf32> -> tensor<2xindex>
  %b = shape.shape_of %row : tensor<?xf32> -> tensor<1xindex>
  %fits = shape.cstr_broadcastable %a, %b : tensor<2xindex>, tensor<1xindex>
  %sum = shape.assuming %fits -> (tensor<?x4xf32>) {
    %both = shape.broadcast %a, %b : tensor<2xindex>, tensor<1xindex> -> tensor<2xindex>
    %wide = stablehlo.dynamic_broadcast_in_dim %row, %both, dims = [1] : (tensor<?xf32>, tensor<2xindex>) -> tensor<?x4xf32>
    %added = stablehlo.add %rest, %wide : tensor<?x4xf32>
    shape.assuming_yield %added : tensor<?x4xf32>
  }
  %all = shape.num_elements %a : tensor<2xindex> -> index
  %count = arith.index_cast %all : index to i64
  %pairs = arith.divui %count, %two : i64
  %most = arith.muli %pairs, %one overflow<nsw> : i64
  %chosen = arith.select %some, %most, %one : i64
  %sizes = tensor.from_elements %chosen, %two : tensor<2xi64>
  %y = stablehlo.dynamic_reshape %sum, %sizes : (tensor<?x4xf32>, tensor<2xi64>) -> tensor<?x2xf32>
  %narrow = arith.trunci %pairs : i64 to i32
  %number = builtin.unrealized_conversion_cast %narrow : i32 to tensor<i32>
  return %y, %number : tensor<?x2xf32>, tensor<i32> }"""


@on_both_paths
@pytest.mark.parametrize(("rows", "columns"), [(2, 4), (5, 1)])
def test_a_dynamic_batch(run_program, rows, columns, flags):
    x, row = np.arange(4 * rows, dtype="f4").reshape(rows, 4), np.arange(columns, dtype="f4") + 7
    y, count = run_program(PROGRAM, x, row, flags=flags)
    np.testing.assert_array_equal(y, (x[1:] + row).reshape(-1, 2))
    assert count == len(y)


@on_both_paths
@pytest.mark.parametrize(
    ("rows", "columns", "message"), [(1, 4, "needs two rows"), (3, 3, "do not broadcast")]
)
def test_a_check_of_sizes_fails_the_run(tablehlo, tmp_path, rows, columns, message, flags):
    np.save(tmp_path / "x.npy", np.zeros((rows, 4), "f4"))
    np.save(tmp_path / "row.npy", np.zeros(columns, "f4"))
    inputs = ["--input", tmp_path / "x.npy", "--input", tmp_path / "row.npy"]
    done = tablehlo("run", "-", *inputs, *flags, text=PROGRAM)
    assert done.returncode == 1 and message in done.stderr, done.stderr


def test_known_sizes_leave_only_stablehlo(tablehlo):
    types = ["--arg-type", "tensor<3x4xf32>", "--arg-type", "tensor<4xf32>"]
    done = tablehlo("infer", "-", *types, text=PROGRAM)
    assert "tensor<4x2xf32>" in done.stdout, done.stderr
    assert not any(mark in done.stdout for mark in ("?", " shape.", "arith.", "tensor.", "cf."))


@pytest.mark.parametrize("form", [[], ["--generic"]])
def test_printing_reads_back(tablehlo, form):
    printed = tablehlo("print", "-", *form, text=PROGRAM).stdout
    assert (
        tablehlo("print", "-", text=printed).stdout
        == tablehlo("print", "-", text=PROGRAM).stdout
        != ""
    )


@on_both_paths
@pytest.mark.parametrize(("position", "status"), [(1, 0), (2, 1), (-1, 1)])
def test_a_position_that_only_the_run_knows(tablehlo, tmp_path, position, status, flags):
    text = """func.func @main(%at: tensor<i64>) -> tensor<1xf32> {
      %number = tensor.extract %at[] : tensor<i64>
      %i = arith.index_cast %number : i64 to index
      %values = stablehlo.constant dense<[1.5, 2.5]> : tensor<2xf32>
      %one = tensor.extract %values[%i] : tensor<2xf32>
      %y = tensor.from_elements %one : tensor<1xf32>
      return %y : tensor<1xf32> }"""
    np.save(tmp_path / "at.npy", np.int64(position))
    done = tablehlo("run", "-", "--input", tmp_path / "at.npy", *flags, text=text)
    assert (done.returncode, "2.5" in done.stdout) == (status, not status), done.stderr


@pytest.mark.parametrize(
    "op",
    [
        "%0 = arith.addi %v, %v : vector<2xi32>",
        "%0 = shape.shape_of %u : tensor<*xf32> -> tensor<?xindex>",
        "%0 = chlo.erf %u : tensor<*xf32> -> tensor<*xf32>",
        "stablehlo.custom_call @f(%u) : (tensor<*xf32>) -> ()",
    ],
)
def test_types_that_are_valid_but_not_handled(tablehlo, op):
    done = tablehlo(
        "verify", "-", text=f"func.func @f(%v: vector<2xi32>, %u: tensor<*xf32>) {{ {op} return }}"
    )
    assert done.returncode == 3, done.stderr


@on_both_paths
def test_one_operand_may_be_refined_before_the_other(run_program, flags):
    """MLIR wants the very same type for both, so refining just one must not break the op."""
    text = """func.func @main(%x: tensor<?xi32>, %n: tensor<1xi32>) -> (tensor<?xi32>, tensor<?xi1>) {
      %y = stablehlo.dynamic_iota %n, dim = 0 : (tensor<1xi32>) -> tensor<?xi32>
      %sum = arith.addi %y, %x : tensor<?xi32>
      %at = arith.index_cast %x : tensor<?xi32> to tensor<?xindex>
      %back = arith.index_cast %at : tensor<?xindex> to tensor<?xi32>
      %less = arith.cmpi slt, %x, %y : tensor<?xi32>
      %chosen = arith.select %less, %back, %sum : tensor<?xi1>, tensor<?xi32>
      return %chosen, %less : tensor<?xi32>, tensor<?xi1> }"""
    chosen, less = run_program(text, np.int32([5, -1, 7]), np.int32([3]), flags=flags)
    assert (chosen.tolist(), less.tolist()) == ([5, -1, 9], [False, True, False])
