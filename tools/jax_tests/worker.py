"""Runs some of one file's tests, and logs each as it starts and ends, so that a crash has a name.

usage: python worker.py FILE LOG SHARE SHARES [PATTERN]
"""

import faulthandler
import importlib.util
import json
import re
import sys
import unittest
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TextIO

import jax
from jax._src import test_util  # noqa: F401 (defines the option below)

MOST_SECONDS_FOR_A_TEST = 600


def name_of(test: unittest.TestCase) -> str:
    return f"{type(test).__name__}.{test._testMethodName}"


class Log(unittest.TestResult):
    def __init__(self, file: TextIO) -> None:
        super().__init__()
        self._file = file

    def _write(self, name: str, outcome: str, reason: str = "") -> None:
        print(json.dumps([name, outcome, reason]), file=self._file, flush=True)

    def startTest(self, test: unittest.TestCase) -> None:
        self.errors.clear()
        self.failures.clear()
        self.skipped.clear()
        self._write(name_of(test), "crashed")  # unless another line follows
        faulthandler.dump_traceback_later(MOST_SECONDS_FOR_A_TEST, exit=True)

    def addError(self, test: Any, error: Any) -> None:
        super().addError(test, error)
        if not isinstance(test, unittest.TestCase):  # the set-up of a class or of the module
            self._write(str(test), "failed", self.errors[-1][1])

    def stopTest(self, test: unittest.TestCase) -> None:
        faulthandler.cancel_dump_traceback_later()
        faults = [reason for _, reason in (*self.errors, *self.failures)]
        outcome = "failed" if faults else "skipped" if self.skipped else "passed"
        self._write(name_of(test), outcome, "".join(faults[:1]))


def cases(suite: Any) -> Iterator[unittest.TestCase]:
    for each in suite:
        yield from cases(each) if isinstance(each, unittest.TestSuite) else [each]


def main(file: Path, log: Path, share: int, shares: int, pattern: str) -> None:
    faulthandler.enable()
    sys.argv[1:] = []  # JAX's tests read flags from here
    jax.config.update("jax_test_dut", "cpu")  # take the CPU's skips and tolerances
    done = {json.loads(line)[0] for line in log.read_text().splitlines()}
    spec = importlib.util.spec_from_file_location(file.stem, file)
    module = sys.modules[file.stem] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    chosen = [
        test
        for test in cases(unittest.defaultTestLoader.loadTestsFromModule(module))
        if (name := name_of(test)) not in done
        and zlib.crc32(name.encode()) % shares == share
        and re.search(pattern, name)
    ]
    with log.open("a") as opened:
        unittest.TestSuite(chosen).run(Log(opened))


if __name__ == "__main__":
    file, log, share, shares, *pattern = sys.argv[1:]
    main(Path(file), Path(log), int(share), int(shares), "".join(pattern))
