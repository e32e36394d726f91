"""Asks jaxlib's verifier about programs. It can abort, so a process apart reads them."""

import os
import tempfile
from collections.abc import Sequence
from functools import cache
from importlib.util import find_spec
from typing import Any

VALID, INVALID = "valid", "invalid"


def is_available() -> bool:
    return find_spec("jaxlib") is not None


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


def verdicts(op_name: str, texts: Sequence[str]) -> list[str]:
    """An empty string for each program on which it aborts, and for all if it lacks the op."""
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
