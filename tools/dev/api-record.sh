# Add new public declarations to the record that package-test holds the headers to.
generate
python tools/public_api.py record packaging/public-api.txt runtime/include generated/include "$@"
