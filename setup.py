"""Compiles the engine with mypyc. Everything else about the package is in pyproject.toml."""

import os
import platform
import re
import sys
from glob import glob
from pathlib import Path

from mypyc.build import mypycify
from setuptools import setup

ENGINE = [
    "nemesis_env/core/*.py",
    "nemesis_env/lockdown/**/*.py",
    "nemesis_env/retaliation/**/*.py",
]
HOT_LOOPS = [
    "nemesis_env/arena/loop.py",
    "nemesis_env/bots/*/**/*.py",
    "nemesis_env/bots/network.py",
    "nemesis_env/bots/pilots.py",
    "nemesis_env/bots/rows.py",
    "nemesis_env/bots/search.py",
    "nemesis_env/envs/loop.py",
    "nemesis_env/envs/observer.py",
]
# These are off the hot path, and lean on Python features that mypyc lacks or slows.
INTERPRETED = {"__init__", "errors", "log", "options", "records", "text", "view"}


def compiler_flags():
    # Fused multiply-adds round differently, and the bots must play alike on every machine.
    flags = [] if sys.platform == "win32" else ["-ffp-contract=off"]
    if sys.platform != "win32":
        # GCC rereads the file for this warning, which takes minutes on one so long.
        flags.append("-Wno-misleading-indentation")
    if sys.platform == "linux":
        # The first lets small helpers be inlined. NumPy already needs the second's instruction.
        flags += ["-fno-semantic-interposition", *["-mpopcnt"] * (platform.machine() == "x86_64")]
        flags += ["-fno-plt", "--param=inline-unit-growth=300", "--param=max-inline-insns-auto=80"]
    return flags


# A check for errors follows nearly every operation. Marked cold, its branch moves out of the way.
COLD = """#include <Python.h>
#define COLD(function) extern __typeof__(function) function __attribute__((cold));
COLD(PyErr_Occurred) COLD(PyErr_SetNone) COLD(PyErr_SetString) COLD(PyErr_Format)
void CPy_AddTraceback(const char *, const char *, int, PyObject *) __attribute__((cold, noinline));
"""


def mark_what_seldom_runs(source):
    """Module bodies run once, yet they are half of the C, and the slowest part to optimise."""
    marked = re.sub(
        r"^(?=char CPyDef_\w+__top_level__\(void\) \{)",
        '__attribute__((optimize("O0"))) ',
        Path(source).read_text(encoding="utf-8"),
        flags=re.MULTILINE,
    )
    Path(source).write_text(COLD + marked, encoding="utf-8")


def extensions():
    # A compiled module beside its source would hide edits, so editable installs stay interpreted.
    if not {"bdist_wheel", "build_ext"} & set(sys.argv):
        return []
    sources = sorted(path for each in ENGINE + HOT_LOOPS for path in glob(each, recursive=True))
    sources = [path for path in sources if os.path.basename(path)[:-3] not in INTERPRETED]
    # Whatever is not compiled counts as untyped, so the build needs none of our dependencies.
    flags = ["--config-file=", "--follow-imports=skip", "--ignore-missing-imports"]
    modules = mypycify([*flags, *sources], opt_level="3", debug_level="0")
    if sys.platform == "linux":
        mark_what_seldom_runs(modules[0].sources[0])
    for module in modules:
        module.extra_compile_args = [*module.extra_compile_args, *compiler_flags()]
    return modules


# Each module has a small shim of its own, and those compile beside the engine.
setup(ext_modules=extensions(), options={"build_ext": {"parallel": os.cpu_count()}})
