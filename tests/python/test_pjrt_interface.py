"""The plugin as a client in C meets it: its one symbol, and the layouts of what it is handed."""

import re
import subprocess
from pathlib import Path

from conftest import BINARY, ROOT

SOURCES = ROOT / "bindings/pjrt"
PLUGIN = BINARY.parent / "bindings/pjrt/libpjrt_tablehlo.so"
OTHER_STRUCTS = {
    "Program": "pjrt_program",
    "ExecuteOptions": "pjrt_execute_options",
    "NamedValue": "pjrt_named_value",
    "Error_FunctionTable": "pjrt_error_methods",
    "Memory_FunctionTable": "pjrt_memory_methods",
    "Buffer_MemoryLayout": "pjrt_layout",
}


def output_of(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def recorded_layouts():
    lines = Path(__file__).with_name("pjrt_layouts.txt").read_text().splitlines()
    rows = [line.split() for line in lines if not line.startswith("#")]
    return {name: (place, fields) for place, name, *fields in rows}


def fields_of(struct, header):
    """As C names them for `offsetof`."""
    body = re.search(rf"struct {struct} \{{(.*?)\n\}}", header, re.S)[1]
    body = re.sub(r"union \{([^;]*;)[^}]*\};", r"\1", re.sub(r"/\*.*?\*/", "", body, flags=re.S))
    for declaration in filter(str.strip, body.split(";")):
        if function := re.search(r"\(\*(\w+)\)", declaration):
            yield function[1]
        elif array := re.search(r"(\w+)\[(\d+)\]", declaration):
            yield from (f"{array[1]}[{index}]" for index in range(int(array[2])))
        elif declaration.split()[0] == "pjrt_header":
            yield from (f"{declaration.split()[1]}.{part}" for part in ("size", "extensions"))
        else:
            yield from (re.search(r"(\w+)\s*$", each)[1] for each in declaration.split(","))


def measured_layouts(structs, folder):
    header = (SOURCES / "interface.h").read_text()
    lines = ["#include <stdio.h>", '#include "interface.h"', "int main(void) {"]
    for struct in structs:
        for field in fields_of(struct, header):
            size = f"sizeof((({struct} *)0)->{field})"
            lines.append(f'printf("%zu+%zu ", offsetof({struct}, {field}), {size});')
        lines.append('puts("");')
    (folder / "measure.c").write_text("\n".join([*lines, "}"]))
    output_of("cc", f"-I{SOURCES}", folder / "measure.c", "-o", folder / "measure")
    rows = output_of(folder / "measure").splitlines()
    return dict(zip(structs, map(str.split, rows), strict=True))


def test_each_function_has_its_place_and_its_layout(tmp_path):
    code = "".join(path.read_text() for path in sorted(SOURCES.glob("*.c")))
    served = re.findall(r"SERVE\((\d+), (\w+)\),\s+/\* (\w+) \*/", code)
    recorded = recorded_layouts()
    assert {name: place for place, _, name in served} == {
        name: place for name, (place, _) in recorded.items() if place != "-"
    }
    structs = OTHER_STRUCTS | {
        name: re.search(rf"\b{function}\((pjrt_\w+) \*args\)", code)[1]
        for _, function, name in served
    }
    # We write a layout's union as its larger member.
    outer, inner = (recorded[f"Buffer_MemoryLayout{end}"][1] for end in ("", "_Tiled"))
    moved = [f"{int(at) + 16}+{size}" for at, size in (field.split("+") for field in inner)]
    recorded["Buffer_MemoryLayout"] = "-", [*outer[:2], *moved, outer[3]]
    measured = measured_layouts(sorted(set(structs.values())), tmp_path)
    for name, struct in structs.items():
        assert measured[struct] == recorded[name][1][: len(measured[struct])], name


def test_the_plugin_exports_one_symbol():
    symbols = output_of("nm", "-D", "--defined-only", "--format=just-symbols", PLUGIN)
    assert symbols.split() == ["GetPjrtApi"]


def test_a_client_in_c_sends_text(tmp_path):
    source = ROOT / "examples/c/pjrt_client.c"
    output_of("cc", "-Wall", "-Werror", f"-I{SOURCES}", source, "-ldl", "-o", tmp_path / "client")
    assert output_of(tmp_path / "client", PLUGIN) == "1 4 9 16\n"
