"""Building a program op by op."""

from collections.abc import Callable, Sequence
from ctypes import c_void_p
from typing import TypeAlias

from ._building import Region, TypeLike, Value, c_array
from ._library import Handle, lib
from ._modules import _written
from ._ops import Ops

Body: TypeAlias = Callable[..., Value | Sequence[Value] | None]


class Builder(Ops):
    """Has a method for each op, which infers its results and raises `Error` if it breaks a rule.

    >>> b = Builder()
    >>> b.function("main", ["tensor<3xf32>"], lambda x: b.tanh(b.add(x, x)))
    >>> program = tablehlo.compile(b.finish())

    An op that is refused leaves the builder as it was. One thread may use it at a time.
    """

    def function(self, name: str, argument_types: Sequence[TypeLike], body: Body) -> None:
        """Calls `body` with the function's arguments; what it returns are the function's results.

        If `body` raises, the builder can build no more.
        """
        types = c_array([self._type(each) for each in argument_types])
        begun = lib.thlo_begin_function(self._builder, name.encode(), *types)
        results = self._own(Value, self._fill(begun, len(argument_types), body))
        self._made(lib.thlo_end_function(self._builder, *c_array(results)))

    def region(self, argument_types: Sequence[TypeLike], body: Body) -> Region:
        """The same for an op's region. Its body may use the values around it."""
        types = c_array([self._type(each) for each in argument_types])
        results = self._fill(
            lib.thlo_begin_region(self._builder, *types), len(argument_types), body
        )
        self._add("stablehlo.return", [results])
        return Region(self._made(lib.thlo_end_region(self._builder)), self._token)

    def finish(self) -> str:
        """The program's text, for `tablehlo.compile` or any other compiler of StableHLO."""
        builder, pointer = self._builder, c_void_p()
        self._free.detach()  # thlo_builder_finish frees it
        self._check(lib.thlo_builder_finish(builder, pointer))
        module = Handle("module", pointer, self._context)
        return _written(self._context, lib.thlo_print, module, False).decode()

    def _fill(self, begun: int, count: int, body: Body) -> list[Value]:
        try:
            self._made(begun)
            returned = body(
                *(self._value(lib.thlo_region_argument(begun, i)) for i in range(count))
            )
            results = [returned] if isinstance(returned, Value) else list(returned or ())
            self._own(Value, results)
        except BaseException:
            self._free()  # the body stays open, and later ops would land in it
            raise
        return results
