"""`signature`, what `run` shows of a run, and what `bench` adds to its times."""

import json
import os
import pty
import subprocess

import numpy as np
import pytest
from conftest import BINARY

MODEL = """
func.func @main(%x: tensor<2x2xf32> loc("x")) -> tensor<2x2xf32> {
  %low = stablehlo.constant dense<0xFF800000> : tensor<2x2xf32>
  %nan = stablehlo.constant dense<0x7FC00000> : tensor<f32>
  %nans = stablehlo.broadcast_in_dim %nan, dims = [] : (tensor<f32>) -> tensor<2x2xf32>
  %real = stablehlo.compare GT, %x, %low : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xi1>
  %kept = stablehlo.select %real, %x, %nans : tensor<2x2xi1>, tensor<2x2xf32>
  %root = stablehlo.sqrt %kept : tensor<2x2xf32> loc("/src/model.py":11:4)
  %log = call @log(%root) : (tensor<2x2xf32>) -> tensor<2x2xf32>
  %y = stablehlo.maximum %log, %low : tensor<2x2xf32> loc("/src/model.py":111:4)
  return %y : tensor<2x2xf32>
}
func.func private @log(%x: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %0 = stablehlo.log %x : tensor<2x2xf32> loc("/src/layers.py":7:2)
  return %0 : tensor<2x2xf32>
}"""

CACHED = """
!cache = tensor<4x2xf32>
func.func @main(%w: tensor<2x!quant.uniform<i8:f32, 0.5:3>> loc("w"),
    %cache: !cache {tf.aliasing_output = 1 : i32} loc("cache"),
    %x: tensor<?xf32, #stablehlo.bounds<6>>) -> (tensor<?xf32> {jax.result_info = "y"}, !cache) {
  %y = stablehlo.negate %x : (tensor<?xf32, #stablehlo.bounds<6>>) -> tensor<?xf32>
  %next = stablehlo.add %cache, %cache : !cache
  return %y, %next : tensor<?xf32>, !cache
}"""


@pytest.fixture
def run_model(tablehlo, tmp_path):
    def run(last, *flags):
        np.save(tmp_path / "x.npy", np.array([[1, 4], [last, 9]], np.float32))
        return tablehlo("run", "-", "--input", tmp_path / "x.npy", *flags, text=MODEL)

    return run


def test_signature(tablehlo):
    assert tablehlo("signature", "-", text=CACHED).stdout.splitlines()[1::2] == [
        "input 1 cache: tensor<4x2xf32>, donated to output 1",
        "output 0 y: tensor<?xf32>",
    ]
    found = json.loads(tablehlo("signature", "-", "--json", text=CACHED).stdout)
    quantization = {"expressed": "f32", "dimension": -1, "scales": [0.5], "zero_points": [3]}
    assert found["inputs"] == [
        {"name": "w", "dtype": "i8", "shape": [2], "quantization": quantization, "donated": False},
        {"name": "cache", "dtype": "f32", "shape": [4, 2], "donated": True, "alias": 1},
        {"name": "", "dtype": "f32", "shape": [-1], "bounds": [6], "donated": False},
    ]
    types = [f"--arg-type=tensor<{each}>" for each in ("2xi8", "4x2xf32", "5xf32")]
    found = json.loads(tablehlo("signature", "-", "--json", *types, text=CACHED).stdout)
    assert found["outputs"][0] == {"name": "y", "dtype": "f32", "shape": [5]}
    assert found["inputs"][1]["name"] == "cache"


@pytest.mark.parametrize(
    ("last", "stop", "words"),
    [
        (2, "non-finite", None),
        (0, "nan", None),
        (0, "non-finite", ["stablehlo.log gives -inf at [1, 0]", "from /src/layers.py:7:2"]),
        (-1, "nan", ["<stdin>:8:", "stablehlo.sqrt gives NaN at [1, 0]", "model.py:11:4"]),
        (-np.inf, "nan", ["stablehlo.select gives NaN"]),
        (np.nan, "nan", ["input 0 holds NaN at [1, 0]"]),
    ],
)
def test_stopping_at_the_op_that_is_at_fault(run_model, last, stop, words):
    done = run_model(last, "--stop-at", stop)
    assert done.returncode == (1 if words else 0), done.stderr
    assert all(each in done.stderr for each in words or [])


