# Sourced by the other scripts, from the repository root. Set PYTHON or CC to choose the tools.

fail() {
    echo "error: $*" >&2
    exit 1
}

# new_venv DIR: check the tools, and make the virtual environment DIR if it is not there.
new_venv() {
    local dir=$1 python=${PYTHON:-python3}
    "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null ||
        fail "Python 3.11 or newer is needed, and '$python' is missing or older. Set PYTHON to one."
    local compiler=${CC:-$("$python" -c 'import sysconfig; print(sysconfig.get_config_var("CC"))')}
    command -v "${compiler%% *}" >/dev/null ||
        fail "A C compiler is needed, and '${compiler%% *}' was not found. Install gcc or clang."
    "$python" -c 'import os, sys, sysconfig
sys.exit(not os.path.exists(sysconfig.get_path("include") + "/Python.h"))' ||
        fail "Python's C headers are needed. On Debian or Ubuntu, install python3-dev."
    [ -x "$dir/bin/pip" ] || "$python" -m venv "$dir" ||
        fail "Could not make a virtual environment. On Debian or Ubuntu, install python3-venv."
}

# build_wheel DIR: compile the package with DIR's pip, unless NEMESIS_WHEEL names a wheel already.
build_wheel() {
    [ -z "${NEMESIS_WHEEL:-}" ] || return 0
    new_venv "$1"
    echo "Compiling the engine, which takes a few minutes."
    rm -rf build  # setuptools would ship whatever an earlier build left there.
    "$1/bin/pip" wheel --quiet --no-deps --wheel-dir build/wheel . ||
        fail "The build failed; pip's output is above."
    NEMESIS_WHEEL=$(echo "$PWD"/build/wheel/*.whl)
    export NEMESIS_WHEEL
}

# make_venv DIR EXTRAS [CONSTRAINTS [PACKAGE...]]: install the compiled package into the virtual
# environment DIR, and put that environment first on the PATH.
make_venv() {
    local dir=$1 extras=$2 constraints=${3:-constraints.txt}
    build_wheel "$dir"
    new_venv "$dir"
    echo "Installing into $dir."
    # pip would keep an earlier build that has the same version number.
    "$dir/bin/pip" uninstall --quiet --quiet --yes nemesis-env
    "$dir/bin/pip" install --quiet --constraint "$constraints" "${NEMESIS_WHEEL}[$extras]" "${@:4}" ||
        fail "The install failed; pip's output is above."
    PATH=$(cd "$dir/bin" && pwd):$PATH
}
