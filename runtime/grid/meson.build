parts += static_library('grid', sources['grid'], fresh, include_directories: headers, override_options: modest)

# MPI takes long to load, so it has a library and a command of its own. `tablehlo run --mpi` hands over to that.
mpi = dependency('mpi', language: 'c', required: get_option('mpi').disable_auto_if(get_option('wheel')))
if mpi.found()
  mpi_headers = include_directories('mpi/include')
  mpi_archive = static_library(
    'tablehlo-mpi',
    sources['grid_mpi'],
    fresh,
    include_directories: [headers, mpi_headers],
    dependencies: mpi,
    install: not get_option('wheel'),
  )
  if not get_option('wheel')
    install_headers('mpi/include/tablehlo/mpi.h', subdir: 'tablehlo')
  endif
  tablehlo_mpi = declare_dependency(
    link_with: [mpi_archive, parts],
    include_directories: [public_headers, mpi_headers],
    dependencies: [mpi, dependencies],
  )
  executable(
    'all_reduce_benchmark',
    '../../tests/cluster/all_reduce.c',
    dependencies: tablehlo_mpi,
    build_by_default: false,
  )
endif
