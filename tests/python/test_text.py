"""Text as other producers and people write it. Upstream must read what we print as the same module."""

from contextlib import closing

import pytest
from conftest import BINARY

from tools.conformance import printing
from tools.conformance.oracle import Oracle

RESOURCE = """
func.func @main() -> tensor<2xf32> {
  %0 = stablehlo.constant dense_resource<weights> : tensor<2xf32>
  return %0 : tensor<2xf32>
}
{-# dialect_resources: { builtin: { weights: "0x040000000000803F00000040" } } #-}
"""


def attributed(attributes):
    return f"func.func @main() attributes {{{attributes}}} {{ return }}"


VALID = {
    "resource": RESOURCE,
    "elided": RESOURCE.partition("{-#")[0].replace("weights", "__elided__"),
    "modules side by side": "module @a { func.func @f() { return } } module { module @b {} }",
    "quoted names": 'func.func private @"a b\\22"() func.func @main() { call @"a b\\22"() : () -> () return }',
    "stablehlo.return ends a function": "func.func @f(%0: tensor<i1>) -> tensor<i1> { stablehlo.return %0 : tensor<i1> }",
    "space inside a type": "func.func private @f(tensor < 2 x ? x // rows\n complex < f32 > >)",
    "dictionary in the middle": """func.func @f(%x: tensor<2x3xf32>) {
        %0 = stablehlo.constant {a.b = 1} dense<1> : tensor<i32>
        %1 = stablehlo.iota dim = 0 {a.b} : tensor<2xi32>
        %2 = stablehlo.transpose %x, dims = [1, 0] {a.b = "c"} : (tensor<2x3xf32>) -> tensor<3x2xf32>
        %3 = stablehlo.add %x, %x : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
        return }""",
    "each spelling of a storage type": "func.func private @f({})".format(
        ", ".join(f"tensor<!quant.uniform<{s}:f32, 2.0>>" for s in ("i8", "u16", "ui16"))
    ),
    "ops that only upstream's test tools know": """func.func @f(%x: tensor<f32>) {
        "check.expect_eq_const"(%x) <{value = dense<1.0> : tensor<f32>}> : (tensor<f32>) -> ()
        "check.expect_eq_const"(%x) {value = dense<1.0> : tensor<f32>} : (tensor<f32>) -> ()
        return }""",
    "aliases that a type might follow": '#a = 3 // three\n#b = "s"\n\n#c = @f func.func private @f()',
    "unknown ops": """func.func @f() {
        %a:2, %b = "x.y"() ({ ^bb0(%c: !x.t<"}">): "x.end"() : () -> () }) {k} : () -> (i3, f32, tensor<*xf32>)
        "x.z"(%a#1, %b) <{p = 1}> : (f32, tensor<*xf32>) -> ()
        return }""",
    "locations": """#a = loc("f.py":70:15 to :34)
        func.func @f(%x: tensor<f32> loc("x")) { %0 = stablehlo.abs %x : tensor<f32> loc(#c) return loc(unknown) } loc(#a)
        #b = loc("say \\22(\\22"(#a))
        #c = loc(callsite(#b at fused[#a, #b]))""",
    "aliases": "!t = tensor<2xf32> #v = dense<1.0> : !t func.func @f() { %0 = stablehlo.constant #v return }",
    "arrow in an opaque attribute": attributed("a.r = #x.rule<([i, j])->([k]) {i=7}>"),
    "odd attributes": attributed(
        'a.a = [], a.b = {}, a.c = "}]\\00\\FF", a.d = tensor<2xf32>, a.e = 5 : si32, a.f = @x::@y, '
        'a.g = affine_map<(d0) -> (d0)>, "a.h i" = unit, a.j = (i32) -> i32, a.k = "typed" : i32'
    ),
    "odd elements": attributed(
        "a.a = dense<> : tensor<0xf32>, a.b = dense<[]> : tensor<0xi1>, "
        "a.c = dense<18446744073709551615> : tensor<i64>, a.d = dense<[1, 0]> : tensor<2xindex>, "
        "a.e = dense<0.0> : tensor<1000000000x1000000000xf32>, a.f = dense<[1]> : tensor<1xsi32>, "
        'a.g = dense<"0x0100FF7F"> : tensor<2xi16>, a.h = array<f32: 1.0e-40, 0xFF800000>, '
        "a.i = dense<[(1.0, -0.0), (0x7FC00001, 1.0e30)]> : tensor<2xcomplex<f32>>"
    ),
}

INVALID = {
    "func.func @f() { return %x : tensor<f32> }": "%x is not defined",
    "func.func @f(%x: tensor<f32>) { return %x : tensor<i1> }": "is tensor<f32>, but is used as tensor<i1>",
    "func.func @f(%x: i1, %x: i1) { return }": "%x is defined twice",
    "func.func private @f() func.func private @f()": "@f is defined twice",
    "func.func @f() { call @g() : () -> () return }": "no function has that name",
    "func.func @f() { %0 = stablehlo.iota dim = 0 : tensor<2xi32> }": "does not end in a return",
    "func.func @f() { stablehlo.ad }": "no op called stablehlo.ad",
    "func.func @f() {": "cut off",
    "// only a comment": "empty",
    attributed("a.a = dense<[1, 2]> : tensor<3xi32>"): "has 3 elements, but this list has 2",
    attributed("a.a = dense<256> : tensor<i8>"): "256 is not a value of i8",
    attributed("a.a = 1 : f32"): "needs a decimal point",
    attributed("a.a, a.a"): "given twice",
    RESOURCE.replace('0040"', '00"'): "has 7 bytes",
}


@pytest.fixture(scope="module")
def oracle():
    with closing(Oracle()) as oracle:
        yield oracle


