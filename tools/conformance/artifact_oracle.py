"""Upstream's reader of artifacts, from the newest jaxlib, which has an environment of its own.

Takes the paths of artifacts and of texts, and prints a JSON list: each one's module in generic
form, without locations, or else an object with the `error`.
"""

import json
import sys
from pathlib import Path

from jax.interpreters import mlir
from jaxlib.mlir import ir, passmanager
from jaxlib.mlir.dialects import stablehlo


def reading(path: Path) -> str | dict[str, str]:
    contents = path.read_bytes()
    try:
        if contents.startswith(b"ML\xefR"):
            module = stablehlo.deserialize_portable_artifact(ir.Context.current, contents)
        else:
            module = ir.Module.parse(contents.decode())
    except (ir.MLIRError, ValueError) as error:
        return {"error": str(error)[:300]}
    return str(module.operation.get_asm(print_generic_op_form=True, enable_debug_info=False))


if __name__ == "__main__":
    stablehlo.register_stablehlo_passes()
    with mlir.make_ir_context():  # the pass is the one way to make it load the `quant` dialect
        loader = passmanager.PassManager.parse("builtin.module(vhlo-legalize-to-stablehlo)")
        loader.run(ir.Module.parse("module {}").operation)
        print(json.dumps([reading(Path(name)) for name in sys.argv[1:]]))
