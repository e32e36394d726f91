"""Compiling, and the programs that it gives."""

from collections.abc import Callable, Mapping
from ctypes import c_void_p
from functools import cache, cached_property
from typing import Any

from numpy.typing import NDArray

from . import _arrays, _custom_calls, _signature, _weights
from ._calls import Caller
from ._contexts import Profile, new_context
from ._conventions import Convention
from ._errors import Checked
from ._library import Handle, lib
from ._signature import Signature
from ._small_calls import MOST_BYTES_OF_RESULTS, SmallCaller
from ._sources import read


class Program:
    """What `compile` gives. Several threads may call it at once, and it releases the GIL."""

    def __init__(
        self,
        caller: Caller,
        convention: Convention,
        signature: Callable[[], Signature],
        takes_flat_arrays: bool,
    ) -> None:
        self._caller, self._convention, self._signature = caller, convention, signature
        self._arguments = Convention() if takes_flat_arrays else convention
        self._small: SmallCaller | None = None
        self._may_be_small = not caller.has_targets

    def __call__(self, /, *args: object, **kwargs: object) -> Any:
        """Gives what the JAX function did; for text, one array or else a tuple of them.

        `out` gives arrays to write the results to, laid out as the results are, with None for each
        that is to be new. An argument that is also in `out` is updated in place.
        """
        out = None
        if "out" in kwargs and "out" not in self._arguments.keywords:
            given = kwargs.pop("out")
            out = None if given is None else self._convention.flatten_out(given)
        values = self._arguments.flatten(args, kwargs, self._caller.dtypes)
        results = self._small(values) if self._small and out is None else None
        if results is None:
            results = self._caller(values, out)
            if self._may_be_small:
                self._look_for_short_way(results)
        return self._convention.unflatten(results, values)

    def _look_for_short_way(self, results: list[NDArray[Any]]) -> None:
        self._may_be_small = False
        is_small = sum(result.nbytes for result in results) <= MOST_BYTES_OF_RESULTS
        if is_small and SmallCaller.suits(self.signature):
            self._small = SmallCaller(self._caller, self.signature)

    @cached_property
    def signature(self) -> Signature:
        """The inputs that are not bound, and the outputs."""
        return self._signature()

    def __repr__(self) -> str:
        return f"<tablehlo.Program {self.signature}>"


def _bound_arrays(
    weights: _weights.Weights | None,
    convention: Convention,
    signature: Callable[[], Handle],
    context: Handle,
) -> dict[int, NDArray[Any]]:
    found = {} if weights is None else _weights.match(weights, signature(), context)
    if any(index < len(convention.leading) for index in found):
        raise ValueError("JAX supplies this program's first inputs, so give the weights by name")
    found |= dict(enumerate(convention.leading))
    inputs = _signature.describe(signature()).inputs if found else ()
    return {index: _arrays.dense(value, inputs[index].dtype) for index, value in found.items()}


def compile(
    source: object,
    *,
    entry: str | None = None,
    profile: Profile = "upstream",
    threads: int = 0,
    reference: bool = False,
    weights: _weights.Weights | None = None,
    custom_calls: Mapping[str, Callable[..., object]] | None = None,
) -> Program:
    """Verifies the program and prepares `entry`, which is `main` or the only function by default.

    `threads` is one for each CPU by default, and `reference` runs the plain kernels alone.
    `weights` binds inputs as constants, from files or from a mapping of names to arrays that must
    not change afterwards; the program then takes the other inputs, flat and in order.
    `custom_calls` gives a function for each target of your own.
    """
    context = new_context(profile, threads, reference)
    module, convention = read(source, context)
    asked = cache(lambda: _signature.ask(module, entry, context))
    convention.check(lambda: _signature.describe(asked()))
    users = {name: _custom_calls.from_function(f) for name, f in (custom_calls or {}).items()}
    targets = _custom_calls.register({**convention.targets(), **users}, context)
    bound = _bound_arrays(weights, convention, asked, context)
    tensors = {index: _arrays.borrow(array, context) for index, array in bound.items()}
    name, pointer = None if entry is None else entry.encode(), c_void_p()
    with Checked(context) as checked:
        if tensors:
            places = (c_void_p * len(_signature.describe(asked()).inputs))()
            for index, tensor in tensors.items():
                places[index] = tensor._as_parameter_
            checked(lib.thlo_compile_bound, module, name, places, len(places), pointer)
        else:
            checked(lib.thlo_compile, module, name, pointer)
    program = Handle("program", pointer, (module, tensors, targets))

    def free_signature() -> Signature:
        whole = _signature.describe(asked())
        free = tuple(port for index, port in enumerate(whole.inputs) if index not in bound)
        return Signature(free, whole.outputs)

    caller = Caller(program, context, list(bound.values()), has_targets=bool(targets))
    return Program(caller, convention, free_signature, takes_flat_arrays=weights is not None)
