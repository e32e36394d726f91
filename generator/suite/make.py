"""Makes each test from the op's example. The `tablehlo` command says which of the candidates are
valid and within the target, and its plain kernels give the expected values."""

import os
import shutil
import subprocess
import sysconfig
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from ..emit import dtype_sweeps
from ..emit.programs import Program, Tensor, listed
from ..table.kinds import DtypeKind, Trait
from ..table.model import Claim, Dtype, Edits, Table, Value
from . import checking

INDEX_DTYPES = ("i32", "i64", "i16", "i8", "ui32", "ui64", "ui16", "ui8")
ONES = {DtypeKind.COMPLEX: "(1.0, 0.0)", DtypeKind.FLOAT: "1.0"}
INPUTS = "func.func @inputs"


def find_command(root: Path) -> str:
    """The one that TABLEHLO names, or else that of this checkout, this Python or the PATH."""
    folders = [root / "build", sysconfig.get_path("scripts"), os.environ.get("PATH", "")]
    path = os.pathsep.join(map(str, folders))
    if found := os.environ.get("TABLEHLO") or shutil.which("tablehlo", path=path):
        return found
    raise FileNotFoundError(
        "--suite needs the `tablehlo` command; build it, or name it in TABLEHLO"
    )


@dataclass
class Suite:
    table: Table
    command: str
    target_file: Path
    programs: dict[str, str] = field(default_factory=dict)  # by file name
    gaps: list[str] = field(default_factory=list)  # what is claimed and has no test, and why
    _refusal: str = ""

    def add(self, claim: Claim) -> None:
        op, data = claim.op, dtype_sweeps.principal(claim.op)
        if Trait.SIDE_EFFECTS in op.traits or op.example is None or any(Program(op).grid):
            self.gaps.append(f"{op.name}: its results do not follow from its inputs alone")
        elif not data:
            self._refusal = ""
            program = Program(op, claim.example, to_run=True).without_expected
            if not self._try(claim, op.key, f"{program}{INPUTS}() {{ func.return }}"):
                self.gaps.append(f"{op.name}: {self._refusal}")
        else:
            for name in sorted(claim.dtypes[data.name]):
                self._refusal = "" if name in self.table.dtypes else "quantized types have no tests"
                if self._refusal or not self._add_dtype(claim, data, self.table.dtypes[name]):
                    self.gaps.append(f"{op.name} on {name}: {self._refusal}")

    def _add_dtype(self, claim: Claim, data: Value, dtype: Dtype) -> bool:
        """An elementwise op whose result may be of several dtypes gets a test for each."""
        op, name = claim.op, f"{claim.op.key}_{dtype.name}"
        for edits in self._examples(claim, data):
            program = dtype_sweeps.opened(op, data, edits)
            claimed = claim.dtypes.get(op.results[0].name, ()) if program.result else ()
            others = [each for each in self.table.dtypes.values() if each.name in claimed]
            made = False
            for result in sorted(others, key=lambda each: each != dtype) or [dtype]:
                text = program.text.replace("$R", result.spelling)
                text = text.replace("$ONE", ONES.get(dtype.kind, "1"))
                text = text.replace("$T", dtype.spelling).replace("$S", dtype.spelling)
                made |= self._try(claim, name if result == dtype else f"{name}_{result.name}", text)
                if made and Trait.ELEMENTWISE not in op.traits:
                    break
            if made:
                return True
        return False

    def _examples(self, claim: Claim, data: Value) -> Iterator[Edits]:
        """The row's examples, with indices of a dtype that the target has."""
        op = claim.op
        # An optional case, such as a comparison type, may suit the example's dtype alone.
        left_out = {
            each.name: None for each in op.attributes if each.form.enum and not each.required
        }
        for more in ({}, *op.more_examples):
            values = {**(op.example or {}), **more, **left_out, **claim.example}
            for port in [port for port in op.operands if port != data and values.get(port.name)]:
                has = claim.dtypes.get(port.name, frozenset())
                index = next((name for name in INDEX_DTYPES if name in has), None)
                values[port.name] = [
                    f"{t.shape}{index} = {t.contents}"
                    if index and t.contents and t.element in set(INDEX_DTYPES) - has
                    else written
                    for written in listed(values[port.name])
                    for t in [Tensor.parse(written)]
                ]
            yield values

    def _tablehlo(self, text: str, *arguments: str) -> str | None:
        """What the command prints, or None if it refuses."""
        command = [self.command, arguments[0], "-", *arguments[1:]]
        done = subprocess.run(command, input=text, capture_output=True, text=True, check=False)
        if done.returncode and (not self._refusal or done.returncode != 1):
            self._refusal = done.stderr.partition("\n")[0].split(": ", 1)[-1]
        return None if done.returncode else done.stdout

    def _try(self, claim: Claim, name: str, program: str) -> bool:
        test = program.partition(INPUTS)[0].replace("@main(", "@test(")
        if self._tablehlo(test, "verify", "--target", str(self.target_file)) is None:
            return False
        given = self._tablehlo(program, "run", "--reference", "--entry", "inputs")
        if given is None or ") -> () {" in test.partition("@test")[2]:
            self._refusal = self._refusal or "its example gives no values"
            return False
        inputs = checking.constants(given, self.table)
        found = self._tablehlo(checking.with_inputs(test, inputs), "run", "--reference")
        if found is None:
            return False
        results = checking.constants(found, self.table)
        pretty = self._tablehlo(test, "print") or test
        text = checking.self_checking(claim.op, pretty, inputs, results, self.table)
        if self._tablehlo(text, "run", "--reference") != "tensor<i1> true\n":
            self._refusal = self._refusal or "its example's values cannot be written down"
            return False
        self.programs[f"{name}.mlir"] = text
        return True


def write_suites(table: Table, root: Path, output: Path) -> Iterator[str]:
    """Writes `targets/NAME/*.mlir` under `output`, and says what it made."""
    if not table.targets:
        yield "no suite was written, since the table has no `targets`"
    for target in table.targets:
        folder = output / "targets" / target.name
        suite = Suite(table, find_command(root), folder.with_suffix(".target"))
        for claim in target.claims:
            suite.add(claim)
        folder.mkdir(exist_ok=True)
        listing = folder / "programs.txt"
        before = listing.read_text("utf-8").split() if listing.exists() else []
        for name in set(before) - suite.programs.keys():
            (folder / Path(name).name).unlink(missing_ok=True)
        for name, text in suite.programs.items():
            (folder / name).write_text(text, "utf-8")
        listing.write_text("".join(f"{name}\n" for name in suite.programs), "utf-8")
        (folder / "untested.txt").write_text("".join(f"{gap}\n" for gap in suite.gaps), "utf-8")
        yield f"{target.name}: {len(suite.programs)} programs in {os.path.relpath(folder)}"
        yield from (f"{target.name}: no test of {gap}" for gap in suite.gaps)
