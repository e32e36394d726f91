"""Grids of processes, on threads and under real MPI."""

import os
import signal
import subprocess
import time
from functools import reduce
from pathlib import Path

import numpy as np
import pytest
from conftest import BINARY, ROOT
from grid_programs import (
    ELEMENTS,
    body,
    by_replica,
    channel,
    matrix,
    process_groups,
    strategy_attributes,
    type_of,
)

TIME_LIMIT = 60
# Open MPI's names: any user, more ranks than cores, and this machine alone.
MPI_SETTINGS = {
    "OMPI_ALLOW_RUN_AS_ROOT": "1",
    "OMPI_ALLOW_RUN_AS_ROOT_CONFIRM": "1",
    "OMPI_MCA_rmaps_base_oversubscribe": "1",
    "OMPI_MCA_pml": "ob1",
    "OMPI_MCA_btl": "self,vader",
    "OMPI_MCA_oob_tcp_if_include": "lo",
}
FOLDS = {
    "add": np.add,
    "multiply": np.multiply,
    "maximum": np.maximum,
    "minimum": np.minimum,
    "xor": np.bitwise_xor,
    "or": np.bitwise_or,
    "subtract": np.subtract,
    "horner": lambda a, b: a + a + b,
}


class Grid:
    def __init__(self, transport, folder):
        self.transport, self.folder = transport, folder

    def start(self, text, inputs=(), flags=(), processes=4, grace_seconds=0):
        (self.folder / "program.mlir").write_text(text)
        command = [BINARY, "run", self.folder / "program.mlir", *flags]
        command += ["--output-dir", self.folder / "out"]
        for index, array in enumerate(inputs):
            np.save(self.folder / f"input_{index}.npy", array)
            command += ["--input", self.folder / f"input_{index}.npy"]
        if self.transport == "mpi":
            command = ["mpirun", "-n", processes, *command, "--mpi"]
        settings = MPI_SETTINGS | {"OMPI_MCA_odls_base_sigkill_timeout": str(grace_seconds)}
        return subprocess.Popen(
            list(map(str, command)), env=os.environ | settings, stderr=subprocess.PIPE, text=True
        )

    @staticmethod
    def finish(job):
        try:
            errors = job.communicate(timeout=TIME_LIMIT)[1]
        finally:
            job.terminate()
        return job.returncode, errors

    def run(self, *arguments, **options):
        status, errors = self.finish(self.start(*arguments, **options))
        assert status == 0, errors
        count = len(list((self.folder / "out").iterdir()))
        return [np.load(self.folder / "out" / f"output_{index}.npy") for index in range(count)]


@pytest.fixture(params=["threads", "mpi"])
def grid(request, tmp_path):
    return Grid(request.param, tmp_path)


