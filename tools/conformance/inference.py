"""Compares `tablehlo infer` with what upstream's infer_*.mlir tests expect.

In those files a probe op follows the op under test, and a comment gives the types that upstream
infers for it. The op's declared sizes are erased first, so that they cannot stand in for inference.
"""

import re
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

FILES = ("infer_stablehlo.mlir", "infer_chlo.mlir")
OUT_OF_SCOPE = re.compile(r"reify_return_type_shapes|sparse_tensor|<\*x")
PROBE = re.compile(r'"hlo_test_infer\.get_return_type\w*"\((%\w+)')
EXPECTED_TYPE = re.compile(r"types(\d+) = (.*?)[,}]?\s*$", re.MULTILINE)
TENSOR_SHAPE = re.compile(r"(?<=tensor<)(?:(?:\d+|\?)x)+")
BOUNDS = re.compile(r", #stablehlo\.bounds<[^>]*>")
INVALID = 1


@dataclass(frozen=True)
class Case:
    name: str  # the file and the line
    text: str


def cases(stablehlo: Path) -> Iterator[Case]:
    for file in FILES:
        line = 1
        for text in re.split(r"(?m)^// -----$", (stablehlo / "tests" / file).read_text()):
            code = re.sub(r"//.*", "", text)
            if code.strip() and not OUT_OF_SCOPE.search(code):
                yield Case(f"tests/{file}:{line}", text)
            line += text.count("\n")


def outcomes(binary: Path, stablehlo: Path) -> dict[str, str | None]:
    """By case: how it falls short, if it does."""
    return {case.name: _fault(binary, case.text) for case in cases(stablehlo)}


def _run(binary: Path, text: str, *command: str) -> subprocess.CompletedProcess[str]:
    arguments = [str(binary), *command, "-"]
    return subprocess.run(arguments, input=text, capture_output=True, text=True, check=False)


def _fault(binary: Path, text: str) -> str | None:
    done = _run(binary, text, "infer")
    if "expected-error" in text:
        return None if done.returncode == INVALID else f"exit {done.returncode}, wanted {INVALID}"
    if done.returncode:
        return done.stderr.partition("\n")[0]
    lines = _run(binary, text, "print", "--generic").stdout.splitlines()
    probes = [number for number, line in enumerate(lines) if PROBE.search(line)]
    expectations = _expectations(text)
    if expectations and len(probes) != len(expectations):
        return f"{len(probes)} probes, but {len(expectations)} expectations"
    for probe, wanted in zip(probes, expectations, strict=False):
        found = _inferred(binary, lines, probe)[: len(wanted)]
        if "get_return_type_components" in lines[probe]:
            agree = _shapes(found) == _shapes(wanted)
        else:
            agree = found == wanted
        if not agree:
            return f"inferred {', '.join(found)}; wanted {', '.join(wanted)}"
    return None


def _expectations(text: str) -> list[list[str]]:
    """The types of each probed op, spelled as TableHLO prints them."""
    found: list[list[str]] = []
    for index, written in EXPECTED_TYPE.findall(text):
        if index == "0":
            found.append([])
        found[-1] += _split(re.sub(r"types\d+ = ", "", written))
    return found


def _shapes(types: list[str]) -> list[str]:
    """This probe gives `index` where upstream infers no element type."""
    return ["".join(TENSOR_SHAPE.findall(each) + BOUNDS.findall(each)) for each in types]


def _split(types: str) -> list[str]:
    pieces, depth = [""], 0
    for character in types:
        depth += {"<": 1, ">": -1}.get(character, 0)
        if character == "," and not depth:
            pieces.append("")
        else:
            pieces[-1] += character
    return [piece.strip() for piece in pieces]


def _last_line_of_probed_op(lines: list[str], probe: int) -> int:
    """In the generic form an op's types end the first line that is back at its own indentation."""
    name = PROBE.findall(lines[probe])[0]
    defines = re.compile(rf"\s*{name}[ :]")
    line = next(number for number in range(probe, -1, -1) if defines.match(lines[number]))
    indent = _indent(lines[line])
    while _indent(lines[line]) > indent or " -> " not in lines[line] or lines[line].endswith("{"):
        line += 1
    return line


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _without_sizes(types: str) -> str:
    return TENSOR_SHAPE.sub(lambda shape: "?x" * shape[0].count("x"), BOUNDS.sub("", types))


def _inferred(binary: Path, lines: list[str], probe: int) -> list[str]:
    """Ends the function at the probed op, and reads that op's types from the inferred program."""
    last = _last_line_of_probed_op(lines, probe)
    end = next(n for n in range(probe, len(lines)) if _indent(lines[n]) < _indent(lines[probe]))
    head, _, declared = lines[last].rpartition(" -> ")
    types = _without_sizes(declared)
    marked = f'{head} -> {types} loc("probed")'
    use = f'"probe.use"({PROBE.findall(lines[probe])[0]}) : ({_split(types.strip("()"))[0]}) -> ()'
    text = "\n".join([*lines[:last], marked, use, *_ending(lines[end - 1]), *lines[end:]])
    done = _run(binary, text, "infer")
    generic = _run(binary, done.stdout, "print", "--generic").stdout
    printed = re.findall(r'.* -> \(?(.*?)\)? loc\("probed"\)', generic)
    return _split(printed[-1]) if printed else [done.stderr.partition("\n")[0]]


def _ending(terminator: str) -> list[str]:
    """Ops that return values of the right types, whatever went before."""
    types = _split(terminator.rpartition(" : (")[2].removesuffix(") -> ()"))
    made = {f"%end{index}": type_ for index, type_ in enumerate(types) if type_}
    return [
        *(f'{name} = "probe.value"() : () -> {type_}' for name, type_ in made.items()),
        f'"func.return"({", ".join(made)}) : ({", ".join(made.values())}) -> ()',
    ]
