"""Files of tensors, as NumPy and safetensors write and read them, through `run --inputs`."""

import json
import struct
import zipfile

import ml_dtypes
import numpy as np
import pytest
import safetensors.numpy
from conftest import run_tablehlo

ELEMENTS = {
    "bool": "i1",
    "int8": "i8",
    "uint16": "ui16",
    "int64": "i64",
    "float16": "f16",
    "bfloat16": "bf16",
    "float32": "f32",
    "float64": "f64",
    "complex64": "complex<f32>",
}


def identity(arrays):
    """A program whose arguments have the names and types of `arrays`, and are its results."""
    types = [
        f"tensor<{''.join(f'{n}x' for n in a.shape)}{ELEMENTS[a.dtype.name]}>"
        for a in arrays.values()
    ]
    names = ["".join(f"\\{byte:02X}" for byte in name.encode()) for name in arrays]
    arguments = [f'%a{i}: {types[i]} loc("{name}")' for i, name in enumerate(names)]
    values, results = ", ".join(f"%a{i}" for i in range(len(types))), ", ".join(types)
    return (
        f"func.func @main({', '.join(arguments)}) -> ({results}) {{ return {values} : {results} }}"
    )


def run(arrays, *flags):
    return run_tablehlo("run", "-", *flags, text=identity(arrays))


def save_folder(arrays, path):
    path.mkdir()
    for name, array in arrays.items():
        np.save(path / f"{name}.npy", array)
    (path / "notes.txt").write_text("ignored")
    (path / "expected_0.npy").write_text("ignored, and so never found to be damaged")


def save_npz(arrays, path, save=np.savez):
    with path.open("wb") as file:
        save(file, **arrays)


SAVERS = {
    "safetensors": lambda arrays, path: safetensors.numpy.save_file(arrays, path, {"a": '"}'}),
    "stored": save_npz,
    "deflated": lambda arrays, path: save_npz(arrays, path, np.savez_compressed),
    "folder": save_folder,
}


def varied_arrays():
    rng = np.random.default_rng(0)
    arrays = {
        name: rng.integers(0, 100, (3, 5)).astype(getattr(ml_dtypes, name, name))
        for name in ELEMENTS
    }
    return arrays | {
        "scalar": np.array(1.5, np.float32),
        "empty": np.zeros((0, 3), np.float32),
        'é "🙂"\t\\': rng.random(5000),
    }


@pytest.mark.parametrize("written", ["out.npz", "out.safetensors"])
@pytest.mark.parametrize("kind", SAVERS)
def test_entries_go_in_by_name_and_results_come_out_in_one_file(tmp_path, kind, written):
    arrays = varied_arrays()
    SAVERS[kind](dict(reversed(arrays.items())), tmp_path / "in")
    done = run(arrays, "--inputs", tmp_path / "in", "--output", tmp_path / written)
    assert (done.returncode, done.stdout) == (0, ""), done.stderr
    load = np.load if written == "out.npz" else safetensors.numpy.load_file
    results = load(tmp_path / written)
    for index, array in enumerate(arrays.values()):
        found = results[f"output_{index}"]
        assert (found.shape, found.tobytes()) == (array.shape, array.tobytes())
        assert found.dtype == array.dtype or (written, array.dtype) == ("out.npz", "bfloat16")

    names = {f"output_{index}": array for index, array in enumerate(arrays.values())}
    assert run(names, "--inputs", tmp_path / written).stdout == (
        run(arrays, "--inputs", tmp_path / "in").stdout
    )


@pytest.mark.parametrize("kind", ["stored", "deflated", "folder"])
def test_any_order_of_bytes_and_elements(tmp_path, kind):
    values = np.arange(3 * 70 * 41, dtype=np.float32).reshape(3, 70, 41)
    SAVERS[kind]({"x": values.astype(">f4", order="F")}, tmp_path / "in")
    run({"x": values}, "--inputs", tmp_path / "in", "--output", tmp_path / "out.npy")
    np.testing.assert_array_equal(np.load(tmp_path / "out.npy"), values)


def number(value):
    return np.array(value, np.int8)


def test_the_ways_to_name_an_input(tmp_path):
    names = ["p['a']['b']", "p['c.d']", "p['e'][0]", "state.f", "g", "h", "i", "j"]
    np.savez(tmp_path / "1.npz", **{"p['a']['b']": number(0), "c.d": number(1)})
    np.savez(tmp_path / "2.npz", **{"p/e/0": number(2), "f": number(3), "arr_5": number(5)})
    for name, value in (("x", 4), ("input_6", 6), ("y", 7)):
        np.save(tmp_path / name, number(value))
    flags = [f"--inputs={tmp_path / name}" for name in ("1.npz", "2.npz", "input_6.npy")]
    flags += [f"--input={tmp_path / name}.npy" for name in "xy"]
    done = run(dict.fromkeys(names, number(0)), *flags)
    assert done.stdout.split()[1::2] == [*"01234567"], done.stderr