class Collectives:
    """Builds one program of many collectives, and what each process must get from each."""

    def __init__(self, replicas, partitions):
        self.shape, self.rng = (replicas, partitions), np.random.default_rng(0)
        self.lines, self.inputs, self.expected = [], [], []

    def add(self, op, strategy, rows, operand, meaning, attributes="", fold=None, written=None):
        shape, dtype = operand
        count = self.shape[0] * self.shape[1]
        values = [np.asarray(self.rng.integers(-3, 4, shape)).astype(dtype) for _ in range(count)]
        results = [np.zeros_like(value) for value in values]
        for group in process_groups(strategy, rows, *self.shape):
            for process, result in zip(group, meaning([values[p] for p in group]), strict=True):
                results[process] = results[process] if result is None else np.asarray(result)
        key = "source_target_pairs" if op == "collective_permute" else "replica_groups"
        number = len(self.lines)
        self.lines.append(
            f'%out{number} = "stablehlo.{op}"(%in{number}) {body(fold, ELEMENTS[dtype]) if fold else ""}'
            f" {{{attributes}{key} = {written or matrix(rows)}, {strategy_attributes(strategy)}}}"
            f" : ({type_of(values[0])}) -> {type_of(results[0])}"
        )
        self.inputs.append(values)
        self.expected.append(results)

    def all_gather(self, strategy, rows, shape, axis, written=None):
        def meaning(values):
            return [np.concatenate(values, axis)] * len(values)

        attributes = f"all_gather_dim = {axis} : i64, "
        self.add("all_gather", strategy, rows, (shape, "int8"), meaning, attributes, None, written)

    def folds(self, strategy, rows, fold, dtype):
        def total(values):
            return reduce(FOLDS[fold], values)

        for shape in [(), (0,), (7,), (2, 12)]:
            operand = (shape, dtype)
            self.add("all_reduce", strategy, rows, operand, lambda v: [total(v)] * len(v), "", fold)
        self.add(
            "reduce_scatter",
            strategy,
            rows,
            ((2, 12), dtype),
            lambda values: np.split(total(values), len(values), 1),
            "scatter_dimension = 1 : i64, ",
            fold,
        )
        if strategy != "cross_replica_and_partition":
            self.add(
                "collective_reduce",
                strategy,
                rows,
                ((5,), dtype),
                lambda values: [total(values)] + [None] * (len(values) - 1),
                "",
                fold,
            )

    def all_to_all(self, strategy, rows, split, concat):
        def meaning(values):
            parts = [np.split(value, len(values), split) for value in values]
            return [np.concatenate(dealt, concat) for dealt in zip(*parts, strict=True)]

        attributes = (
            f"split_dimension = {split} : i64, concat_dimension = {concat} : i64, "
            f"split_count = {len(rows[0])} : i64, "
        )
        self.add("all_to_all", strategy, rows, ((6, 12), "float16"), meaning, attributes)

    def check(self, grid, flags=()):
        arguments = ", ".join(f"%in{n}: {type_of(each[0])}" for n, each in enumerate(self.inputs))
        types = ", ".join(type_of(each[0]) for each in self.expected)
        returned = ", ".join(f"%out{n}" for n in range(len(self.lines)))
        lines = "\n".join(self.lines)
        text = (
            f"func.func @main({arguments}) -> ({types}) {{\n{lines}\nreturn {returned} : {types}}}"
        )
        inputs = [value for own in zip(*self.inputs, strict=True) for value in own]
        flags = ["--replicas", self.shape[0], "--partitions", self.shape[1], *flags]
        found = iter(grid.run(text, inputs, flags, processes=self.shape[0] * self.shape[1]))
        for own in zip(*self.expected, strict=True):
            for line, wanted in zip(self.lines, own, strict=True):
                np.testing.assert_array_equal(next(found), wanted, line, strict=True)


def mesh_axes(*references):
    axes = ", ".join(f"#stablehlo.axis_ref<name = {each}>" for each in references)
    mesh = '#stablehlo.mesh<axes = [#stablehlo.mesh_axis<name = "x", size = 6>]>'
    return f"#stablehlo.replica_group_mesh_axes<mesh = {mesh}, axes = [{axes}]>"


def test_collectives_mean_what_the_specification_says(grid):
    program = Collectives(replicas=3, partitions=2)
    joint = [
        ("cross_replica", [[2, 0, 1]]),
        ("cross_replica_and_partition", [[1, 2, 0]]),
        ("flattened_ids", [[5, 0], [3, 2], [1, 4]]),
    ]
    for strategy, rows in joint:
        program.all_gather(strategy, rows, (2, 3), 0)
        program.all_gather(strategy, rows, (2, 3), 1)
        program.folds(strategy, rows, "add", "float32")
        program.folds(strategy, rows, "horner", "int32")
    for fold in ("multiply", "maximum", "minimum", "xor", "subtract"):
        program.folds(*joint[0], fold, "int32")
    for fold, dtype in [("add", "float16"), ("or", "bool"), ("add", "bool")]:
        program.folds(*joint[2], fold, dtype)
    for strategy, rows in [("cross_replica", [[2, 0, 1]]), ("cross_partition", [[1, 0]])]:
        for split, concat in [(0, 0), (0, 1), (1, 0), (1, 1)]:
            program.all_to_all(strategy, rows, split, concat)
        vector = ((3,), "int32")
        program.add("collective_broadcast", strategy, [[1, 0]], vector, lambda v: [v[0]] * 2)
        for pairs in ([[1, 0]], [[0, 1], [1, 0]], [[1, 1]]):
            program.add("collective_permute", strategy, pairs, vector, lambda v: [None, v[0]])

    def sums(values):
        return [sum(values)] * len(values)

    program.add("all_reduce", "cross_replica", [[2, 0], [1, -1]], vector, sums, "", "add")
    program.add("all_reduce", "cross_replica", [[0, 1, 2]], vector, sums, "", "add", matrix([]))
    major, minor = '"x", sub_axis_info = (1)2', '"x", sub_axis_info = (2)3'
    program.all_gather("flattened_ids", [[0, 3], [1, 4], [2, 5]], (1,), 0, mesh_axes(major))
    program.all_gather("flattened_ids", [[0, 3, 1, 4, 2, 5]], (1,), 0, mesh_axes(minor, major))
    program.check(grid)


