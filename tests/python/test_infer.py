"""`tablehlo infer` on small programs. `V` stands for `tensor<?xf32>`."""

import re

import numpy as np
import pytest

VECTOR = "tensor<?xf32>"
THREE = "tensor<3xf32>"


def spelled(text):
    return re.sub(r"\bV\b", VECTOR, text)


@pytest.fixture
def infer(tablehlo):
    def infer(text, *types):
        flags = [word for each in types for word in ("--arg-type", each)]
        return tablehlo("infer", "-", *flags, text=spelled(text))

    return infer


@pytest.fixture
def inferred(infer, tablehlo):
    def inferred(text, *types):
        done = infer(text, *types)
        assert done.returncode == 0, done.stderr
        assert tablehlo("verify", "-", text=done.stdout).returncode == 0
        return done.stdout

    return inferred


def results(text, name="main"):
    return re.search(rf"@{name}\(.*\) -> (.*) {{", text)[1]


IDENTITY = "func.func @main(%x: tensor<?x2xf32, #stablehlo.bounds<4, ?>>) { return }"


@pytest.mark.parametrize(
    "given",
    ["tensor<3x3xf32>", "tensor<5x2xf32>", "tensor<3x2xi32>", "tensor<6xf32>", "tuple<>"],
)
def test_refuses_a_type_that_does_not_fit(infer, given):
    done = infer(IDENTITY, given)
    assert done.returncode == 1
    assert "argument 0 of @main is declared as tensor<?x2xf32" in done.stderr
    assert given in done.stderr


def test_refuses_too_many_types(infer):
    done = infer(IDENTITY, "tensor<3x2xf32>", THREE)
    assert (done.returncode, "takes 1 arguments" in done.stderr) == (1, True)


def test_reports_the_op_that_the_types_break(infer):
    text = "func.func @main(%a: V, %b: V) { %c = stablehlo.add %a, %b : V return }"
    done = infer(text, THREE, "tensor<4xf32>")
    assert (done.returncode, "error[add_c1]" in done.stderr) == (1, True)


def test_needs_no_entry_and_keeps_every_function(inferred):
    body = f"(%x: {THREE}) -> V {{ %y = stablehlo.abs %x : ({THREE}) -> V return %y : V }}"
    text = inferred(f"module {{ func.func @a{body} }} module {{ func.func private @b{body} }}")
    assert results(text, "a") == results(text, "b") == THREE


def test_leaves_a_static_program_as_it_is(inferred, tablehlo):
    text = """
    func.func private @twice(%x: tensor<i32>) -> tensor<i32> {
      %y = stablehlo.add %x, %x : tensor<i32>
      return %y : tensor<i32>
    }
    func.func @main() -> tensor<i32> {
      %unused = stablehlo.constant dense<5> : tensor<i32>
      %one = stablehlo.constant dense<1> : tensor<i32>
      %two = call @twice(%one) : (tensor<i32>) -> tensor<i32>
      %four = call @twice(%two) : (tensor<i32>) -> tensor<i32>
      return %four : tensor<i32>
    }"""
    assert inferred(text) == tablehlo("print", "-", text=text).stdout


DOUBLE = """
func.func private @double(%x: V) -> V {
  %y = stablehlo.concatenate %x, %x, dim = 0 : (V, V) -> V
  return %y : V
}"""


def test_copies_a_callee_once_for_each_signature(inferred):
    text = inferred(
        DOUBLE
        + """
        func.func private @double_1()
        func.func @main(%x: V) -> V {
          %a = call @double(%x) : (V) -> V
          %b = call @double(%x) : (V) -> V
          %c = stablehlo.composite "my.double" %b {decomposition = @double} : (V) -> V
          return %c : V
        }""",
        THREE,
    )
    assert re.findall(r"private @(\w+)", text) == ["double", "double_2", "double_1"]
    assert results(text) == "tensor<12xf32>"
    assert "?" not in text


def test_a_public_callee_keeps_its_declared_arguments(inferred):
    caller = "func.func @main(%x: V) -> V { %y = call @double(%x) : (V) -> V return %y : V }"
    text = inferred(DOUBLE.replace("private ", "") + caller, THREE)
    assert f"func.func @double(%arg0: {VECTOR})" in text
    assert results(text) == "tensor<6xf32>"


def test_a_recursion_that_grows_stays_dynamic_and_runs(inferred, run_program):
    source = (
        DOUBLE
        + """
        func.func @main(%x: V, %go: tensor<i1>) -> V {
          %r = "stablehlo.if"(%go) ({
            %y = func.call @double(%x) : (V) -> V
            %stop = stablehlo.not %go : tensor<i1>
            %z = func.call @main(%y, %stop) : (V, tensor<i1>) -> V
            stablehlo.return %z : V
          }, { stablehlo.return %x : V }) : (tensor<i1>) -> V
          return %r : V
        }"""
    )
    text = inferred(source, THREE)
    assert results(text) == VECTOR
    (found,) = run_program(text, np.float32([1, 2, 3]), np.bool_(True))
    assert found.tolist() == [1, 2, 3, 1, 2, 3]


def test_a_branch_on_a_size_is_resolved(inferred):
    text = inferred(
        """
        func.func @main(%x: V) -> V {
          %n = stablehlo.get_dimension_size %x, dim = 0 : (V) -> tensor<i32>
          %r = "stablehlo.case"(%n) ({
            %none = stablehlo.convert %x : (V) -> tensor<0xf32>
            stablehlo.return %x : V
          }, {
            %y = stablehlo.concatenate %x, %x, dim = 0 : (V, V) -> V
            stablehlo.return %y : V
          }) : (tensor<i32>) -> V
          return %r : V
        }""",
        THREE,
    )
    assert results(text) == "tensor<6xf32>"
    assert "case" not in text


