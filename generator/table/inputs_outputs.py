"""A row's inputs and outputs."""

from typing import Any

from ..errors import Problems, TableError, unknown
from .kinds import FormKind, ValueKind
from .load import Mapping
from .model import Attribute, Region, Value
from .vocabulary import Vocabulary


def _kinds(entry: Mapping) -> list[str]:
    written = entry.get("type", [])
    return [written] if isinstance(written, str) else list(written)


def _role(entry: Mapping) -> type:
    kinds = _kinds(entry)
    if kinds == ["region"]:
        return Region
    return Value if kinds and set(kinds) <= {*ValueKind, "value"} else Attribute


class PortReader:
    """Reads the `inputs` or the `outputs` of one row."""

    def __init__(self, row: Mapping, section: str, words: Vocabulary) -> None:
        self._row, self._words = row, words
        self._entries = row.part(section)

    def read(self, problems: Problems) -> list[Value | Attribute | Region]:
        ports = []
        for label in self._entries:
            with problems.collect():
                ports.append(self._port(label))
        self._check_optional(ports, problems)
        return ports

    def _check_optional(self, ports: list[Value | Attribute | Region], problems: Problems) -> None:
        values = [port for port in ports if isinstance(port, Value)]
        for port in [port for port in values if port.may_be_absent]:
            origin = self._entries[port.label].at("optional")
            others = [p.name for p in values if p is not port and (p.variadic or p.optional)]
            if port.label.startswith("O"):
                problems.add(origin, "an output cannot be `optional`; make it `variadic`")
            elif others:
                problems.add(
                    origin,
                    f"`{port.name}` cannot be optional beside `{others[0]}`: an op has one list of"
                    " operands, whose length must tell which are there",
                )

    def _port(self, label: str) -> Value | Attribute | Region:
        entry = self._entries[label]
        if "name" not in entry or ("type" in entry) == ("in" in entry):
            raise TableError(entry.origin, f"{label} needs a `name`, and either `type` or `in`")
        role = _role(entry)
        common: dict[str, Any] = {
            "label": label,
            "name": entry["name"],
            "index": [key for key, e in self._entries.items() if _role(e) is role].index(label),
            "variadic": entry.get("variadic", False),
            "broken_by": entry.get("broken_by"),
        }
        if role is Region:
            return Region(**common, required=not entry.get("optional"))
        return self._value(entry, common) if role is Value else self._attribute(entry, common)

    def _value(self, entry: Mapping, common: dict[str, Any]) -> Value:
        source = entry if "of" in entry else self._row
        names = source.get("of", ["usual"])
        upstream = entry.part("upstream")
        return Value(
            **common,
            kinds=() if "value" in _kinds(entry) else tuple(map(ValueKind, _kinds(entry))),
            allowed=self._words.allowed(names, source.at("of")),
            allowed_upstream=self._words.allowed(upstream.get("of", names), upstream.at("of")),
            optional=entry.get("optional", False),
        )

    def _attribute(self, entry: Mapping, common: dict[str, Any]) -> Attribute:
        spelled = entry.get("spelled", entry["name"])
        holder = self._holder(entry) if "in" in entry else None
        if holder and holder.form.struct:
            fields = holder.form.struct.fields
            if spelled not in fields:
                raise TableError(entry.origin, unknown("field", spelled, fields))
            form = fields[spelled]
        else:
            others = (*ValueKind, "value", "region")
            name = " or ".join(_kinds(entry))
            form = self._words.form(name, common["variadic"], entry.at("type"), others)
        needed = (
            "default" not in entry and form.kind is not FormKind.FLAG and not entry.get("optional")
        )
        upstream = entry.part("upstream")
        needed_upstream = not upstream["optional"] if "optional" in upstream else needed
        return Attribute(
            **common,
            form=form,
            spelled=spelled,
            holder=holder,
            required=needed and (not holder or holder.required),
            required_upstream=needed_upstream and (not holder or holder.required_upstream),
            empty_is_default_upstream=upstream.get("empty_is_default", False),
        )

    def _holder(self, entry: Mapping) -> Attribute:
        labels = {e.get("name"): label for label, e in self._entries.items() if "in" not in e}
        if entry["in"] not in labels:
            raise TableError(entry.at("in"), unknown("input", entry["in"], filter(None, labels)))
        holder = self._port(labels[entry["in"]])
        if not isinstance(holder, Attribute) or not holder.form.struct or holder.form.is_list:
            raise TableError(entry.at("in"), f"`{holder.name}` is not a struct, so has no fields")
        return holder
