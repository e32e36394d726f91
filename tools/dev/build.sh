# Build build/tablehlo and build/libtablehlo.a.
build "$@"
