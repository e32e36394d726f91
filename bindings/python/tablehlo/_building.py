"""What the generated methods of a builder stand on: values, types, attributes, and adding an op."""

import operator
import weakref
from collections.abc import Iterable, Sequence
from ctypes import POINTER, Array, c_char_p, c_double, c_int, c_int64, c_size_t, c_void_p, string_at
from dataclasses import dataclass, field
from typing import Any, Protocol, TypeAlias

import numpy as np

from . import _arrays
from ._contexts import Profile, new_context
from ._errors import failure
from ._library import WRITE, Handle, lib

_handles, _out = POINTER(c_void_p), POINTER(c_void_p)
_SIGNATURES: dict[str, tuple[type | None, list[type]]] = {
    "diag_clear": (None, [c_void_p]),
    "builder_new": (c_int, [c_void_p, c_char_p, _out, c_void_p]),
    "builder_free": (None, [c_void_p]),
    "builder_take_status": (c_int, [c_void_p]),
    "builder_finish": (c_int, [c_void_p, _out]),
    "builder_set_attr": (None, [c_void_p, c_char_p, c_void_p]),
    "builder_set_result_types": (None, [c_void_p, _handles, c_size_t]),
    "make_type": (c_void_p, [c_void_p, c_char_p]),
    "make_attr": (c_void_p, [c_void_p, c_char_p]),
    "make_real": (c_void_p, [c_void_p, c_int, c_double]),
    "make_elements": (c_void_p, [c_void_p, c_void_p, c_void_p, c_size_t]),
    "make_tensor_type": (c_void_p, [c_void_p, c_int, POINTER(c_int64), c_size_t]),
    "begin_function": (c_void_p, [c_void_p, c_char_p, _handles, c_size_t]),
    "end_function": (c_void_p, [c_void_p, _handles, c_size_t]),
    "begin_region": (c_void_p, [c_void_p, _handles, c_size_t]),
    "end_region": (c_void_p, [c_void_p]),
    "build": (c_void_p, [c_void_p, c_char_p, _handles, c_size_t, _handles, c_size_t]),
    "region_argument": (c_void_p, [c_void_p, c_size_t]),
    "op_result_count": (c_size_t, [c_void_p]),
    "op_result": (c_void_p, [c_void_p, c_size_t]),
    "type_write": (c_int, [c_void_p, c_void_p, WRITE, c_void_p]),
}
for _name, (_result, _arguments) in _SIGNATURES.items():
    _function = getattr(lib, f"thlo_{_name}")
    _function.restype, _function.argtypes = _result, _arguments


@dataclass(frozen=True, eq=False)
class Value:
    """An op's result, or an argument of a function or a region."""

    type: str  # "tensor<8x4xf32>"
    shape: tuple[int | None, ...]  # None where a size is unknown; empty unless it is a tensor
    _handle: int = field(repr=False)
    _owner: object = field(repr=False)


@dataclass(frozen=True, eq=False)
class Region:
    """What `Builder.region` gives. One op can take it."""

    _handle: int = field(repr=False)
    _owner: object = field(repr=False)


class Shaped(Protocol):
    """An array, or a `jax.ShapeDtypeStruct`."""

    @property
    def shape(self) -> tuple[int, ...]: ...
    @property
    def dtype(self) -> Any: ...


Values: TypeAlias = tuple[Value, ...]
TypeLike: TypeAlias = str | Value | Shaped  # a string is MLIR's: "tensor<8x4xf32>", or "f32"


@dataclass(frozen=True)
class Attribute:
    name: str
    form: str
    is_list: bool
    value: Any
    enum_prefix: str = ""


def _quoted(text: str) -> str:
    plain = (
        chr(b) if b in range(32, 127) and b not in b'"\\' else f"\\{b:02X}" for b in text.encode()
    )
    return f'"{"".join(plain)}"'


def _integers(values: Iterable[Any]) -> str:
    return ", ".join(str(operator.index(value)) for value in values)


def _truth(value: object) -> str:
    if value not in (True, False):
        raise TypeError(f"True or False is wanted, not {value!r}")
    return "true" if value else "false"


def c_array(handles: Sequence[int]) -> tuple[Array[c_void_p], int]:
    return (c_void_p * len(handles))(*handles), len(handles)


