import os
import random
from pathlib import Path

import numpy as np
from support.kits import match_digest
from support.playing import ROOT, run_from_source, trace_digest

import nemesis_env


def test_the_engine_is_compiled_exactly_when_it_is_installed():
    assert (
        not Path(nemesis_env.__file__).is_relative_to(ROOT / "nemesis_env")
    ) == nemesis_env.COMPILED
    assert nemesis_env.COMPILED or "NEMESIS_EXPECT_COMPILED" not in os.environ


def test_games_are_the_same_interpreted_and_under_any_hash_seed(kit):
    code = (
        "import nemesis_env; from support.playing import trace_digest;"
        f"print(nemesis_env.COMPILED, trace_digest(40, {kit.tables}))"
    )
    expected = ["False", trace_digest(40, kit.tables)]
    assert run_from_source(code, PYTHONHASHSEED="1") == expected
    assert run_from_source(code, PYTHONHASHSEED="2") == expected


def test_the_global_generators_are_left_alone():
    before = random.getstate(), np.random.get_state()[1].tolist(), np.random.get_state()[2]
    batch = nemesis_env.BatchEnv(num_envs=2)
    batch.reset()
    batch.step(batch.sample_actions())
    nemesis_env.env().reset()
    nemesis_env.SingleSeatEnv().reset(seed=1)
    nemesis_env.new_game().determinize(1)
    assert before == (
        random.getstate(),
        np.random.get_state()[1].tolist(),
        np.random.get_state()[2],
    )


def test_importing_the_package_loads_no_heavy_library():
    loaded = run_from_source("import sys, nemesis_env; print(*sys.modules)")
    assert not {"torch", "scipy", "pygame", "matplotlib"} & set(loaded)


def test_games_that_reach_every_corner_are_the_same_interpreted(kit):
    code = f"from support.kits import match_digest; print(match_digest({kit.name!r}, 30))"
    assert run_from_source(code) == [match_digest(kit.name, 30)]
