"""Upstream's parser and verifier, from jaxlib. They can abort, so they run in a process apart."""

import os
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass
from functools import cache
from multiprocessing import get_context
from typing import Any


@dataclass(frozen=True)
class Reading:
    generic: str | None  # the module as upstream prints it; None if it was refused
    error: str = ""
    aborted: bool = False


@cache
def _context() -> Any:
    from jax.interpreters import mlir
    from jaxlib.mlir import ir, passmanager
    from jaxlib.mlir.dialects import stablehlo

    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # what an abort prints is of no use here
    context = mlir.make_ir_context()
    context.allow_unregistered_dialects = True
    stablehlo.register_stablehlo_passes()
    with context:  # the one way to make it load the `quant` dialect
        loader = passmanager.PassManager.parse("builtin.module(vhlo-legalize-to-stablehlo)")
        loader.run(ir.Module.parse("module {}").operation)
    return context


def _read(text: str) -> Reading:
    from jaxlib.mlir import ir

    if "dense_resource" in text:  # a context renames a resource that it has seen before
        _context.cache_clear()
    try:
        module = ir.Module.parse(text, _context())
    except ir.MLIRError as error:
        return Reading(None, " ".join(str(error).split("\n")[1:2]))
    return Reading(str(module.operation.get_asm(print_generic_op_form=True)))


class Oracle:
    def __init__(self) -> None:
        self._pool = self._start()

    @staticmethod
    def _start() -> ProcessPoolExecutor:
        """A server imports JAX once, so that starting again after an abort costs little."""
        context = get_context("forkserver")
        context.set_forkserver_preload(["__main__", __name__, "jax.interpreters.mlir"])
        return ProcessPoolExecutor(1, mp_context=context)

    def read(self, text: str) -> Reading:
        try:
            return self._pool.submit(_read, text).result()
        except BrokenProcessPool:
            self._pool = self._start()
            return Reading(None, aborted=True)

    def close(self) -> None:
        self._pool.shutdown()