@pytest.mark.parametrize("choice", ["8", "sqrt", "stablehlo.sqrt", "model.py:11"])
def test_saving_a_value(run_model, tmp_path, choice):
    done = run_model(16, "--save", choice, "--save", "odel.py", "--output-dir", tmp_path / "out")
    assert done.stdout == "value_0, stablehlo.sqrt at /src/model.py:11:4: saved\n"
    assert np.load(tmp_path / "out/value_0.npy").tolist() == [[1, 2], [4, 3]]
    assert "--save odel.py chose no op" in done.stderr
    assert (tmp_path / "out/output_0.npy").exists()
    assert "[[1.0, 2.0], [4.0, 3.0]]" in run_model(16, "--save", choice).stdout


def test_a_program_that_prints_runs_and_one_that_needs_python_does_not(tablehlo):
    text = """func.func @main() -> tensor<i32> {
      %x = stablehlo.constant dense<7> : tensor<i32>
      %t = stablehlo.create_token : !stablehlo.token
      %0 = stablehlo.custom_call @xla_ffi_python_cpu_callback(%t, %x) {has_side_effect = true}
        : (!stablehlo.token, tensor<i32>) -> RESULT loc("f.py":3:1)
      return %x : tensor<i32> }"""
    done = tablehlo("run", "-", text=text.replace("RESULT", "!stablehlo.token"))
    assert (done.returncode, done.stdout) == (0, "tensor<i32> 7\n")
    assert "warning" in done.stderr and done.stderr.endswith("f.py:3:1: tensor<i32> 7\n")
    assert tablehlo("run", "-", text=text.replace("RESULT", "tensor<f32>")).returncode == 3


def test_bench_makes_up_inputs_and_tells_where_the_time_goes(tablehlo, tmp_path):
    flags = ("--json", "--per-op", "--trace", tmp_path / "trace.json", "--runs", 3)
    done = tablehlo("bench", "-", *flags, text=MODEL.replace("2x2", "64x64"))
    assert "made-up" in done.stderr
    found = json.loads(done.stdout)
    steps, kinds = found["per_op"], found["by_kind"]
    assert ("tensor<64x64xf32>", "/src/model.py:111:4") in {(s["type"], s["origin"]) for s in steps}
    assert {(s["op"], s["method"]) for s in steps} == {(k["op"], k["method"]) for k in kinds}
    assert sum(k["mean_ms"] for k in kinds) == pytest.approx(
        sum(s["mean_ms"] for s in steps), abs=1e-4
    )
    events = json.loads((tmp_path / "trace.json").read_text())["traceEvents"]
    assert len(events) == sum(s["turns"] for s in steps)
    assert all(e["ph"] == "X" and e["dur"] >= 0 for e in events)
    assert tablehlo("bench", "-", text=CACHED).returncode == 0
    done = tablehlo("bench", "-", text=CACHED.replace(", #stablehlo.bounds<6>", ""))
    assert done.returncode == 1 and "input 2 has an unknown size" in done.stderr


def test_bench_restores_what_is_donated_before_each_run(tablehlo, tmp_path):
    text = """func.func @main(%w: tensor<64xf32>, %x: tensor<64xf32> {jax.buffer_donor = true})
        -> tensor<64xf32> {
      check.expect_eq_const %x, dense<1.0> : tensor<64xf32>
      %0 = stablehlo.sine %w : tensor<64xf32>
      %1 = stablehlo.reverse %0, dims = [0] : tensor<64xf32>
      %2 = stablehlo.add %1, %x : tensor<64xf32>
      return %2 : tensor<64xf32> }"""
    for name in ("input_0", "x"):
        np.save(tmp_path / name, np.ones(64, np.float32))
    flags = ("--inputs", tmp_path, "--input", tmp_path / "x.npy")
    done = tablehlo("bench", "-", *flags, text=text)
    assert (done.returncode, done.stderr) == (0, "")


def test_progress_shows_on_a_terminal_and_is_cleared(tmp_path):
    (tmp_path / "endless.mlir").write_text("""func.func @main() {
      %yes = stablehlo.constant dense<true> : tensor<i1>
      %0 = stablehlo.while(%go = %yes) : tensor<i1>
      cond { stablehlo.return %go : tensor<i1> } do {
        check.expect_eq_const %go, dense<true> : tensor<i1>
        stablehlo.return %go : tensor<i1> }
      return }""")
    ours, theirs = pty.openpty()
    command = [BINARY, "run", tmp_path / "endless.mlir", "--timeout", "60"]
    with subprocess.Popen(command, stderr=theirs) as process:
        os.close(theirs)
        shown = b""
        while b" s)" not in shown:
            shown += os.read(ours, 1000)
        process.send_signal(2)
        while b"interrupted" not in shown:
            shown += os.read(ours, 1000)
    os.close(ours)
    assert b"\rtablehlo: running (" in shown
    assert b"  \rtablehlo: interrupted" in shown