class Building:
    def __init__(self, profile: Profile = "upstream") -> None:
        self._context = new_context(profile)
        diag, builder = c_void_p(), c_void_p()
        if lib.thlo_diag_new(self._context, diag):
            raise MemoryError
        self._diag = Handle("diag", diag, self._context)
        if lib.thlo_builder_new(self._context, b"the builder", builder, diag):
            raise MemoryError
        self._pointer = builder
        self._free = weakref.finalize(
            self, lambda _kept: lib.thlo_builder_free(builder), self._diag
        )
        self._token = object()

    @property
    def _builder(self) -> c_void_p:
        if not self._free.alive:
            raise ValueError("this builder is finished, or the body of a function or region raised")
        return self._pointer

    def _check(self, status: int) -> None:
        if status:
            error = failure(status, self._diag._as_parameter_)
            lib.thlo_diag_clear(self._diag)
            raise error

    def _made(self, handle: int) -> int:
        self._check(lib.thlo_builder_take_status(self._builder))
        return handle

    def _own(self, kind: type[Value] | type[Region], given: Iterable[object]) -> list[int]:
        handles = []
        for each in given:
            if not isinstance(each, kind):
                raise TypeError(f"a {kind.__name__} is wanted, not a {type(each).__name__}")
            if each._owner is not self._token:
                raise ValueError(f"this {kind.__name__} belongs to another builder")
            handles.append(each._handle)
        return handles

    def _type_text(self, type_: int) -> str:
        pieces: list[bytes] = []

        def write(_user: int, piece: int, size: int) -> int:
            pieces.append(string_at(piece, size))
            return 0

        if lib.thlo_type_write(self._context, type_, WRITE(write), None):
            raise MemoryError
        return b"".join(pieces).decode()

    def _value(self, handle: int) -> Value:
        type_ = lib.thlo_value_type(handle)
        sizes = lib.thlo_type_dims(type_)[: lib.thlo_type_rank(type_)]
        shape = tuple(None if size < 0 else size for size in sizes)
        return Value(self._type_text(type_), shape, handle, self._token)

    def _type(self, given: TypeLike) -> int:
        if isinstance(given, str | Value):
            text = given if isinstance(given, str) else given.type
            return self._made(lib.thlo_make_type(self._builder, text.encode()))
        if not hasattr(given, "shape") or isinstance(given, type | np.dtype):
            raise TypeError(f'a type is text such as "f32", a Value or an array, not {given!r}')
        shape = (c_int64 * len(given.shape))(*given.shape)
        code = _arrays.dtype_code(np.dtype(given.dtype))
        return self._made(lib.thlo_make_tensor_type(self._builder, code, shape, len(shape)))

    def _spell(self, attribute: Attribute, value: Any) -> str:
        match attribute.form:
            case "int" | "int32":
                return f"{operator.index(value)} : {'i64' if attribute.form == 'int' else 'i32'}"
            case "bool":
                return _truth(value)
            case "flag":
                return "unit"
            case "ints":
                return f"array<i64: {_integers(value)}>" if len(value) else "array<i64>"
            case "bools":
                return f"array<i1: {', '.join(map(_truth, value))}>" if len(value) else "array<i1>"
            case "matrix":
                rows = ", ".join(f"[{_integers(row)}]" for row in value)
                shape = f"{len(value)}x{len(value[0]) if len(value) else 2}"
                return f"dense<{f'[{rows}]' if rows else ''}> : tensor<{shape}xi64>"
            case "type":
                return self._type_text(self._type(value))
        if not isinstance(value, str):
            raise TypeError(f"`{attribute.name}` is a string, not a {type(value).__name__}")
        if attribute.form in ("string", "symbol"):
            return _quoted(value) if attribute.form == "string" else f"@{_quoted(value)}"
        return f"{attribute.enum_prefix}{value}>" if attribute.enum_prefix else value

    def _attribute(self, attribute: Attribute) -> int:
        builder, value = self._builder, attribute.value
        if attribute.is_list:
            text = f"[{', '.join(self._spell(attribute, each) for each in value)}]"
        elif attribute.form in ("float32", "float64"):
            code = _arrays.dtype_code(np.dtype(attribute.form))
            return self._made(lib.thlo_make_real(builder, code, float(value)))
        elif attribute.form == "elements":
            array = np.asarray(value, order="C")
            type_ = self._type(array)
            return self._made(
                lib.thlo_make_elements(builder, type_, array.ctypes.data, array.nbytes)
            )
        else:
            text = self._spell(attribute, value)
        return self._made(lib.thlo_make_attr(builder, text.encode()))

    def _flat(self, kind: type[Value] | type[Region], groups: Sequence[object]) -> list[int]:
        """The library shares operands evenly among an op's lists, so they must come that way."""
        lists = [group for group in groups if isinstance(group, Sequence)]
        if len({len(group) for group in lists}) > 1:
            raise ValueError("the op's lists of operands must be equally long")
        nested = [g if isinstance(g, Sequence) else [g] for g in groups if g is not None]
        return self._own(kind, (each for group in nested for each in group))

    def _add(
        self,
        name: str,
        operands: Sequence[object],
        attributes: Sequence[Attribute] = (),
        regions: Sequence[object] = (),
        result_types: Sequence[TypeLike | None] | None = None,
    ) -> Values:
        """All that can raise comes before the first setting, which would outlast the failure."""
        values, bodies = self._flat(Value, operands), self._flat(Region, regions)
        given = [a for a in attributes if a.value is not None and (a.form != "flag" or a.value)]
        settings = {each.name: self._attribute(each) for each in given}
        types = [self._type(each) for each in result_types or () if each is not None]
        builder = self._builder
        for key, setting in settings.items():
            lib.thlo_builder_set_attr(builder, key.encode(), setting)
        lib.thlo_builder_set_result_types(builder, *c_array(types))
        op = self._made(lib.thlo_build(builder, name.encode(), *c_array(values), *c_array(bodies)))
        count = lib.thlo_op_result_count(op)
        return tuple(self._value(lib.thlo_op_result(op, index)) for index in range(count))
