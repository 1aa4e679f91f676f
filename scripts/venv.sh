# Sourced by the other scripts, from the repository root. Set PYTHON or CC to choose the tools.

fail() {
    echo "error: $*" >&2
    exit 1
}

# make_venv DIR EXTRAS: install the compiled package into the virtual environment DIR,
# and put that environment first on the PATH.
make_venv() {
    local dir=$1 extras=$2 python=${PYTHON:-python3}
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

    echo "Installing into $dir. Compiling the engine takes about two minutes."
    rm -rf build  # setuptools would ship whatever an earlier build left there.
    "$dir/bin/pip" install --quiet --constraint constraints.txt ".[$extras]" ||
        fail "The install failed; pip's output is above."
    PATH=$(cd "$dir/bin" && pwd):$PATH
}
