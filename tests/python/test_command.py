"""The command-line contract: exit statuses, diagnostics, JSON and .npy files."""

import json
import re
from pathlib import Path

import ml_dtypes
import numpy as np
import pytest

ROOT = Path(__file__).parents[2]
DEMO = ROOT / "examples" / "demo"


def identity(type_):
    return (
        f"func.func @main(%x: tensor<{type_}>) -> tensor<{type_}> {{ return %x : tensor<{type_}> }}"
    )


@pytest.mark.parametrize("flags", [(), ("--reference",)])
def test_the_demo_gives_what_jax_did(run_program, flags):
    text, features = (DEMO / "classifier.mlir").read_text(), np.load(DEMO / "features.npy")
    [found] = run_program(text, features, flags=flags)
    np.testing.assert_allclose(found, np.load(DEMO / "expected.npy"), rtol=1e-5)


def test_a_diagnostic_has_label_values_source_and_origin(tablehlo):
    done = tablehlo("verify", DEMO / "broken.mlir", "--json")
    assert done.returncode == 1
    assert done.stderr.startswith(f"{DEMO / 'broken.mlir'}:3:8: error[slice_c3]: ")
    for part in (
        "limit_indices = [4, 7]",
        "shape(operand) = [4, 6]",
        "[0:4, 2:7]",
        "model.py:12:9",
    ):
        assert part in done.stderr
    [error] = json.loads(done.stdout)["diagnostics"]
    assert (error["label"], error["op"], error["line"]) == ("slice_c3", "stablehlo.slice", 3)
    assert error["values"]["limit_indices"] == "[4, 7]"


@pytest.mark.parametrize(("broken", "reported"), [(3, 3), (50, 20)])
def test_every_invalid_op_is_reported_up_to_the_cap(tablehlo, broken, reported):
    ops = [f"%{n} = stablehlo.iota dim = 1 : tensor<2xi32>" for n in range(broken)]
    done = tablehlo("verify", "-", text="\n".join(["func.func @main() {", *ops, "return }"]))
    assert done.stderr.count("error[iota_c1]") == reported


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ((), 2, "usage"),
        (("verfy", "x"), 2, "no command `verfy`"),
        (("verify",), 2, "takes one FILE"),
        (("verify", "missing.mlir"), 2, "cannot read missing.mlir"),
        (("verify", DEMO), 2, "Is a directory"),
        (("verify", "-", "--profile", "xla"), 2, "upstream, spec or hlo"),
        (("verify", "-", "--generic"), 2, "no option --generic"),
        (("run", "-", "--threads", "two"), 2, "takes a number"),
        (("run", DEMO / "classifier.mlir"), 1, "takes 1 inputs"),
        (("run", DEMO / "classifier.mlir", "--entry", "other"), 2, "no function @other"),
        (("run", DEMO / "classifier.mlir", "--input", DEMO / "broken.mlir"), 1, "not a .npy"),
        (("verify", DEMO / "features.npy"), 1, "NumPy .npy array, not a program"),
        (("explain", "slice_c99"), 2, "neither an op nor a label"),
    ],
)
def test_misuse(tablehlo, arguments, status, message):
    done = tablehlo(*arguments, text="")
    assert (done.returncode, message in done.stderr) == (status, True), done.stderr


def test_help_has_examples(tablehlo):
    assert re.fullmatch(r"tablehlo \d+\.\d+\.\d+\n", tablehlo("--version").stdout)
    for command in re.findall(r"^  (\w+)  ", tablehlo("--help").stdout, re.MULTILINE):
        assert f"example:\n  tablehlo {command} " in tablehlo(command, "--help").stdout


def test_ops_has_every_label_of_the_specification(tablehlo):
    listed = {op["name"]: op["labels"] for op in json.loads(tablehlo("ops", "--json").stdout)}
    recorded = json.loads((ROOT / "spec/specification.json").read_text())["ops"]
    assert len(recorded) == 108
    for name, labels in recorded.items():
        assert sorted(listed[f"stablehlo.{name}"]) == sorted(labels), name


