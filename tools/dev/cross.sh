# Other machines: `arm [DIR]` tests aarch64 under qemu, with upstream's tests in DIR; `macos` compiles and links.
options=(--auto-features=disabled -Dwerror=true -Dbuildtype=plain)
case ${1:-} in
arm)
  need_packages gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user
  need_python test
  build_in build/arm --cross-file tools/cross/aarch64-linux.ini "${options[@]}" -Doptimization=0 \
    -- tablehlo tests/cross/kernel_tests
  printf '#!/bin/sh\nexec qemu-aarch64 "%s" "$@"\n' "$PWD/build/arm/tablehlo" >build/arm/emulated
  chmod +x build/arm/emulated
  qemu-aarch64 build/arm/tests/cross/kernel_tests 'vector_math/*'
  [[ -z ${2:-} ]] || python -m tools.conformance "$(from_caller "$2")" interpret --binary build/arm/emulated
  ;;
macos)
  need_python cross
  PATH=$(python -c 'import ziglang; print(*ziglang.__path__)'):$PATH
  build_in build/macos --cross-file tools/cross/aarch64-macos.ini "${options[@]}" -- tablehlo
  ;;
*)
  echo "usage: ./dev cross arm [DIR] | macos" >&2
  exit 2
  ;;
esac
