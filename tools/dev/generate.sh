# Regenerate generated/ from the table; with --check, only compare.
generate "$@"