def test_explain(tablehlo):
    page = tablehlo("explain", "slice").stdout
    assert page.startswith("# stablehlo.slice") and "(C4) `0 < strides`" in page
    assert tablehlo("explain", "slice_c4").stdout.endswith("- (C4) `0 < strides`\n")
    assert tablehlo("explain", "square").stdout.startswith("# chlo.square")


def test_bench_reports_the_contracts_fields(tablehlo):
    done = tablehlo("bench", DEMO / "classifier.mlir", "--input", DEMO / "features.npy", "--json")
    fields = {"parse_ms", "compile_ms", "first_run_ms", "median_ms", "peak_bytes"}
    assert fields <= json.loads(done.stdout).keys()


def test_a_wrong_input_names_the_argument_and_both_types(tablehlo, tmp_path):
    np.save(tmp_path / "x.npy", np.zeros((2, 3)))
    done = tablehlo("run", "-", "--input", tmp_path / "x.npy", text=identity("2x3xf32"))
    assert done.returncode == 1
    assert "argument 0 should be tensor<2x3xf32>, but is tensor<2x3xf64>" in done.stderr
    assert "astype" in done.stderr


@pytest.mark.parametrize("version", [(1, 0), (2, 0), (3, 0)])
@pytest.mark.parametrize(
    ("dtype", "element"), [(">f4", "f32"), ("<i2", "i16"), (">c16", "complex<f64>")]
)
@pytest.mark.parametrize("order", "CF")
def test_npy_in_any_order(tablehlo, tmp_path, version, dtype, element, order):
    values = np.arange(24).reshape(2, 3, 4) * (1 + 2j if "c" in dtype else 1)
    with (tmp_path / "x.npy").open("wb") as file:
        np.lib.format.write_array(file, values.astype(dtype, order=order), version)
    flags = ("--input", tmp_path / "x.npy", "--output-dir", tmp_path / "new" / "folder")
    assert tablehlo("run", "-", *flags, text=identity(f"2x3x4x{element}")).returncode == 0
    np.testing.assert_array_equal(np.load(tmp_path / "new/folder/output_0.npy"), values)


@pytest.mark.parametrize(
    ("dtype", "element"),
    [
        (ml_dtypes.bfloat16, "bf16"),
        (ml_dtypes.float8_e5m2, "f8E5M2"),
        (ml_dtypes.float8_e4m3fn, "f8E4M3FN"),
        (ml_dtypes.float4_e2m1fn, "f4E2M1FN"),
        (ml_dtypes.int4, "i4"),
    ],
)
def test_npy_of_ml_dtypes(run_program, dtype, element):
    narrow, wide = f"tensor<3x{element}>", "tensor<3xf32>"
    text = f"""func.func @main(%x: {narrow}) -> ({wide}, {narrow}) {{
      %0 = stablehlo.convert %x : ({narrow}) -> {wide}
      return %0, %x : {wide}, {narrow} }}"""
    values = np.array([-2, 0, 3]).astype(dtype)
    widened, same = run_program(text, values)
    assert widened.tolist() == [-2, 0, 3] and same.tobytes() == values.tobytes()


def test_a_cut_off_npy(tablehlo, tmp_path):
    (tmp_path / "x.npy").write_bytes((DEMO / "features.npy").read_bytes()[:-1])
    done = tablehlo("run", DEMO / "classifier.mlir", "--input", tmp_path / "x.npy")
    assert done.returncode == 1 and "cut off" in done.stderr


def test_results_print_exactly_when_small_and_briefly_when_large(tablehlo):
    text = """func.func @main() -> (tensor<2xf32>, tensor<1000xi32>) {
      %0 = stablehlo.constant dense<[0.1, 16777216.0]> : tensor<2xf32>
      %1 = stablehlo.iota dim = 0 : tensor<1000xi32>
      return %0, %1 : tensor<2xf32>, tensor<1000xi32> }"""
    assert tablehlo("run", "-", text=text).stdout == (
        "tensor<2xf32> [0.1, 16777216.0]\ntensor<1000xi32> [0, 1, 2, ..., 997, 998, 999]\n"
    )