def test_a_loop_gives_up_only_the_sizes_that_change(inferred):
    text = inferred(
        """
        func.func @main(%x: V, %go: tensor<i1>) -> (V, V, V) {
          %r:3 = stablehlo.while(%same = %x, %grows = %x, %follows = %x) : V, V, V
          cond { stablehlo.return %go : tensor<i1> }
          do {
            %more = stablehlo.concatenate %grows, %same, dim = 0 : (V, V) -> V
            stablehlo.return %same, %more, %grows : V, V, V
          }
          return %r#0, %r#1, %r#2 : V, V, V
        }""",
        THREE,
    )
    assert results(text) == spelled(f"({THREE}, V, V)")


@pytest.mark.parametrize(
    ("declared", "given"),
    [
        (VECTOR, THREE),
        ("tensor<?x!quant.uniform<i8:f32, 0.5>>", "tensor<3x!quant.uniform<i8:f32, 0.5>>"),
        (f"tuple<!stablehlo.token, {VECTOR}>", f"tuple<!stablehlo.token, {THREE}>"),
    ],
)
def test_casts_back_for_a_function_without_a_body(inferred, declared, given):
    text = inferred(
        f"""
        func.func private @outside({declared})
        func.func @main(%x: {declared}) {{ call @outside(%x) : ({declared}) -> () return }}""",
        given,
    )
    assert f"@main(%arg0: {given})" in text


def test_casts_back_for_an_op_that_wants_identical_types(inferred):
    text = "func.func @main(%a: V, %b: V) { check.expect_eq %a, %b : V return }"
    assert f"({THREE}) -> {VECTOR}" in inferred(text, THREE)


def test_a_known_size_makes_set_dimension_size_a_slice(inferred):
    text = inferred(f"""
        func.func @main(%x: {THREE}) -> V {{
          %two = stablehlo.constant dense<2> : tensor<i32>
          %y = stablehlo.set_dimension_size %x, %two, dim = 0 : ({THREE}, tensor<i32>) -> V
          return %y : V
        }}""")
    assert results(text) == "tensor<2xf32>"
    assert "[0:2]" in text


def test_a_tree_of_calls_does_not_blow_up(inferred):
    """Each level calls the next with 2n and with 2n + 1: 2**40 distinct arguments in all."""
    levels = 40
    step = """
    func.func private @f{0}(%n: tensor<i64>, %x: V) {{
      %one = stablehlo.constant dense<1> : tensor<i64>
      %even = stablehlo.add %n, %n : tensor<i64>
      %odd = stablehlo.add %even, %one : tensor<i64>
      call @f{1}(%even, %x) : (tensor<i64>, V) -> ()
      call @f{1}(%odd, %x) : (tensor<i64>, V) -> ()
      return
    }}"""
    text = "".join(step.format(level, level + 1) for level in range(levels))
    text += f"""
    func.func private @f{levels}(%n: tensor<i64>, %x: V) {{ return }}
    func.func @main(%x: V) {{
      %one = stablehlo.constant dense<1> : tensor<i64>
      call @f0(%one, %x) : (tensor<i64>, V) -> ()
      return
    }}"""
    assert inferred(text, THREE).count("func.func") < 20_000


def test_nested_loops_that_all_grow_do_not_blow_up(inferred):
    body = ""
    for level in range(50):
        body = f"""
        %r{level} = stablehlo.while(%v{level} = %x) : V cond {{ stablehlo.return %go : tensor<i1> }}
        do {{
          {body}
          %w{level} = stablehlo.concatenate %v{level}, %x, dim = 0 : (V, V) -> V
          stablehlo.return %w{level} : V
        }}"""
    text = f"func.func @main(%x: V, %go: tensor<i1>) -> V {{ {body} return %r49 : V }}"
    assert results(inferred(text, THREE)) == VECTOR


def test_a_long_chain_of_calls_needs_no_deep_stack(inferred):
    link = "func.func private @f{0}(%x: V) -> V {{ %y = call @f{1}(%x) : (V) -> V return %y : V }}"
    text = "\n".join(link.format(index, index + 1) for index in range(5000))
    text += "func.func private @f5000(%x: V) -> V { return %x : V }"
    text += "func.func @main(%x: V) -> V { %y = call @f0(%x) : (V) -> V return %y : V }"
    assert f"@f5000(%arg0: {THREE})" in inferred(text, THREE)


@pytest.mark.parametrize(("second", "result"), [("%i", "tensor<2xf32>"), ("%j", VECTOR)])
def test_a_window_at_an_unknown_start_has_a_known_size(inferred, second, result):
    text = inferred(
        f"""
        !one = tensor<1xi32>
        func.func @main(%x: V, %i: tensor<i32>, %j: tensor<i32>) -> V {{
          %one = stablehlo.constant dense<1> : !one
          %two = stablehlo.add %one, %one : !one
          %start = stablehlo.reshape %i : (tensor<i32>) -> !one
          %again = stablehlo.reshape {second} : (tensor<i32>) -> !one
          %limit = stablehlo.add %again, %two : !one
          %y = stablehlo.real_dynamic_slice %x, %start, %limit, %one : (V, !one, !one, !one) -> V
          return %y : V
        }}""",
        THREE,
    )
    assert results(text) == result
