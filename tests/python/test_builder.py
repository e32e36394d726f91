"""The generated Python builder, and targets from Python."""

import re

import jax
import numpy as np
import pytest
from conftest import ROOT
from jax.extend.backend import get_backend
from jaxlib import xla_client

ZERO = np.float32(0)


def on_xla(text, *inputs):
    client = get_backend("cpu")
    devices = xla_client.DeviceList(tuple(client.devices()[:1]))
    executable = client.compile_and_load(text, devices, xla_client.CompileOptions())
    return [np.asarray(x) for x in executable.execute([jax.device_put(x) for x in inputs])]


def network(b, image, filters, weights):
    """A convolution, ReLU, pooling, a dense layer that a loop applies twice, and a softmax."""
    zero, scalars = b.constant(ZERO), ["tensor<f32>"] * 2
    layout = {
        "input_batch_dimension": 0,
        "input_feature_dimension": 3,
        "input_spatial_dimensions": [1, 2],
    }
    layout |= {name.replace("input", "output"): value for name, value in layout.items()}
    x = b.convolution(
        image, filters, **layout, kernel_input_feature_dimension=2, kernel_output_feature_dimension=3,
        kernel_spatial_dimensions=[0, 1], feature_group_count=1, batch_group_count=1,
        padding=[[1, 1], [1, 1]], window_reversal=[True, False], precision_config=["HIGHEST"] * 2, result_type="f32",
    )  # fmt: skip
    zeros = b.broadcast_in_dim(zero, [], result_type=x)
    x = b.select(b.compare(x, zeros, "GT"), x, zeros)
    window = [1, 2, 2, 1]
    (x,) = b.reduce_window([x], [zero], window, b.region(scalars, b.maximum), window_strides=window)
    assert x.shape == (2, 2, 2, 2)
    state = [b.constant(np.int32(0)), b.reshape(x, result_type="tensor<2x8xf32>")]

    def layer(turn, h):
        product = b.dot_general(h, weights, [], [], [1], [0], result_type="f32")
        return b.add(turn, b.constant(np.int32(1))), b.tanh(product)

    more = b.region(state, lambda turn, _: b.compare(turn, b.constant(np.int32(2)), "LT"))
    powers = b.exponential(b.while_(state, more, b.region(state, layer))[1])
    (total,) = b.reduce([powers], [zero], [1], b.region(scalars, b.add))
    return b.divide(powers, b.broadcast_in_dim(total, [0], result_type=powers))


def test_a_network_runs_here_and_on_xla(thlo):
    chance = np.random.default_rng(1)
    inputs = [
        chance.normal(size=s).astype(np.float32) / 2 for s in [(2, 4, 4, 3), (3, 3, 3, 2), (8, 8)]
    ]
    b = thlo.Builder()
    b.function("main", inputs, lambda *arguments: network(b, *arguments))
    text = b.finish()
    found = thlo.compile(text)(*inputs)
    assert found.std() > 0.01
    np.testing.assert_allclose(found, on_xla(text, *inputs)[0], rtol=1e-5)


def test_the_page(thlo):
    page = (ROOT / "docs" / "other-languages.md").read_text()
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], {})


def test_a_refused_op_leaves_the_builder_as_it_was(thlo):
    b = thlo.Builder()

    def main(x):
        with pytest.raises(thlo.Error) as raised:
            b.slice(x, [0], [9], [1])
        assert raised.value.label == "slice_c3"
        with pytest.raises(TypeError):
            b.slice(x, [0], [2], [1.5])
        with pytest.raises(ValueError, match="equally long"):
            b.reduce([x, x, x], [x], [0], b.region(["tensor<f32>"] * 2, b.add))
        return b.negate(x)

    b.function("main", ["tensor<3xf32>"], main)
    assert re.findall(r"stablehlo\.\w+", b.finish()) == ["stablehlo.negate"]
    with pytest.raises(ValueError, match="finished"):
        b.constant(ZERO)


def test_a_value_of_another_builder(thlo):
    first, second = thlo.Builder(), thlo.Builder()
    with pytest.raises(ValueError, match="another builder"):
        first.function(
            "f", ["tensor<f32>"], lambda x: second.function("g", [], lambda: second.abs(x))
        )


def test_text_stays_text_and_calls_are_inferred(thlo):
    b, name = thlo.Builder(), 'a "näme\\'
    b.function(name, ["tensor<2xi8>"], lambda x: (x, b.convert(x, result_type="bf16")))
    b.function("main", ["tensor<2xi8>"], lambda x: b.func_call(name, [x])[1])
    assert thlo.compile(b.finish())(np.int8([1, 2])).dtype.name == "bfloat16"


def test_a_docstring_has_the_rules(thlo):
    assert "(C4) 0 < strides" in thlo.Builder.slice.__doc__


def test_a_target(thlo, tmp_path):
    path = tmp_path / "bare.target"
    path.write_text(
        '"tablehlo.target"() {format = 1, name = "bare", dtypes = ["f32"], rules = [], ops = {}} : () -> ()'
    )
    b = thlo.Builder()
    b.function("main", ["tensor<f32>"], lambda x: b.abs(b.abs(x)))
    with pytest.raises(thlo.Error) as raised:
        thlo.verify(b.finish(), target=path)
    assert [(d.label, d.values) for d in raised.value.diagnostics] == [("bare_op", {"uses": "2"})]
