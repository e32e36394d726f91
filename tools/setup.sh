# What the jobs of ./dev share: installing what is missing, and building.
# shellcheck shell=bash

export PATH=$PWD/.venv/bin:$PATH

# Installs Debian packages or, without the right to, prints the command that does.
need_packages() {
  local package missing=()
  command -v dpkg-query >/dev/null || return 0 # elsewhere, the build names what it lacks
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  local install="apt-get update && apt-get install -y --no-install-recommends ${missing[*]}"
  echo "Installing ${missing[*]}" >&2
  if ((EUID == 0)); then
    DEBIAN_FRONTEND=noninteractive sh -c "$install" >&2
  elif sudo -n true 2>/dev/null; then
    sudo DEBIAN_FRONTEND=noninteractive sh -c "$install" >&2
  else
    printf "That needs root. Run this, and then try again:\n  sudo sh -c '%s'\n" "$install" >&2
    exit 2
  fi
}

# Installs tools/requirements/GROUP.txt into .venv, unless that very list is already there.
need_python() {
  local group
  if [[ ! -x .venv/bin/pip ]]; then
    python3 -c 'import ensurepip' 2>/dev/null || need_packages python3 python3-venv
    python3 -c 'import sys; sys.exit(sys.version_info < (3, 11) and "TableHLO needs Python 3.11 or later")'
    python3 -m venv .venv
  fi
  for group in "$@"; do
    cmp -s "tools/requirements/$group.txt" ".venv/installed-$group" && continue
    echo "Installing Python packages for: $group" >&2
    .venv/bin/python -m pip install --quiet -r "tools/requirements/$group.txt" >&2
    cp "tools/requirements/$group.txt" ".venv/installed-$group"
  done
}

need_build_tools() {
  # Meson finds ccache by itself, and then the tests that build a copy of the project compile little.
  need_packages gcc libc6-dev ccache ninja-build pkg-config libcriterion-dev libopenblas-dev libopenmpi-dev zlib1g-dev
  need_python build
}

generate() {
  need_python build
  python -m generator "$@"
}

# build_in FOLDER [MESON OPTION...] [-- TARGET...]
build_in() {
  local folder=$1 options=()
  shift
  while (($#)) && [[ $1 != -- ]]; do
    options+=("$1")
    shift
  done
  need_build_tools
  mkdir -p "$folder"
  python -m generator.freshness "$folder/fresh.h" 2>/dev/null || generate
  [[ -f $folder/build.ninja ]] || meson setup "$folder" "${options[@]}" >&2
  ninja -C "$folder" "${@:2}" >&2
}

build() {
  build_in build -Dlapack=enabled -Dmpi=enabled -Dtests=enabled -- "$@"
}

# A path that the user typed, which is relative to where they were.
from_caller() {
  # shellcheck disable=SC2154
  (cd "$caller_folder" && realpath -m -- "$1")
}

# Prints the path of a Python 3.12, which the newest JAX needs and the project does not.
find_python_312() {
  local candidate
  for candidate in python3.12 "${PYENV_ROOT:-$HOME/.pyenv}"/versions/3.12*/bin/python3 .venv/python-3.12/bin/python3; do
    "$candidate" -c 'import ensurepip, sys; print(sys.executable)' 2>/dev/null && return
  done
  if ! command -v micromamba >/dev/null; then
    echo "This job needs Python 3.12: put python3.12 on the PATH, or install pyenv's or micromamba." >&2
    return 2
  fi
  micromamba create --quiet -y -p "$PWD/.venv/python-3.12" -c conda-forge python=3.12 >&2
  echo "$PWD/.venv/python-3.12/bin/python3"
}

# need_jax oldest|newest: makes .venv/jax-END/bin/python, with that end of the JAX versions we support.
need_jax() {
  local name=jax-$1 python=.venv/bin/python
  need_python
  cmp -s "tools/requirements/$name.txt" ".venv/installed-$name" && return
  [[ $1 != newest ]] || python=$(find_python_312)
  echo "Installing Python packages for: $name" >&2
  [[ -x .venv/$name/bin/pip ]] || "$python" -m venv ".venv/$name"
  ".venv/$name/bin/python" -m pip install --quiet -r "tools/requirements/$name.txt" >&2
  cp "tools/requirements/$name.txt" ".venv/installed-$name"
}

# Builds the Python package and the JAX plugin, and puts them where every Python finds them.
stage_package() {
  build
  python tools/staged_package.py build build/site
  export PYTHONPATH=$PWD/build/site${PYTHONPATH:+:$PYTHONPATH}
}
