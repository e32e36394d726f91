"""StableHLO's own types are checked; other dialects' are kept as text."""

import pytest


@pytest.mark.parametrize(
    ("type_", "complaint"),
    [
        ("!stablehlo.future<tensor<?xf32>, tensor<i1>>", ""),
        ("!other.thing<f32>", ""),
        ("!stablehlo.future<tensor<f32>, f32>", "a future holds only ranked tensors"),
        ("!stablehlo.future<tensor<*xf32>>", "a future holds only ranked tensors"),
        ("!stablehlo.tokens", "there is no type called !stablehlo.tokens"),
    ],
)
def test_dialect_types(tablehlo, type_, complaint):
    done = tablehlo("verify", "-", text=f"func.func private @f() -> {type_}")
    assert done.returncode == bool(complaint)
    assert complaint in done.stderr
