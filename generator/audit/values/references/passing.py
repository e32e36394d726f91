"""Ops that pass values on, check them, or make them from the program's text."""

from ..reference import gives_second

TOKEN = "!stablehlo.token"
FLAGS = """%no = stablehlo.constant dense<false> : tensor<i1>
%yes = stablehlo.constant dense<true> : tensor<i1>
%nine = stablehlo.constant dense<9> : tensor<i32>
"""
BRANCHES = "({ stablehlo.return %a : $V }, { stablehlo.return %b : $V })"
SECOND = "func.func private @second(%x: $V, %y: $V) -> $V { func.return %y : $V }"
SHARDING = '#sdy.sharding<mesh<["x"=1]>, [{"x"}]>'

gives_second(
    "if", "return", body=FLAGS + f'%r = "stablehlo.if"(%no) {BRANCHES} : (tensor<i1>) -> $V'
)
gives_second("case", body=FLAGS + f'%r = "stablehlo.case"(%nine) {BRANCHES} : (tensor<i32>) -> $V')
gives_second(
    "while",
    body=FLAGS
    + """%r, %s, %t = "stablehlo.while"(%a, %b, %yes)
    ({ ^bb0(%x: $V, %y: $V, %go: tensor<i1>): stablehlo.return %go : tensor<i1> },
     { ^bb0(%x: $V, %y: $V, %go: tensor<i1>):
       stablehlo.return %y, %x, %no : $V, $V, tensor<i1> })
    : ($V, $V, tensor<i1>) -> ($V, $V, tensor<i1>)""",
)
gives_second(
    "composite",
    prelude=SECOND,
    body="""%r = stablehlo.composite "example.second" %a, %b {decomposition = @second}
    : ($V, $V) -> $V""",
)
gives_second("custom_call", body="%r = stablehlo.custom_call @Sharding(%b) : ($V) -> $V")
gives_second(
    "tuple",
    "get_tuple_element",
    body="""%pair = stablehlo.tuple %a, %b : tuple<$V, $V>
    %r = stablehlo.get_tuple_element %pair[1] : (tuple<$V, $V>) -> $V""",
)
gives_second("optimization_barrier", body="%s, %r = stablehlo.optimization_barrier %a, %b : $V, $V")
gives_second(
    "async_start",
    "async_done",
    body="""%later = "stablehlo.async_start"(%b) ({ ^bb0(%x: $V):
      %all = stablehlo.slice %x [0:6] : ($V) -> $V
      stablehlo.return %all : $V }) : ($V) -> !stablehlo.future<$V>
    %r = "stablehlo.async_done"(%later) : (!stablehlo.future<$V>) -> $V""",
)
gives_second(
    "interpreter.run_parallel",
    prelude=SECOND,
    body='%r = "interpreter.run_parallel"(%a, %b) {programs = [[@second]]} : ($V, $V) -> $V',
)

# The probe's host gives back what it was last sent.
gives_second(
    "outfeed",
    "infeed",
    body=f"""%start = stablehlo.create_token : {TOKEN}
    %sent = "stablehlo.outfeed"(%b, %start) : ($V, {TOKEN}) -> {TOKEN}
    %r, %done = "stablehlo.infeed"(%sent) : ({TOKEN}) -> ($V, {TOKEN})""",
)
TO_HOST = "is_host_transfer = true, channel_handle = #stablehlo.channel_handle<handle = 1, type"
gives_second(
    "send",
    "recv",
    body=f"""%start = stablehlo.create_token : {TOKEN}
    %sent = "stablehlo.send"(%b, %start) {{{TO_HOST} = 2>}} : ($V, {TOKEN}) -> {TOKEN}
    %r, %done = "stablehlo.recv"(%sent) {{{TO_HOST} = 3>}} : ({TOKEN}) -> ($V, {TOKEN})""",
)

for name in ("sdy.sharding_constraint", "sdy.reshard"):
    gives_second(name, body=f'%r = "{name}"(%b) {{sharding = {SHARDING}}} : ($V) -> $V')
gives_second(
    "sdy.propagation_barrier",
    body='%r = "sdy.propagation_barrier"(%b) {allowed_direction = 1 : i32} : ($V) -> $V',
)
gives_second("interpreter.print", body="interpreter.print %b : $V")
gives_second("interpreter.probe", body='%r = interpreter.probe %b, probe_id = "b" : $V')
gives_second("sdy.sharding_group", body='"sdy.sharding_group"(%b) {group_id = 0} : ($V) -> ()')
WHOLE = '#sdy.sharding_per_value<[<mesh<["x"=1]>, [{"x"}]>]>'
gives_second(
    "sdy.manual_computation",
    body=f"""%r = "sdy.manual_computation"(%b) ({{ ^bb0(%x: $V): sdy.return %x : $V }})
    {{in_shardings = {WHOLE}, out_shardings = {WHOLE}, manual_axes = #sdy<manual_axes{{"x"}}>}}
    : ($V) -> $V""",
)

for name in ("stablehlo.constant", "chlo.constant", "arith.constant", "sdy.constant"):
    gives_second(name.removeprefix("stablehlo."), body=f'%r = "{name}"() {{value = $B}} : () -> $V')

for other, fails in (("b", False), ("a", True)):
    for name, attributes in (
        ("check.expect_eq", ""),
        ("check.expect_almost_eq", ""),
        ("check.expect_close", "{max_ulp_difference = 0 : ui64}"),
    ):
        gives_second(
            name, body=f'"{name}"(%b, %{other}) {attributes} : ($V, $V) -> ()', fails=fails
        )
    for name in ("check.expect_eq_const", "check.expect_almost_eq_const"):
        gives_second(
            name, body=f'"{name}"(%b) {{value = ${other.upper()}}} : ($V) -> ()', fails=fails
        )
