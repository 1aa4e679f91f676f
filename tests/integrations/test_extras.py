import importlib
import sys
import tomllib

import pytest
from support.docs import ROOT, read

from nemesis_env.bench.adapters import LIBRARIES, adapter_workloads

MODULES = ("stable_baselines3", "ray", "torchrl", "tianshou", "pyspiel")


@pytest.fixture(autouse=True)
def _nothing_installed(monkeypatch):
    for name in [*MODULES, *sys.modules]:
        if name.partition(".")[0] in MODULES:
            monkeypatch.setitem(sys.modules, name, None)
    for extra in LIBRARIES:
        monkeypatch.delitem(sys.modules, f"nemesis_env.integrations.{extra}", raising=False)


@pytest.mark.parametrize("extra", LIBRARIES)
def test_a_missing_extra_names_the_install_command(extra):
    with pytest.raises(ModuleNotFoundError, match=rf'pip install "\.\[{extra}\]"'):
        importlib.import_module(f"nemesis_env.integrations.{extra}")
    assert extra in tomllib.loads(read(ROOT / "pyproject.toml"))["project"]["optional-dependencies"]


def test_the_benchmark_goes_on_without_them():
    found, missing = adapter_workloads("lockdown", players=2, num_envs=1)
    assert [workload.name for workload in found] == ["make_vec", "parallel"]
    assert missing == list(LIBRARIES)
