import importlib
import os
import re
import subprocess
import sys

import pytest
from support.docs import ROOT, read

from nemesis_env import GAMES
from nemesis_env.bench.adapters import LIBRARIES

# These run only when named, as scripts/test-integrations does where their libraries are installed.
collect_ignore = [f"test_{library}.py" for library in LIBRARIES]


@pytest.fixture(params=GAMES)
def game(request):
    return request.param


@pytest.fixture
def run_python(tmp_path):
    def run(*arguments):
        # RLlib makes a folder in the home folder.
        variables = os.environ | {"HOME": str(tmp_path), "OMP_NUM_THREADS": "1"}
        line = [sys.executable, *arguments]
        done = subprocess.run(line, cwd=tmp_path, env=variables, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


@pytest.fixture
def check_example(run_python, game):
    """It trains briefly, and its model then plays in the arena without a forfeit."""

    def check(name, *flags):
        script = ROOT / "examples" / name
        output = run_python(script, "--game", game, "--steps", "2000", "--games", "4", *flags)
        forfeits = dict(re.findall(r"(\w+) in the arena: .* forfeits (\d+)", output))
        assert forfeits["agent"] == "0"
        assert set(forfeits.values()) == {"0"}
        assert re.search(r"agent's shaped return: -?\d", output)

    return check


@pytest.fixture
def check_benchmark(game):
    def check(extra):
        module = importlib.import_module(f"nemesis_env.integrations.{extra}")
        workload = LIBRARIES[extra](module, game, 4, 2)
        assert workload.name == extra
        assert workload.run()[0] >= 2

    return check


@pytest.fixture
def run_snippets(monkeypatch, tmp_path):
    """Runs the code in one section of the page on integrations, and returns its variables."""
    monkeypatch.setenv("HOME", str(tmp_path))

    def run(heading):
        section = read(ROOT / "docs/integrations.md").split(f"\n## {heading}\n")[1]
        names = {"__name__": "__main__"}
        for code in re.findall(r"```python\n(.*?)```", section.split("\n## ")[0], re.DOTALL):
            exec(code, names)
        return names

    return run