def data_parallel_step(w, x, y):
    predicted = np.tanh(x @ w)
    gradient = x.T @ (2 * (predicted - y) * (1 - predicted**2)) / y.size
    return np.mean((predicted - y) ** 2), w - 0.1 * gradient


def tensor_parallel_mlp(x, up, down):
    return [np.maximum(x @ up, 0) @ down]


def ring_and_exchange(x):
    carried = x
    for _ in range(3):
        carried = 0.5 * np.roll(carried, 2, 0) + np.arange(8)[:, None] // 2
    return carried, x


@pytest.mark.parametrize(
    ("meaning", "shapes"),
    [
        (data_parallel_step, [(32, 8), (64, 32), (64, 8)]),
        (tensor_parallel_mlp, [(8, 16), (16, 64), (64, 16)]),
        (ring_and_exchange, [(8, 12)]),
    ],
)
def test_a_sharded_export_runs_without_flags(grid, meaning, shapes):
    rng = np.random.default_rng(0)
    inputs = [0.3 * rng.standard_normal(shape, np.float32) for shape in shapes]
    text = (ROOT / "tests" / "sharded" / f"{meaning.__name__}.mlir").read_text()
    for found, wanted in zip(grid.run(text, inputs), meaning(*inputs), strict=True):
        np.testing.assert_allclose(found, wanted, rtol=1e-4, atol=1e-5)


NESTED = """
sdy.mesh @mesh = <["a"=2, "b"=2], device_ids=[3, 1, 0, 2]>
func.func @main(%x: tensor<2x4xui32>) -> tensor<2x4xui32> {
  %0 = sdy.manual_computation(%x) in_shardings=[<@mesh, [{}, {"a", "b"}]>]
      out_shardings=[<@mesh, [{}, {"a", "b"}]>] manual_axes={"a"} (%half: tensor<2x2xui32>) {
    %1 = sdy.manual_computation(%half) in_shardings=[<@mesh, [{"b"}, {}]>]
        out_shardings=[<@mesh, [{"b"}, {}]>] manual_axes={"b"} (%row: tensor<1x2xui32>) {
      %id = stablehlo.partition_id : tensor<ui32>
      %ids = stablehlo.broadcast_in_dim %id, dims = [] : (tensor<ui32>) -> tensor<1x2xui32>
      %sum = stablehlo.add %row, %ids : tensor<1x2xui32>
      sdy.return %sum : tensor<1x2xui32>
    } : (tensor<2x2xui32>) -> tensor<2x2xui32>
    sdy.return %1 : tensor<2x2xui32>
  } : (tensor<2x4xui32>) -> tensor<2x4xui32>
  return %0 : tensor<2x4xui32>
}"""


def test_nested_manual_computations_follow_the_device_ids(grid):
    x = 10 * np.arange(8, dtype=np.uint32).reshape(2, 4)
    np.testing.assert_array_equal(
        grid.run(NESTED, [x])[0], x + np.array([[3, 3, 0, 0], [1, 1, 2, 2]])
    )


def all_reduce(fold="add", rows=((0, 1, 2, 3),)):
    return f"""%sum = "stablehlo.all_reduce"(%x) {body(fold, "f32")}
      {{replica_groups = {matrix([list(row) for row in rows])}}} : (tensor<4xf32>) -> tensor<4xf32>"""


FROM_3_TO_0 = f"{channel(0)}, source_target_pairs = {matrix([[3, 0]])}"
SEND = f"""%sent = "stablehlo.send"(%x, %token) {{{FROM_3_TO_0}}}
  : (tensor<4xf32>, !stablehlo.token) -> !stablehlo.token"""
RECV = f"""%got:2 = "stablehlo.recv"(%token) {{{FROM_3_TO_0}}}
  : (!stablehlo.token) -> (tensor<4xf32>, !stablehlo.token)"""
