"""`tablehlo graph`, as Graphviz reads it."""

import json
import subprocess

PROGRAM = """
func.func private @"a\\"];x[\\\\N&lt;é\\FF\\0A"(%x: tensor<f32>) -> tensor<f32> {
  %0 = stablehlo.tanh %x : tensor<f32>
  return %0 : tensor<f32>
}
func.func @main(%x: tensor<2x3xf32>, %zero: tensor<f32>) -> tensor<2xf32> {
  %0 = stablehlo.reduce(%x init: %zero) across dimensions = [1]
    : (tensor<2x3xf32>, tensor<f32>) -> tensor<2xf32>
   reducer(%a: tensor<f32>, %b: tensor<f32>) {
    %1 = stablehlo.add %a, %zero : tensor<f32>
    stablehlo.return %1 : tensor<f32>
  }
  return %0 : tensor<2xf32>
}
"""


def laid_out(tablehlo, *flags):
    source = tablehlo("graph", "-", *flags, text=PROGRAM).stdout
    done = subprocess.run(["dot", "-Tjson"], input=source, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)


def shown(item):
    return "\n".join(step["text"] for step in item.get("_ldraw_", []) if "text" in step).strip()


def test_regions_are_clusters_and_edges_have_shapes(tablehlo):
    graph = laid_out(tablehlo, "--entry", "main")
    objects = graph["objects"]
    clusters = {shown(o): [shown(objects[n]) for n in o["nodes"]] for o in objects if "nodes" in o}
    assert clusters["reduce"] == ["arg 0", "arg 1", "add", "return"]
    assert len(clusters["func.func @main"]) == 8
    edges = {
        (shown(objects[e["tail"]]), shown(e), shown(objects[e["head"]])) for e in graph["edges"]
    }
    assert edges >= {
        ("arg 0", "2x3xf32", "reduce"),
        ("arg 1", "f32", "add"),
        ("return", "", "reduce"),
    }
    colours = {shown(o): o.get("fillcolor") for o in objects if "nodes" not in o}
    assert len({colours["add"], colours["reduce"], colours["return"]}) == 3


def test_names_stay_text(tablehlo):
    assert r'func.func @a"];x[\N&lt;é\FF\0A' in map(shown, laid_out(tablehlo)["objects"])


def test_an_unknown_entry(tablehlo):
    done = tablehlo("graph", "-", "--entry", "absent", text=PROGRAM)
    assert (done.returncode, done.stdout) == (2, "")
