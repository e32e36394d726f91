"""MLIR's rarer spellings, each of which jaxlib's parser takes. What is not handled is exit 3."""

import pytest

T, BOUNDED = "tensor<2xf32>", "tensor<?xf32, #stablehlo.bounds<4>>"
QUANTIZED = "tensor<2x!quant.uniform<i8:f32, 0.5>>"


def body(ops, aliases=""):
    return f"{aliases}\nfunc.func @main(%a: {T}) {{\n{ops}\nreturn }}"


def attribute(text):
    return f"func.func @main() attributes {{x.y = {text}}} {{\nreturn }}"


def same_type(one, other, aliases=""):
    return f"{aliases}\nfunc.func @main(%a: {one}) -> {other} {{ return %a : {other} }}"


VALID = [
    same_type(
        "tensor<?xf32, #c>", BOUNDED, "#b = #stablehlo.type_extensions<bounds = [4]> #c = #b"
    ),
    same_type("tensor<?xf32, #stablehlo<bounds<4>>>", BOUNDED),
    same_type("tensor<2xf32, #e>", "tensor<2xf32, [1,2]>", "#e = [1, 2]"),
    same_type("!stablehlo<token>", "!stablehlo.token"),
    same_type("tensor<2x!quant<uniform<i8:f32, 0.5>>>", QUANTIZED),
    same_type("tensor<2x!quant.uniform<!s:!e, 0.5>>", QUANTIZED, "!s = i8 !e = f32"),
    same_type("tensor< * x !e>", "tensor<*xf32>", "!e = f32"),
    same_type("tensor<2 x !e>", "tensor<2xi3>", "!e = i3"),
    same_type("memref<? x vector<2 x [4] x !e>>", "memref<?xvector<2x[4]xf32>>", "!e = f32"),
    same_type("complex< !e >", "complex<i32>", "!e = i32"),
    same_type("tuple<!foo<bar>, !foo<bar<1, 2>>>", "tuple<!foo.bar, !foo.bar<1, 2>>"),
    same_type("!foo<bar baz>", "!foo<bar baz>"),
    body('%0 = "stablehlo.abs"(%a) : !f %1 = stablehlo.abs %a : !f', f"!f = ({T}) -> {T}"),
    body(f'"stablehlo.transpose"(%a) <#p> : ({T}) -> {T}', "#p = {permutation = array<i64: 0>}"),
    body(f"stablehlo.iota dim = 0 {{iota_dimension = 0}} : {T}"),
    attribute("affine_set<(d0) : (d0 <= 3, d0 >= 0)>"),
    attribute("affine_map<(d0) -> (d0 // a > b\n)>"),
    attribute("tensor<2x!foo.bar<a//b>>"),
    attribute("distinct[1]<[1, #foo<a//b>]>"),
    attribute("dense<1> : memref<2xi32>"),
    attribute('#stablehlo<comparison_direction "LT">'),
    attribute("#complex.number<:f16 1.0, 2.0> : complex<f16>"),
    attribute("[!quant.uniform<i3:f32, 0.5>, !quant.uniform<f8E4M3FN:f32, 0.5>]"),
    attribute("tensor<2x4x!quant.uniform<i8:f32:{0:2, 1:2}, {{1.0, 2.0}}>>"),
]
NOT_HANDLED = {
    body(f"stablehlo.iota dim = 0 {{iota_dimension = 1}} : {T}"): "with two values",
    body('"x.br"()[^b] : () -> ()\n^b:'): "branches",
    body("return\n^b:"): "one block",
    body(
        '"x.graph"() ({ "x.use"(%late) : (i1) -> () %late = "x.make"() : () -> i1 }) : () -> ()'
    ): ("no forward references"),
    body(f"%f = constant @main : ({T}) -> ()"): "does not know constant",
    body("stablehlo.constant sparse<[[1]], [true]> : tensor<4000000000xi1>"): "past the limit",
    body("stablehlo.constant dense<tensor<2xi32> : 1 : i32>"): "before their type",
    body("%0 = math.cos %a : tensor<2xf32>"): "does not know math.cos",
}
INVALID = {
    same_type("tensor<2xf32, #b>", T, "#b = #stablehlo.bounds<4>"): "does not suit",
    body(f"stablehlo.abs %a {{x.y = 1, x.y = 1}} : {T}"): "given twice",
    body("stablehlo.constant sparse<[[4]], [1.0]> : tensor<4xf32>"): "outside dimension 0",
    body("stablehlo.constant sparse<[[1], [2]], [1.0]> : tensor<4xf32>"): "this list has 1",
    body("stablehlo.constant sparse<[[1]], [1.0]> : tensor<2x2xf32>"): "that many numbers",
    body("stablehlo.constant dense<-1.0> : tensor<f8E5M3FNU>"): "has no sign",
    body(f"%0 = stablehlo.abs %1 : {T} %1 = stablehlo.abs %a : {T}"): "%1 is not defined",
    body('"x.graph"() ({ "x.use"(%never) : (i1) -> () }) : () -> ()'): "%never is not defined",
    same_type("tensor<2xi3>", "tensor<3xi3>"): "but is used as",
    body("stablehlo.exp3 %a"): "in StableHLO 1.",
}


