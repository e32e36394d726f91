# Other machines: `arm [--all] [DIR]` tests aarch64 under qemu, with upstream's tests in DIR; `macos` compiles and links.
options=(--auto-features=disabled -Dwerror=true -Dbuildtype=plain -Doptimization=0)
case ${1:-} in
arm)
  # The other tests of the matrix multiply take minutes under an emulator.
  matmul_tests=('matmul/*edges_of_tiles' 'matmul/small_*' 'matmul/*complex_dots' 'matmul/batches_*')
  [[ ${2:-} != --all ]] || { matmul_tests=('matmul/*') && shift; }
  need_packages gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user
  need_python test
  build_in build/arm --cross-file tools/cross/aarch64-linux.ini "${options[@]}" -- tablehlo tests/cross/kernel_tests
  printf '#!/bin/sh\nexec qemu-aarch64 "%s" "$@"\n' "$PWD/build/arm/tablehlo" >build/arm/emulated
  chmod +x build/arm/emulated
  qemu-aarch64 build/arm/tests/cross/kernel_tests 'vector_math/*' "${matmul_tests[@]}"
  TABLEHLO=$PWD/build/arm/emulated python -m pytest -q tests/python/test_masks.py
  [[ -z ${2:-} ]] || python -m tools.conformance "$(from_caller "$2")" interpret --binary build/arm/emulated
  ;;
macos)
  need_python cross
  PATH=$(python -c 'import ziglang; print(*ziglang.__path__)'):$PATH
  build_in build/macos --cross-file tools/cross/aarch64-macos.ini "${options[@]}" -- tablehlo
  ;;
*)
  echo "usage: ./dev cross arm [--all] [DIR] | macos" >&2
  exit 2
  ;;
esac
