"""A program in a folder, with its inputs and what may differ in its results. Needs no JAX."""

import json
import subprocess
import tempfile
from dataclasses import asdict, dataclass
from pathlib import Path

import ml_dtypes
import numpy as np

FORMAT = 1
TUNED = [
    ("amx", 1),
    ("amx", 3),
    ("amx", 2, "--no-thresholds"),
    ("avx2", 2, "--no-thresholds"),
    ("baseline", 7),
]


class FailedError(Exception):
    pass


class TooSlowError(Exception):
    """The plain kernels would take too long."""


def _is_inexact(dtype):
    return dtype.name.startswith(("float", "bfloat", "complex"))


@dataclass(frozen=True)
class Output:
    dtype: str
    noise: float  # the epsilon of the roundings that may differ; 0 if none may

    def difference(self, got, want, slack):
        if _is_inexact(want.dtype):
            noise = max(self.noise, slack * float(ml_dtypes.finfo(want.dtype).eps))
            got, want = got.astype(complex), want.astype(complex)
            scale = np.abs(want[np.isfinite(want)]).max(initial=1)
            bound = (16 if noise > 1e-4 else 2000) * noise * scale
            wrong = ~np.isclose(got, want, rtol=0, atol=bound, equal_nan=True)
        else:
            wrong = got != want
        if not np.any(wrong):
            return ""
        return (
            f"{np.sum(wrong)} of {want.size} differ, such as {got[wrong][0]} for {want[wrong][0]}"
        )


@dataclass(frozen=True)
class Case:
    folder: Path
    input_dtypes: list[str]
    outputs: list[Output]

    @staticmethod
    def save(folder, text, inputs, outputs):
        folder.mkdir(parents=True, exist_ok=True)
        case = Case(folder, [array.dtype.name for array in inputs], outputs)
        case.program.write_text(text)
        for path, array in zip(case.input_paths, inputs, strict=True):
            np.save(path, array)
        saved = {"format": FORMAT, "inputs": case.input_dtypes, "outputs": [*map(asdict, outputs)]}
        (folder / "case.json").write_text(json.dumps(saved))
        return case

    @staticmethod
    def load(folder):
        saved = json.loads((folder / "case.json").read_text())
        if saved["format"] != FORMAT:
            raise SystemExit(f"{folder} has format {saved['format']}, not {FORMAT}: save it again")
        return Case(folder, saved["inputs"], [Output(**each) for each in saved["outputs"]])

    @property
    def program(self):
        return self.folder / "program.mlir"

    @property
    def input_paths(self):
        return [self.folder / f"input_{index}.npy" for index in range(len(self.input_dtypes))]

    @property
    def inputs(self):
        pairs = zip(self.input_paths, self.input_dtypes, strict=True)
        return [np.load(path).view(dtype) for path, dtype in pairs]

    def call(self, binary, command, *flags):
        line = [binary, command, self.program, "--timeout", "10", *flags]
        done = subprocess.run(line, capture_output=True, text=True, timeout=60, check=False)
        if "--reference" in flags and "--timeout" in done.stderr:
            raise TooSlowError
        if done.returncode:
            raise FailedError(f"{command} {flags[:4]}: exit {done.returncode}: {done.stderr[:200]}")

    def run(self, binary, *flags, bound=()):
        """The inputs whose paths are in `bound` are compiled in as constants."""
        given = [
            word for path in self.input_paths if path not in bound for word in ("--input", path)
        ]
        with tempfile.TemporaryDirectory() as out:
            for path in bound:
                Path(out, path.name).symlink_to(path.resolve())
            given += ["--inputs", out] if bound else []
            self.call(binary, "run", *flags, *given, "--output-dir", out)
            return [
                np.load(f"{out}/output_{index}.npy").view(output.dtype)
                for index, output in enumerate(self.outputs)
            ]

    def differences(self, gots, wants, slack=0.0):
        """Describes the results that are further apart than their noise allows."""
        results = zip(self.outputs, gots, wants, strict=True)
        found = [output.difference(got, want, slack) for output, got, want in results]
        return "; ".join(f"result {index}: {why}" for index, why in enumerate(found) if why)

    def fault(self, binary):
        """Says how the tuned path fails, if it does. `plan` runs the planner's checker."""
        try:
            reference, first = self.run(binary, "--reference"), {}
            self.call(binary, "plan")
            for isa, threads, *flags in TUNED:
                got = self.run(binary, "--max-isa", isa, "--threads", str(threads), *flags)
                if why := self.differences(got, reference):
                    return f"{isa} on {threads} threads is not the reference: {why}"
                bits = [array.tobytes() for array in got]
                if first.setdefault((isa, *flags), bits) != bits:
                    return f"{isa} on {threads} threads gives other bits than on one"
            got = self.run(binary, bound=[path for i, path in enumerate(self.input_paths) if i % 3])
            if why := self.differences(got, reference):
                return f"with two inputs in three bound, it is not the reference: {why}"
        except (FailedError, subprocess.TimeoutExpired) as error:
            return str(error)
        return ""
