"""The C library as other projects get it."""

import re
import shutil
import subprocess
import sys

import jax
import numpy as np
import pytest
from benchmarks import programs
from conftest import ROOT, run

EXAMPLES = ROOT / "examples" / "c"
HEADERS = [*ROOT.glob("runtime/**/include"), ROOT / "generated" / "include"]
PRINTS = {
    "build_and_print": "func.func @main(%arg0: tensor<8x4xf32>, %arg1: tensor<4x16xf32>)"
    " -> tensor<8xf32>",
    "count_and_match": "line 4 is x * y + x, with y from stablehlo.tanh\n"
    "1 unary, 3 binary, 2 others\n",
    "reword_error": "model.R:12:3: `perm` must name each axis once\n",
    "run_model": "4 -0.5\n7 -1.25\n",
}
STRICT = "-Wall", "-Wextra", "-Wpedantic", "-Werror"


def check_examples(folder, **variables):
    for name, wanted in PRINTS.items():
        assert wanted in run(folder / name, text=(EXAMPLES / "model.mlir").read_text(), **variables)


@pytest.fixture
def static_prefix(prefix, tmp_path):
    """What the default options install."""
    return shutil.copytree(prefix, tmp_path / "prefix", ignore=shutil.ignore_patterns("*.so*"))


def build_with_pkg_config(prefix, folder, *options):
    search = prefix / "lib" / "pkgconfig"
    flags = run("pkg-config", *options, "--cflags", "--libs", "tablehlo", PKG_CONFIG_PATH=search)
    for name in PRINTS:
        run("cc", "-std=c11", *STRICT, EXAMPLES / f"{name}.c", *flags.split(), "-o", folder / name)


def test_pkg_config_static(static_prefix, tmp_path):
    build_with_pkg_config(static_prefix, tmp_path, "--static")
    check_examples(tmp_path)


def test_pkg_config_shared(prefix, tmp_path):
    build_with_pkg_config(prefix, tmp_path)
    assert "libtablehlo.so" in run("readelf", "-d", tmp_path / "run_model")
    check_examples(tmp_path, LD_LIBRARY_PATH=prefix / "lib")


def test_cmake(static_prefix, tmp_path):
    source = shutil.copytree(EXAMPLES, tmp_path / "source")
    run("cmake", "-S", source, "-B", tmp_path / "build", f"-DCMAKE_PREFIX_PATH={static_prefix}")
    run("cmake", "--build", tmp_path / "build")
    check_examples(tmp_path / "build")


def test_subproject_from_git_passes_its_tests_with_every_option_off(
    repository, bare_path, tmp_path
):
    source = shutil.copytree(EXAMPLES, tmp_path / "source")
    (source / "subprojects").mkdir()
    (source / "subprojects" / "tablehlo.wrap").write_text(
        f"[wrap-git]\nurl = {repository.as_uri()}\nrevision = HEAD\n"
        "[provide]\ndependency_names = tablehlo\n"
    )
    options = "--wrap-mode=forcefallback", "--auto-features=disabled", "-Dtablehlo:tests=enabled"
    options += "-Dtablehlo:isas=baseline", "-Doptimization=1"
    run("meson", "setup", "build", *options, cwd=source, PATH=bare_path)
    run("ninja", "-C", "build", cwd=source, PATH=bare_path)
    check_examples(source / "build")
    assert not re.search("blas|lapack|mpi", run("readelf", "-d", source / "build" / "run_model"))
    run("meson", "test", "-C", "build", "--print-errorlogs", cwd=source, PATH=bare_path)


def test_building_and_printing_needs_libc_libm_and_under_a_megabyte(prefix, tmp_path):
    program, archive = tmp_path / "program", prefix / "lib" / "libtablehlo.a"
    source = EXAMPLES / "build_and_print.c"
    run("cc", "-O2", "-s", f"-I{prefix}/include", source, archive, "-lm", "-o", program)
    print(f"build_and_print: {program.stat().st_size} bytes")
    assert program.stat().st_size < 1_000_000
    assert "pthread" not in run("nm", "-D", program)
    run(prefix / "bin" / "tablehlo", "verify", "-", text=run(program))


