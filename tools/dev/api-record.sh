# Add new public declarations to the record that package-test holds the headers to.
generate
mapfile -t folders < <(find runtime generated -type d -name include)
python tools/public_api.py record packaging/public-api.txt "${folders[@]}" "$@"
