"""Asks jaxlib's verifier about programs.

This file also runs alone, under any Python that has jaxlib, to answer lines of JSON. The verifier
can abort, so a child of that process reads the programs.
"""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

VALID, INVALID = "valid", "invalid"


class Jaxlib:
    """The newest that `./dev` has installed, or else this Python's own, if it has one."""

    def __init__(self, root: Path) -> None:
        newest = root / ".venv" / "jax-newest" / "bin" / "python"
        self._python = newest if newest.exists() else find_spec("jaxlib") and sys.executable
        self._server: subprocess.Popen[str] | None = None

    def verdicts(self, op_name: str, texts: Sequence[str]) -> list[str]:
        """An empty string for each program on which it aborts, and for all if it lacks the op."""
        if not self._python or not texts:
            return [""] * len(texts)
        self._server = self._server or subprocess.Popen(
            [self._python, "-P", __file__], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        print(json.dumps([op_name, texts]), file=self._server.stdin, flush=True)
        answer = self._server.stdout and self._server.stdout.readline()
        if not answer:
            raise OSError(f"the jaxlib of {self._python} gives no verdicts")
        return list(json.loads(answer))


@cache
def _context() -> Any:
    from jaxlib.mlir import ir, passmanager
    from jaxlib.mlir._mlir_libs import _jax_mlir_ext
    from jaxlib.mlir.dialects import chlo, sdy, stablehlo

    registry = ir.DialectRegistry()
    _jax_mlir_ext.register_dialects(registry)
    context = ir.Context()
    context.append_dialect_registry(registry)
    context.load_all_available_dialects()
    context.enable_multithreading(False)
    context.allow_unregistered_dialects = True
    for dialect in (stablehlo, chlo, sdy):
        dialect.register_dialect(context)
    stablehlo.register_stablehlo_passes()
    with context:  # the one way to make it load the `quant` dialect
        loader = passmanager.PassManager.parse("builtin.module(vhlo-legalize-to-stablehlo)")
        loader.run(ir.Module.parse("module {}").operation)
    return context


def _verdict(text: str) -> str:
    from jaxlib.mlir import ir

    try:
        ir.Module.parse(text, _context())
    except ir.MLIRError:
        return INVALID
    return VALID


def _verdicts(op_name: str, texts: Sequence[str]) -> list[str]:
    if not _context().is_registered_operation(op_name):
        return [""] * len(texts)
    found: list[str] = []
    while len(found) < len(texts):
        with tempfile.TemporaryFile("w+", buffering=1) as answers:
            if not (child := os.fork()):
                try:
                    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
                    for text in texts[len(found) :]:
                        print(_verdict(text), file=answers)
                finally:
                    os._exit(0)
            os.waitpid(child, 0)
            answers.seek(0)
            found += answers.read().split()
        found += [""] * (len(found) < len(texts))
    return found


if __name__ == "__main__":
    for request in sys.stdin:
        print(json.dumps(_verdicts(*json.loads(request))), flush=True)
