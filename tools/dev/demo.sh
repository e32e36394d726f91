# Build, run a small JAX export, and show a broken program being refused.
build tablehlo

show() {
  printf '\n$ %s\n' "$*"
  "$@"
}

show build/tablehlo run examples/demo/classifier.mlir --input examples/demo/features.npy
status=0
show build/tablehlo verify examples/demo/broken.mlir 2>&1 || status=$?
((status == 1)) # refusing it is the right answer
show build/tablehlo explain slice_c3