@pytest.mark.parametrize("name", VALID)
def test_printing_keeps_the_module(oracle, name):
    reading = oracle.read(VALID[name])
    assert reading.generic, reading.error
    assert printing.failure(BINARY, oracle, VALID[name]) is None


@pytest.mark.parametrize("text", INVALID)
def test_invalid_text(tablehlo, text):
    done = tablehlo("verify", "-", text=text)
    assert done.returncode == 1 and INVALID[text] in done.stderr, done.stderr


def test_a_resource_runs_and_an_elided_one_does_not(tablehlo):
    assert tablehlo("run", "-", text=RESOURCE).stdout == "tensor<2xf32> [1.0, 2.0]\n"
    done = tablehlo("run", "-", text=VALID["elided"])
    assert done.returncode == 3 and "__elided__" in done.stderr


def test_the_origin_is_the_innermost_frame(tablehlo):
    text = VALID["locations"].replace("tensor<f32>", "tensor<i1>")
    assert "from f.py:70:15\n" in tablehlo("verify", "-", text=text).stderr


@pytest.mark.parametrize(
    ("location", "origin"),
    [
        ('"name"("f.py":3)', "f.py:3:0"),
        ('fused<"why">[unknown, "f.py":3:4 to 5:6]', "f.py:3:4"),
        ('callsite("f.py":3:4 at ' + 'callsite("g" at ' * 500 + "unknown" + ")" * 501, "f.py:3:4"),
        ('"caf\\C3\\A9.py":1:2', "caf\N{LATIN SMALL LETTER E WITH ACUTE}.py:1:2"),
        ("not a location", None),
        ("#itself", None),
    ],
    ids=lambda each: str(each)[:20],
)
def test_the_origin_of_each_kind_of_location(tablehlo, location, origin):
    text = f"""#itself = loc(callsite(#itself at #itself))
    func.func @f(%x: tensor<i1>) {{ %0 = stablehlo.abs %x : tensor<i1> loc({location}) return }}"""
    errors = tablehlo("verify", "-", text=text).stderr
    assert "abs_i1" in errors and errors.partition("\n    from ")[2].strip() == (origin or "")


@pytest.mark.parametrize(
    ("sharding", "status"),
    [
        ('<@m, [{}], unreduced=max{"x"}>', 0),
        ('<@m, [{"x":(1)2, ?}p1], replicated={"x":(2)2}>', 0),
        ('<mesh<["y"=2], device_ids=[1, 0]>, [{?}]>', 0),
        ('<@m, [{"x"}], unreduced=min{"x"}>', 1),
        ('<@m, [{"x":(0)2}]>', 1),
        ("<@m, [{}], novel={}>", 1),
    ],
)
def test_a_sharding_is_checked_where_an_op_needs_it(tablehlo, sharding, status):
    text = f"""sdy.mesh @m = <["x"=4]>
    func.func @f(%x: tensor<4xf32> {{sdy.sharding = #sdy.sharding{sharding}}}) {{ OP return }}"""
    assert f"#sdy.sharding{sharding}" in tablehlo("print", "-", text=text.replace("OP", "")).stdout
    op = f"%0 = sdy.sharding_constraint %x {sharding} : tensor<4xf32>"
    done = tablehlo("print", "-", text=text.replace("OP", op))
    assert done.returncode == status and (status or f"{sharding} : tensor" in done.stdout)


@pytest.mark.parametrize(
    ("contents", "status", "message"),
    [
        (b"ML\xefR\x0dStableHLO_v1.9.0\0", 1, "cut off"),
        (b"ML\xefR\x0dStableHLO".decode(errors="replace").encode(), 1, "saved as text"),
        (b"HloModule jit_f\n\nENTRY main {}", 3, "HLO text"),
        (RESOURCE.encode("utf-16"), 1, "UTF-16"),
        (RESOURCE.encode("utf-16-le"), 1, "UTF-16"),
        (RESOURCE.replace(" = ", "\N{NO-BREAK SPACE}= ").encode(), 1, "no-break space"),
        (RESOURCE.encode() + b"\0", 1, "NUL byte"),
    ],
)
def test_other_formats_are_named(tablehlo, tmp_path, contents, status, message):
    (tmp_path / "file").write_bytes(contents)
    done = tablehlo("verify", tmp_path / "file")
    assert done.returncode == status and message in done.stderr


@pytest.mark.parametrize(
    ("valid", "invalid", "label"),
    [
        (
            "stablehlo.transpose %x, dims = [1, 0] : (!m) -> !m",
            "stablehlo.transpose %x, dims = [1, 1] : (!m) -> !m",
            "transpose_c2",
        ),
        (
            "stablehlo.dot_general %x, %x, contracting_dims = [1] x [0] : (!m, !m) -> !m",
            "stablehlo.dot_general %x, %x, contracting_dims = [2] x [0] : (!m, !m) -> !m",
            "dot_general_c6",
        ),
        (
            "stablehlo.dynamic_reshape %x, %right : (!m, !s) -> !m",
            "stablehlo.dynamic_reshape %x, %wrong : (!m, !s) -> !m",
            "dynamic_reshape_",
        ),
    ],
)
def test_an_invalid_op_is_found_after_a_valid_one_of_the_same_types(
    tablehlo, valid, invalid, label
):
    text = f"""!m = tensor<2x2xf32>
    !s = tensor<2xi64>
    func.func @main(%x: !m) {{
      %right = stablehlo.constant dense<[2, 2]> : !s
      %wrong = stablehlo.constant dense<[2, 3]> : !s
      %0 = {valid}
      %1 = {invalid}
      return
    }}"""
    errors = tablehlo("verify", "-", text=text).stderr
    assert errors.startswith(f"<stdin>:7:12: error[{label}") and errors.count("error[") == 1