def test_all_that_is_wrong_is_told_at_once(tmp_path):
    floats = np.zeros((2, 3), np.float32)
    wanted = dict.fromkeys(["w['kernel']", "w['bias']", "w['scale']", "w['gain']"], floats)
    given = {"kernal": floats, "bias": floats.astype(float), "scale": floats.T.astype(float)}
    np.savez(tmp_path / "w.npz", **given, gain=floats, input_3=floats)
    done = run(wanted, "--inputs", tmp_path / "w.npz")
    assert done.returncode == 1
    assert done.stderr.replace(f"{tmp_path}/", "").replace("error[input]: ", "").splitlines() == [
        "both gain in w.npz and input_3 in w.npz are for input 3 (w['gain'])",
        "bias in w.npz is f64[2, 3], but input 1 (w['bias']) should be tensor<2x3xf32>; "
        "a dtype is never converted, so cast it to f32",
        "scale in w.npz is f64[3, 2], but input 2 (w['scale']) should be tensor<2x3xf32>",
        "there is no entry for input 0 (w['kernel']), a tensor<2x3xf32>; "
        "the nearest name is kernal",
        "kernal in w.npz is for no input; the nearest name is w['kernel']",
    ]


def test_a_name_that_fits_two_inputs_is_refused(tmp_path):
    np.savez(tmp_path / "w.npz", w=number(1))
    done = run(dict.fromkeys(["mean['w']", "var['w']"], number(0)), "--inputs", tmp_path / "w.npz")
    assert done.returncode == 1 and "several inputs" in done.stderr


def test_a_wrong_shape_is_not_answered_with_advice_to_cast(tmp_path):
    np.save(tmp_path / "x.npy", np.zeros(4))
    done = run({"x": np.zeros(3, np.float32)}, "--input", tmp_path / "x.npy")
    assert done.returncode == 1 and "tensor<4xf64>" in done.stderr and "cast" not in done.stderr


def test_a_boolean_is_true_for_any_byte_but_zero(run_program):
    text = """func.func @main(%x: tensor<4xi1>) -> tensor<4xi32> {
      %0 = stablehlo.convert %x : (tensor<4xi1>) -> tensor<4xi32>
      return %0 : tensor<4xi32> }"""
    [found] = run_program(text, np.array([0, 1, 2, 255], np.uint8).view(bool))
    assert found.tolist() == [0, 1, 1, 1]


def safetensors_file(entry, data=bytes(8)):
    header = json.dumps({"x": {"dtype": "F32", "shape": [2], "data_offsets": [0, 8]} | entry})
    return struct.pack("<Q", len(header)) + header.encode() + data


@pytest.mark.parametrize(
    ("content", "status", "message"),
    [
        (safetensors_file({}), 0, ""),
        (safetensors_file({})[:-1], 1, "cut off"),
        (safetensors_file({})[:20], 1, "cut off"),
        (safetensors_file({}, bytes(9)), 1, "take 8 bytes, but it has 9"),
        (safetensors_file({"shape": [3]}), 1, "does not fit its shape"),
        (safetensors_file({"shape": [2**62, 4]}), 1, "does not fit its shape"),
        (safetensors_file({"shape": [-2]}), 1, "damaged header"),
        (safetensors_file({"shape": [1] * 64 + [2]}), 3, "max-rank"),
        (safetensors_file({"dtype": "F4"}), 1, "is F4[2]"),
        (b"", 1, "is empty"),
        (b"version https://git-lfs.github.com/spec/v1\n", 1, "Git LFS"),
        (b"1.0, 2.0\n", 1, "is not a .safetensors"),
    ],
    ids=range(12),
)
def test_a_bad_file_is_named_with_its_cause(tmp_path, content, status, message):
    (tmp_path / "w").write_bytes(content)
    done = run({"x": np.zeros(2, np.float32)}, "--inputs", tmp_path / "w")
    assert done.returncode == status and message in done.stderr, done.stderr


@pytest.mark.parametrize("kind", ["stored", "deflated"])
def test_a_damaged_archive_gives_no_result(tmp_path, kind):
    arrays, path = {"x": np.random.default_rng(0).random(500)}, tmp_path / "w.npz"
    SAVERS[kind](arrays, path)
    whole = path.read_bytes()
    for content in (whole[:-30], whole[:2000] + bytes([whole[2000] ^ 1]) + whole[2001:]):
        path.write_bytes(content)
        done = run(arrays, "--inputs", path)
        assert done.returncode == 1 and "damaged" in done.stderr, done.stderr


def test_other_archives_and_the_limits(tmp_path):
    arrays = {"x": np.zeros(100_000)}
    np.savez_compressed(tmp_path / "w.npz", **arrays)
    done = run(arrays, "--inputs", tmp_path / "w.npz", "--max-tensor-bytes", 1000)
    assert done.returncode == 3 and "max-tensor-bytes" in done.stderr
    with zipfile.ZipFile(tmp_path / "model.pt", "w") as archive:
        archive.writestr("model/data.pkl", "")
    assert "PyTorch" in run(arrays, "--inputs", tmp_path / "model.pt").stderr
    assert run(arrays, "--inputs", tmp_path / "absent").returncode == 2
    done = run(arrays, "--inputs", tmp_path / "w.npz", "--output", tmp_path / "out.txt")
    assert done.returncode == 2 and ".safetensors" in done.stderr


def test_a_name_may_be_escaped_as_json_allows(tmp_path):
    name = "é€🙂/\n"
    entry = {"dtype": "I8", "shape": [], "data_offsets": [0, 1], "later": [{"a": None}, -1e5]}
    header = json.dumps({name: entry}, indent=1).replace("/", "\\/").encode("ascii")
    (tmp_path / "w").write_bytes(struct.pack("<Q", len(header)) + header + bytes([7]))
    assert run({name: number(0)}, "--inputs", tmp_path / "w").stdout == "tensor<i8> 7\n"
