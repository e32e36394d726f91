"""Limits, interruptions, files as people save them, and output that cannot be written."""

import json
import os
import re
import signal
import subprocess
from pathlib import Path

import numpy as np
import pytest
from conftest import BINARY

ROOT = Path(__file__).parents[2]
DEMO = ROOT / "examples" / "demo"
RUN_DEMO = ("run", DEMO / "classifier.mlir", "--input", DEMO / "features.npy")
BOTH_PATHS = pytest.mark.parametrize("path", [(), ("--reference",)], ids=["tuned", "plain"])
ENDLESS = """func.func @main() -> tensor<i1> {
  %t = stablehlo.constant dense<true> : tensor<i1>
  %0 = stablehlo.while(%go = %t) : tensor<i1>
  cond { stablehlo.return %go : tensor<i1> } do { stablehlo.return %go : tensor<i1> }
  return %0 : tensor<i1> }"""


def iota(type_):
    return f"func.func @main() -> tensor<{type_}> {{ %0 = stablehlo.iota dim = 0 : tensor<{type_}> return %0 : tensor<{type_}> }}"


def doubling(first, step, last):
    return "\n".join([first, *(step.format(n=n, next=n + 1) for n in range(100)), last])


@BOTH_PATHS
@pytest.mark.parametrize(
    ("text", "flags", "limit"),
    [
        (iota("1x" * 65 + "i8"), (), "max-rank"),
        (iota("1x1x1xi8"), ("--max-rank", 2), "max-rank"),
        (iota("1000000x1000000xf32"), (), "max-tensor-bytes"),
        (iota("4294967296x4294967296xf32"), (), "max-tensor-bytes"),
        (iota("1000xf32"), ("--max-tensor-bytes", 3999), "max-tensor-bytes"),
        (iota("10000000xf32"), ("--max-memory", 10_000_000), "max-memory"),
        ("func.func @main() { call @main() : () -> () return }", (), "limit of 128"),
        (ENDLESS, ("--max-nesting", 1), "limit of 1"),
        (ENDLESS, ("--timeout", 0.05), "--timeout"),
    ],
)
def test_a_refusal_names_its_limit(tablehlo, text, flags, limit, path):
    done = tablehlo("run", "-", *flags, *path, text=text)
    assert done.returncode == 3 and limit in done.stderr, done.stderr


@pytest.mark.parametrize(
    "text",
    [
        doubling(
            "!t0 = tensor<f32>", "!t{next} = tuple<!t{n}, !t{n}>", "func.func private @f(!t100)"
        ),
        doubling("#a0 = 1", "#a{next} = [#a{n}, #a{n}]", "module attributes {a.b = #a100} {}"),
    ],
    ids=["types", "attributes"],
)
def test_aliases_that_double_are_refused(tablehlo, text):
    done = tablehlo("print", "-", text=text)
    assert done.returncode == 3 and "alias" in done.stderr


def test_a_huge_splat_costs_nothing_to_verify_infer_or_print(tablehlo):
    text = "func.func @main() { %0 = stablehlo.constant dense<1.0> : tensor<1000000000x1000000000xf32> return }"
    for command in ("verify", "infer", "print"):
        assert tablehlo(command, "-", "--max-memory", 1_000_000, text=text).returncode == 0


@BOTH_PATHS
def test_ctrl_c_stops_an_endless_loop(path):
    pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([BINARY, "run", "-", "--timeout", "60", *path], **pipes) as process:
        process.stdin.write(" " * 2**17 + ENDLESS)  # more than a pipe holds, so it has started
        process.stdin.close()
        process.send_signal(signal.SIGINT)
        assert "interrupted" in process.stderr.read()
    assert process.returncode == -signal.SIGINT


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", " // größe\r"),
        lambda text: "\ufeff" + text,
        lambda text: text.replace("  ", "\t"),
        lambda text: text.rstrip() + " // no last newline",
        lambda text: text.replace("@jit_classify", '@"größe 模型"'),
        lambda text: text.partition("\n")[2].rstrip().removesuffix("}"),
    ],
    ids=["crlf", "cr", "bom", "tabs", "no last newline", "non-ascii name", "no module"],
)
def test_a_file_as_people_save_it(tablehlo, tmp_path, resave):
    path = tmp_path / "my modèle (1).mlir"
    path.write_bytes(resave((DEMO / "classifier.mlir").read_text()).encode())
    done = tablehlo("run", path, *RUN_DEMO[2:])
    assert (done.returncode, done.stdout) == (0, tablehlo(*RUN_DEMO).stdout)


def test_something_else_where_the_program_should_be(tablehlo):
    assert "directory" in tablehlo("verify", DEMO).stderr
    assert "--input" in tablehlo("verify", DEMO / "features.npy").stderr


def test_a_file_cut_off_anywhere_says_so(tablehlo):
    text = (DEMO / "classifier.mlir").read_text().rstrip()
    for end in range(3, len(text), 23):
        done = tablehlo("verify", "-", text=text[:end])
        assert done.returncode == 1 and "cut off" in done.stderr, done.stderr


def test_control_characters_never_reach_the_terminal_and_json_stays_valid(tmp_path):
    path = tmp_path / "a\x1b[2J.mlir"
    path.write_bytes(
        b'func.func @f() { "x\x1b[31m\xc2\x9b\xff\\22.y"() : () -> () %0 = stablehlo.iota dim = 1 : tensor<1xi8> loc("\x07\xff\\"":1:1) return }'
    )
    done = subprocess.run([BINARY, "verify", path, "--json"], capture_output=True)
    assert done.returncode == 1 and json.loads(done.stdout)["diagnostics"][0]["label"] == "iota_c1"
    path.write_bytes(path.read_bytes().replace(b"dim = 1", b"dim = 0"))
    for command in ("print", "graph"):
        done.stdout += subprocess.check_output([BINARY, command, path])
    assert not re.search(rb"[\x00-\x09\x0b-\x1f\x7f]|\xc2[\x80-\x9f]", done.stderr + done.stdout)


@pytest.mark.parametrize("arguments", [RUN_DEMO, ("print", DEMO / "classifier.mlir"), ("ops",)])
def test_a_full_disk_and_a_closed_pipe_are_errors(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    with Path("/dev/full").open("w") as full:
        for output in (full, writer):
            done = subprocess.run([BINARY, *arguments], stdout=output, stderr=subprocess.PIPE)
            assert done.returncode == 2 and done.stderr
    os.close(writer)


def test_a_result_that_does_not_fit_leaves_the_old_one_whole(tmp_path):
    np.save(tmp_path / "output_0.npy", [7])
    command = [
        "sh",
        "-c",
        'ulimit -f 8; exec "$@"',
        "-",
        BINARY,
        "run",
        "-",
        "--output-dir",
        tmp_path,
    ]
    done = subprocess.run(command, input=iota("100000xf32"), capture_output=True, text=True)
    assert done.returncode == 2 and "cannot write" in done.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["output_0.npy"]
    assert np.load(tmp_path / "output_0.npy").tolist() == [7]
