# Add a row to fill in: new-op NAME [--like TEMPLATE].
need_python build
python -m generator.new_op "$@"