ALL_GATHER = f"""%all = "stablehlo.all_gather"(%x)
  {{all_gather_dim = 0 : i64, replica_groups = {matrix([[0, 1, 2, 3]])}}}
  : (tensor<4xf32>) -> tensor<16xf32>"""
WRONG_CHECK = "check.expect_eq_const %x, dense<2.0> : tensor<4xf32>"
ENDLESS = """stablehlo.while(%turn = %x) : tensor<4xf32>
  cond { %yes = stablehlo.constant dense<true> : tensor<i1>  stablehlo.return %yes : tensor<i1> }
  do { check.expect_eq %turn, %turn : tensor<4xf32>  stablehlo.return %turn : tensor<4xf32> }"""

FAILURES = {
    "another op": (
        by_replica(all_reduce(), ALL_GATHER),
        ["process 0 ", "all_reduce waits for process", "waits at stablehlo.all_gather"],
    ),
    "another body": (
        by_replica(all_reduce(), all_reduce("maximum")),
        ["process 0 ", "waits at stablehlo.all_reduce", "other types, attributes or groups"],
    ),
    "one stays away": (
        by_replica(all_reduce(), all_reduce(), "", all_reduce()),
        ["all_reduce waits for process 2, which has finished"],
    ),
    "recv without send": (
        by_replica(RECV, ""),
        ["process 0 ", "recv waits for process 3, which has finished"],
    ),
    "send without recv": (by_replica(SEND), ["process 0 ", "process 3 sent with stablehlo.send"]),
    "one fails": (
        by_replica(all_reduce(), ENDLESS, WRONG_CHECK, all_reduce()),
        ["process 2 (replica 2, partition 0)", "expect_eq_const"],
    ),
    "too many processes": (
        by_replica(all_reduce(rows=[[0, 1]])),
        ["error[all_reduce_c2]: process ", "num_ids = 4"],
    ),
}


@pytest.mark.parametrize("name", FAILURES)
def test_a_failure_stops_every_process(grid, name):
    text, phrases = FAILURES[name]
    status, errors = grid.finish(grid.start(text, flags=["--replicas", 4]))
    assert status == 1, errors
    assert errors.count("error[") == 1, errors
    assert all(phrase in errors for phrase in phrases), errors


def test_a_grid_must_fit_the_mesh(grid):
    inputs = [np.zeros((2, 4), np.uint32)]
    status, errors = grid.finish(grid.start(NESTED, inputs, ["--partitions", 3], processes=3))
    assert status == 1
    assert "error[manual_computation_s4]" in errors


def test_a_grid_must_fit_the_ranks_of_mpi(tmp_path):
    grid = Grid("mpi", tmp_path)
    flags = ["--replicas", 2, "--partitions", 2]
    status, errors = grid.finish(grid.start(by_replica(""), flags=flags, processes=2))
    assert status == 2
    assert "a grid of 2 by 2 does not fit the 2 processes" in errors


def ranks_of(launcher):
    """The launcher's children that have started to run, by rank. They then catch SIGTERM."""
    ranks = {}
    for children in Path(f"/proc/{launcher}/task").glob("*/children"):
        for child in children.read_text().split():
            status = Path(f"/proc/{child}/status").read_text()
            caught = int(status.partition("SigCgt:")[2].split()[0], 16)
            if "tablehlo" in status and caught >> (signal.SIGTERM - 1) & 1:
                environment = Path(f"/proc/{child}/environ").read_text()
                ranks[environment.partition("OMPI_COMM_WORLD_RANK=")[2][0]] = int(child)
    return ranks


def test_killing_a_rank_of_mpi_stops_the_others(tmp_path):
    grid = Grid("mpi", tmp_path)
    job = grid.start(by_replica(all_reduce(rows=[[0, 1]]), ENDLESS), processes=2, grace_seconds=1)
    deadline = time.monotonic() + TIME_LIMIT
    try:
        while len(ranks := ranks_of(job.pid)) < 2 and time.monotonic() < deadline:
            time.sleep(0.02)
        os.kill(ranks["1"], signal.SIGKILL)
    finally:
        status, errors = grid.finish(job)
    assert status != 0
    assert "all_reduce was stopped as it waited for process 1" in errors
