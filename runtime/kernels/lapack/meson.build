# JAX's LAPACK custom calls. OpenBLAS is loaded at the first of them and not linked, since it starts
# threads and slows the start of every process that links it.
lapack_arguments = []
if dependency('openblas', required: get_option('lapack')).found()
  openblas_file = host_machine.system() == 'darwin' ? 'libopenblas.0.dylib' : 'libopenblas.so.0'
  lapack_arguments += '-DTHLO_OPENBLAS="@0@"'.format(openblas_file)
  dependencies += cc.find_library('dl', required: false)
endif

parts += static_library(
  'lapack',
  sources['kernels_lapack'],
  fresh,
  include_directories: headers,
  c_args: lapack_arguments,
  override_options: modest,
)