def test_a_build_for_one_model_is_under_a_megabyte_and_names_what_it_lacks(
    repository, prefix, tmp_path
):
    model, build = tmp_path / "model.mlir", tmp_path / "build"
    function, arrays = programs.resnet_inference(np.random.default_rng(0))
    model.write_text(jax.jit(function).lower(*arrays).as_text())
    inputs = []
    for index, array in enumerate(arrays):
        np.save(tmp_path / f"{index}.npy", array)
        inputs += ["--input", tmp_path / f"{index}.npy"]
    run("meson", "setup", build, f"-Dops_from={model}", "-Dtests=disabled", cwd=repository)
    run("ninja", "-C", build, "tablehlo")
    small, whole = build / "tablehlo", prefix / "bin" / "tablehlo"
    run("strip", small)
    print(f"the command for one model: {small.stat().st_size} bytes")
    assert small.stat().st_size < 1_000_000

    run(whole, "serialize", model, "--output", tmp_path / "model.mlirbc")
    wanted = run(whole, "run", model, *inputs)
    for program in (model, tmp_path / "model.mlirbc"):
        assert run(small, "run", program, *inputs) == wanted

    for op, dtype, missing in (("tanh", "f32", "stablehlo.tanh"), ("rsqrt", "f64", "f64")):
        other = tmp_path / "other.mlir"
        other.write_text(
            f"func.func @main(%x: tensor<{dtype}>) {{ stablehlo.{op} %x : tensor<{dtype}> return }}"
        )
        run(whole, "serialize", other, "--output", tmp_path / "other.mlirbc")
        for program in (other, tmp_path / "other.mlirbc"):
            done = subprocess.run([small, "verify", program], capture_output=True, text=True)
            assert done.returncode == 3
            assert f"no {missing}, since no program of -Dops_from" in done.stderr


@pytest.mark.parametrize("compiler", ["cc -xc -std=c11", "c++ -xc++ -std=c++17"])
def test_each_header_compiles_alone(prefix, compiler):
    include = prefix / "include"
    headers = {str(path.relative_to(include)) for path in include.rglob("*.h")}
    assert headers == {
        str(path.relative_to(folder)) for folder in HEADERS for path in folder.rglob("*.h")
    }
    for header in headers:
        mpi = run("pkg-config", "--cflags", "mpi-c") if header == "tablehlo/mpi.h" else ""
        flags = mpi.replace("-I", "-isystem").split()
        text = f"#include <{header}>\nint unused;\n"
        run(*compiler.split(), *STRICT, *flags, "-fsyntax-only", f"-I{include}", "-", text=text)


def defined(*arguments):
    lines = run("nm", "--defined-only", "--extern-only", "--format=just-symbols", *arguments)
    return set(lines.split())


def test_symbols(prefix):
    for archive in prefix.glob("lib/*.a"):
        assert not {name for name in defined(archive) if not name.startswith("thlo_")}
    headers = "".join(path.read_text() for path in prefix.glob("include/**/*.h"))
    declared = set(re.findall(r"^(?!typedef)\w.*?\b(thlo_\w+)\(", headers, re.MULTILINE))
    assert defined("-D", prefix / "lib" / "libtablehlo.so") == {
        name for name in declared if "_mpi" not in name
    }


def test_the_man_page_has_every_command_and_option(prefix):
    page = (prefix / "share/man/man1/tablehlo.1").read_text().replace("\\-", "-")
    for command in re.findall(r"^  (\w+) +[A-Z]", run(prefix / "bin/tablehlo", "--help"), re.M):
        assert re.search(rf"^\.BI? {command}\b", page, re.MULTILINE)
        for flag in re.findall(r"--[a-z-]+", run(prefix / "bin/tablehlo", command, "--help")):
            assert flag in page


def check_record(record, *folders):
    command = [sys.executable, ROOT / "tools/public_api.py", "check", record, *folders]
    return subprocess.run(command, capture_output=True, text=True)


def test_no_public_declaration_is_removed_or_changed():
    done = check_record(ROOT / "packaging/public-api.txt", *HEADERS)
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize(
    ("header", "old", "new", "breaks"),
    [
        ("tablehlo.h", "const char *thlo_version(void);", "", True),
        ("tablehlo.h", "int64_t value);", "int value);", True),
        ("tablehlo.h", "THLO_IO = 5", "THLO_IO = 50", True),
        ("visitor.h", "*on_any;", "*on_any;\n    int inserted;", True),
        ("visitor.h", "} thlo_visitor;", "int appended; } thlo_visitor;", False),
        (
            "tablehlo.h",
            "int64_t value);",
            "\n  int64_t renamed); /* note */ int thlo_new(void);",
            False,
        ),
    ],
)
def test_the_record_tells_breaks_from_additions(tmp_path, header, old, new, breaks):
    for folder in HEADERS:
        shutil.copytree(folder, tmp_path, dirs_exist_ok=True)
    path = tmp_path / "tablehlo" / header
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))
    assert check_record(ROOT / "packaging/public-api.txt", tmp_path).returncode == breaks
