"""All that the JAX plugin needs of JAX's private parts. Each is checked before any is changed."""

import dataclasses
import functools
import inspect
import itertools
import weakref
from collections import ChainMap
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any

import jax
import numpy as np
from jaxlib.mlir import ir

# The Python callbacks of all live programs, by the index that their custom calls carry.
callbacks: weakref.WeakValueDictionary[int, Callable[..., Any]] = weakref.WeakValueDictionary()
_indices = itertools.count()

# JAX's primitives that lower to a CHLO op, which jaxlib would expand on the way to a plugin.
_SPECIAL_FUNCTIONS = ("lgamma", "digamma", "erf_inv", "erfc", "polygamma", "zeta", "bessel_i1e")
_SCATTERS = ("scatter", "scatter_add", "scatter_sub", "scatter_mul", "scatter_min", "scatter_max")


class UnknownJaxError(RuntimeError):
    def __init__(self, part: str) -> None:
        super().__init__(f"TableHLO's plugin does not know JAX {jax.__version__}: {part} differs")


def _find(module: str, name: str, is_as_expected: Callable[[Any], object] = callable) -> Any:
    try:
        found = getattr(import_module(f"jax._src.{module}"), name)
    except (ImportError, AttributeError) as error:
        raise UnknownJaxError(f"{module}.{name}") from error
    if not is_as_expected(found):
        raise UnknownJaxError(f"{module}.{name}")
    return found


def _takes(*names: str) -> Callable[[Any], bool]:
    return lambda found: callable(found) and {*names} <= inspect.signature(found).parameters.keys()


class _CallbackTable:
    """Stands in for a module's list of callbacks, whose length JAX takes for the next index."""

    def __init__(self, of_module: list[Any]) -> None:
        self._of_module, self._index = of_module, next(_indices)

    def append(self, callback: Callable[..., Any]) -> None:
        callbacks[self._index] = callback
        self._of_module.append(callback)  # which the executable keeps alive

    def __len__(self) -> int:
        return self._index + 1


def _emitting_as_for_cpu(emit: Callable[..., Any], platform: str) -> Callable[..., Any]:
    @functools.wraps(emit)
    def emit_python_callback(ctx: Any, *args: Any, **kwargs: Any) -> Any:
        module = ctx.module_context
        if tuple(module.platforms) != (platform,):
            return emit(ctx, *args, **kwargs)
        table = _CallbackTable(module.host_callbacks)
        cpu = jax.devices("cpu")[0].client
        as_cpu = module.replace(platforms=("cpu",), backend=cpu, host_callbacks=table)
        results, token, callback = emit(ctx.replace(module_context=as_cpu), *args, **kwargs)
        module.add_keepalive(callback)
        return results, token, callback

    return emit_python_callback


def _as_composite(name: str, otherwise: Callable[..., Any]) -> Callable[..., Any]:
    """The library runs a composite called `chlo.*` on that op's kernel, and ignores its body."""
    chlo, func, stablehlo = (
        import_module(f"jaxlib.mlir.dialects.{each}") for each in ("chlo", "func", "stablehlo")
    )

    def lower(ctx: Any, *operands: Any, **params: Any) -> Any:
        [result], type_ = ctx.avals_out, operands[0].type
        is_plain = (
            all(value is None for value in params.values())
            and all(operand.type == type_ for operand in operands)
            and jax.numpy.issubdtype(result.dtype, np.floating)
            and type_.has_static_shape
            and result.sharding.mesh.empty
        )
        if not is_plain:
            return otherwise(ctx, *operands, **params)
        with ir.InsertionPoint.at_block_begin(ctx.module_context.module.body):
            body = func.FuncOp(name, ([type_] * len(operands), [type_]), visibility="private")
        ctx.module_context.symbol_table.insert(body)
        with ir.InsertionPoint(body.add_entry_block()):
            func.ReturnOp([getattr(chlo, name)(*body.arguments)])
        called = ir.FlatSymbolRefAttr.get(body.name.value)
        return stablehlo.CompositeOp([type_], operands, f"chlo.{name}", called).results

    return lower


def _window_sizes(operand_rank: int, updates: Any, numbers: Any) -> list[int]:
    """Of a scatter, along each dimension of its operand."""
    sizes = (updates.shape[axis] for axis in numbers.update_window_dims)
    inserted = {*numbers.inserted_window_dims, *numbers.operand_batching_dims}
    return [1 if axis in inserted else next(sizes) for axis in range(operand_rank)]