@pytest.mark.parametrize("text", VALID, ids=range(len(VALID)))
def test_valid_text_prints_and_reads_back(tablehlo, text):
    printed = tablehlo("print", "-", text=text)
    assert printed.returncode == 0, printed.stderr
    assert tablehlo("print", "-", text=printed.stdout).stdout == printed.stdout


@pytest.mark.parametrize(
    "text", [*NOT_HANDLED, *INVALID], ids=[*NOT_HANDLED.values(), *INVALID.values()]
)
def test_refusals(tablehlo, text):
    done = tablehlo("run", "-", text=text)
    assert done.returncode == (3 if text in NOT_HANDLED else 1), done.stderr
    assert {**NOT_HANDLED, **INVALID}[text] in done.stderr
    assert "generic form" not in done.stderr


@pytest.mark.parametrize(
    ("written", "values"),
    [
        ("sparse<> : tensor<2xi32>", "[0, 0]"),
        ("sparse<[2, 0], [5, 7]> : tensor<3xi32>", "[7, 0, 5]"),
        ("sparse<[[0, 1], [1, 1]], 3> : tensor<2x2xi32>", "[[0, 3], [0, 3]]"),
        ("sparse<1, 3> : tensor<2x2xi32>", "[[0, 0], [0, 3]]"),
        ('sparse<[[1], [1]], "0x0405"> : tensor<2xi8>', "[0, 4]"),
    ],
)
def test_sparse_constants(tablehlo, written, values):
    type_ = written.rpartition(" : ")[2]
    text = (
        f"func.func @main() -> {type_} {{ %0 = stablehlo.constant {written} return %0 : {type_} }}"
    )
    assert tablehlo("run", "-", text=text).stdout == f"{type_} {values}\n"


def test_the_outermost_main_is_the_entry(tablehlo):
    main = "func.func @main() -> tensor<i8> {{ %0 = stablehlo.constant dense<{}> : tensor<i8> return %0 : tensor<i8> }}"
    text = f"module {{ module {{ {main.format(1)} }} {main.format(2)} }}"
    assert tablehlo("run", "-", text=text).stdout == "tensor<i8> 2\n"
    done = tablehlo("run", "-", text=f"module {{ {main.format(1)} }} module {{ {main.format(2)} }}")
    assert done.returncode == 1 and "error[entry]" in done.stderr


def test_mhlo_is_read_as_its_twins(tablehlo):
    text = """func.func @main() -> (tensor<2xf32>, tensor<2xi1>) {
      %x = mhlo.constant dense<[1.0, 2.0]> : tensor<2xf32>
      %m = "mhlo.broadcast_in_dim"(%x) {broadcast_dimensions = dense<1> : tensor<1xi64>}
          : (tensor<2xf32>) -> tensor<2x2xf32>
      %d = "mhlo.dot_general"(%m, %x) {dot_dimension_numbers = #mhlo.dot<lhs_contracting_dimensions = [1],
          rhs_contracting_dimensions = [0]>, precision_config = [#mhlo<precision HIGH>, #mhlo<precision HIGH>]}
          : (tensor<2x2xf32>, tensor<2xf32>) -> tensor<2xf32>
      %e = mhlo.erf %d : tensor<2xf32>
      %c = mhlo.compare LT, %e, %x : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
      return %d, %c : tensor<2xf32>, tensor<2xi1> }"""
    done = tablehlo("run", "-", text=text)
    assert done.stdout == "tensor<2xf32> [5.0, 5.0]\ntensor<2xi1> [false, true]\n", done.stderr
    assert "mhlo" not in tablehlo("print", "-", text=text).stdout
