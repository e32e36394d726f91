"""The comparison with jaxlib sees each kind of thing that a table can lack."""

from dataclasses import replace

from generator.audit import jaxlib_drift
from generator.project import HOME, Project


def test_what_is_taken_from_the_table_is_reported():
    table = Project(HOME, HOME / "generated").read()[0]
    assert list(jaxlib_drift.gaps(table)) == []

    def without(op, name):
        return replace(op, inputs=tuple(each for each in op.inputs if each.name != name))

    lost = {"sort": "is_stable", "clamp": "max", "while": "cond"}
    poorer = replace(
        table,
        ops=tuple(without(op, lost.get(op.key)) for op in table.ops if op.key != "cbrt"),
        enums={
            **table.enums,
            "precision": replace(table.enums["precision"], cases=("DEFAULT", "HIGH")),
        },
        sets={**table.sets, "unquantized": table.sets["unquantized"] - {"f8E5M2"}},
    )
    report = "\n".join(map(str, jaxlib_drift.gaps(poorer)))
    for expected in (
        "has no row",
        "`is_stable`",
        "(one, one, one)",
        "2 regions",
        "HIGHEST",
        "f8E5M2 ",
    ):
        assert expected in report