def _dropping_whole_windows(otherwise: Callable[..., Any]) -> Callable[..., Any]:
    """JAX promises to drop all of a window that is partly outside, and its gradients rely on that.
    StableHLO applies the part inside. So such a window is moved all the way out."""
    stablehlo = import_module("jaxlib.mlir.dialects.stablehlo")

    def lower(ctx: Any, operand: Any, indices: Any, updates: Any, **params: Any) -> Any:
        whole, starts, windows = ctx.avals_in
        numbers = params["dimension_numbers"]
        sizes = _window_sizes(whole.ndim, windows, numbers)
        axes = numbers.scatter_dims_to_operand_dims
        if params["mode"] == jax.lax.GatherScatterMode.CLIP or all(sizes[a] <= 1 for a in axes):
            return otherwise(ctx, operand, indices, updates, **params)
        shape = ir.RankedTensorType(indices.type).shape
        wide = ir.RankedTensorType.get(shape, ir.IntegerType.get_signless(64))

        def for_each_part(values: list[int]) -> Any:
            elements: Any = np.array(values, np.int64)
            row = stablehlo.constant(ir.DenseElementsAttr.get(elements))
            return stablehlo.broadcast_in_dim(wide, row, [starts.ndim - 1])

        given = stablehlo.convert(wide, indices)
        last = for_each_part([whole.shape[axis] - sizes[axis] for axis in axes])
        clamped = stablehlo.clamp(for_each_part([0] * len(axes)), given, last)
        is_inside = stablehlo.compare(given, clamped, stablehlo.ComparisonDirectionAttr.get("EQ"))
        outside = for_each_part([whole.shape[axis] for axis in axes])
        moved = stablehlo.select(is_inside, given, outside)
        unordered = params | {"indices_are_sorted": False, "unique_indices": False}
        return otherwise(ctx, operand, moved, updates, **unordered)

    return lower


def _with_cpu(factory: Callable[[], Any], start: Callable[[str], Any]) -> Callable[[], Any]:
    """Callbacks get their arrays on the CPU's device, so that must be there even if not listed."""

    def make_client() -> Any:
        client = factory()
        listed = jax.config.values["jax_platforms"]
        if listed and "cpu" not in listed.split(","):
            import_module("jax._src.xla_bridge")._backends["cpu"] = start("cpu")
        return client

    return make_client


def install(platform: str, library: Path, options: Callable[[], dict[str, int]]) -> None:
    mlir = "interpreters.mlir"
    register = _find("xla_bridge", "register_plugin", _takes("priority", "library_path", "options"))
    factories = _find("xla_bridge", "_backend_factories", lambda found: "cpu" in found)
    _find("xla_bridge", "BackendRegistration", _takes("factory", "experimental", "fail_quietly"))
    _find("xla_bridge", "_backends", lambda found: isinstance(found, dict))
    start = _find("xla_bridge", "_init_backend", _takes("platform"))
    lowerings = _find(mlir, "_platform_specific_lowerings", lambda found: "cpu" in found)
    with_donation = _find(mlir, "_platforms_with_donation", lambda found: isinstance(found, list))
    _find(mlir, "ModuleContext", _takes("platforms", "backend", "host_callbacks"))
    emit = _find("callback", "emit_python_callback", _takes("ctx", "callback"))
    for_all = _find(mlir, "_lowerings", lambda found: isinstance(found, dict))
    _find(mlir, "LoweringRuleEntry", _takes("rule"))
    special = [_find("lax.special", f"{name}_p", for_all.get) for name in _SPECIAL_FUNCTIONS]
    scatters = [_find("lax.slicing", f"{name}_p", for_all.get) for name in _SCATTERS]

    register(platform, priority=-100, library_path=str(library), options=options)
    # Or every user of JAX would be warned of us, and stopped by our failures.
    quiet = dataclasses.replace(factories[platform], experimental=False, fail_quietly=True)
    factories[platform] = dataclasses.replace(quiet, factory=_with_cpu(quiet.factory, start))
    # The CPU's lowerings call LAPACK, as we do. It gains more of them as modules are imported.
    lowerings[platform] = ChainMap(lowerings[platform], lowerings["cpu"])
    wrappers = {each: functools.partial(_as_composite, each.name) for each in special}
    for primitive, wrap in (wrappers | dict.fromkeys(scatters, _dropping_whole_windows)).items():
        entry = lowerings[platform].get(primitive) or for_all[primitive]
        rule = wrap(entry.rule)
        lowerings[platform][primitive] = dataclasses.replace(entry, rule=rule)
    with_donation.append(platform)
    vars(import_module("jax._src.callback"))[emit.__name__] = _emitting_as_for_cpu(emit, platform)
