"""Programs for a process grid, and the specification's meaning of its groups in NumPy."""

import numpy as np

ELEMENTS = {"float32": "f32", "float16": "f16", "int32": "i32", "int8": "i8", "bool": "i1"}


def type_of(array):
    return f"tensor<{''.join(f'{size}x' for size in array.shape)}{ELEMENTS[array.dtype.name]}>"


def matrix(rows):
    return f"dense<{rows or ''}> : tensor<{len(rows)}x{len(rows[0]) if rows else 0}xi64>"


def channel(number, kind=1):
    return f"channel_handle = #stablehlo.channel_handle<handle = {number}, type = {kind}>"


def body(op, element):
    """`horner` is neither associative nor commutative, so it shows the order of a fold."""
    scalar = f"tensor<{element}>"
    lines = f"%c = stablehlo.{op} %a, %b : {scalar}"
    if op == "horner":
        lines = f"%d = stablehlo.add %a, %a : {scalar}  %c = stablehlo.add %d, %b : {scalar}"
    return f"({{ ^bb0(%a: {scalar}, %b: {scalar}): {lines}  stablehlo.return %c : {scalar} }})"


def process_groups(strategy, rows, replicas, partitions):
    """Lists of process numbers."""
    number = np.arange(replicas * partitions).reshape(replicas, partitions)
    rows = [[each for each in row if each >= 0] for row in rows]
    if strategy == "cross_replica":
        return [list(number[row, p]) for row in rows for p in range(partitions)]
    if strategy == "cross_partition":
        return [list(number[r, row]) for row in rows for r in range(replicas)]
    if strategy == "cross_replica_and_partition":
        return [list(number[row].T.flat) for row in rows]
    return rows


def strategy_attributes(strategy):
    flag = ", use_global_device_ids" if strategy == "flattened_ids" else ""
    return channel(int(strategy != "cross_replica")) + flag


def by_replica(*branches, after=""):
    """Replica i runs branch i, and those past the last run the last."""
    regions = ", ".join(f"{{ {each}\n stablehlo.return %x : tensor<4xf32> }}" for each in branches)
    return f"""func.func @main() -> tensor<4xf32> {{
      %x = stablehlo.constant dense<1.0> : tensor<4xf32>
      %token = stablehlo.after_all : !stablehlo.token
      %id = stablehlo.replica_id : tensor<ui32>
      %index = stablehlo.convert %id : (tensor<ui32>) -> tensor<i32>
      %y = "stablehlo.case"(%index) ({regions}) : (tensor<i32>) -> tensor<4xf32>
      {after}
      return %y : tensor<4xf32>
    }}"""
