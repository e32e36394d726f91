project('tablehlo_examples', 'c')

# The installed library or, failing that, the one that subprojects/tablehlo.wrap names.
tablehlo = dependency('tablehlo')
foreach name : ['build_and_print', 'count_and_match', 'reword_error', 'run_model']
  executable(name, name + '.c', dependencies: tablehlo)
endforeach
