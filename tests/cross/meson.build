# The tuned kernels' tests, for a CPU that is emulated.
executable(
  'kernel_tests',
  'main.c',
  '../c/test_matmul.c',
  '../c/test_vector_math.c',
  '../support/grid.c',
  '../support/programs.c',
  '../support/tuned.c',
  include_directories: [headers, include_directories('..')],
  c_args: '-DSAMPLES=2048',
  dependencies: tablehlo,
  build_by_default: false,
)
