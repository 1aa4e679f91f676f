import multiprocessing
import pickle
import subprocess
import sys

import numpy as np
import psutil
import pytest

from nemesis_env import BatchEnv, IllegalActionError


@pytest.fixture
def shared():
    batch = BatchEnv(num_envs=4, seed=0, workers=2)
    batch.reset()
    yield batch
    batch.close()


def games_of(batch):
    return [batch.game(index) for index in range(batch.num_envs)]


def test_workers_play_the_same_games_as_one_process(kit):
    options = {"num_envs": 5, "seed": 0, "reward": "shaped", "bots": {1: "random"}, "rotate": True}
    batches = [BatchEnv(kit.name, workers=workers, **options) for workers in (1, 3)]
    steps, ended = [batch.reset() for batch in batches], set()
    for ask in (BatchEnv.state, BatchEnv.appraisal, lambda batch: batch.advice("heuristic")):
        assert np.array_equal(*map(ask, batches))
    while len(ended) < 5:
        steps = [batch.step(batch.sample_actions(), steps[0].done) for batch in batches]
        for one, several in zip(steps[0][:-1], steps[1][:-1], strict=True):
            assert np.array_equal(one, several)
            assert several.flags.writeable
        assert steps[0].finished == dict(steps[1].finished)
        ended.update(steps[1].finished)
    assert games_of(batches[0]) == games_of(batches[1])
    batches[1].close()
    assert batches[0].decisions == batches[1].decisions
    assert not multiprocessing.active_children()


def test_workers_match_one_process_through_forfeits_and_repeated_samples():
    results = []
    for workers in (1, 2):
        batch = BatchEnv(num_envs=4, seed=0, on_illegal="forfeit", workers=workers)
        batch.reset()
        for _ in range(20):
            batch.step(batch.sample_actions())
        samples = [batch.sample_actions().tolist() for _ in range(3)]
        finished = batch.step([-1] * 4).finished
        batch.close()
        results.append((samples, dict(finished)))
    assert results[0] == results[1]
    samples, finished = results[1]
    assert samples[0] != samples[1] != samples[2]
    assert [game.table.forfeiter >= 0 for game in finished.values()] == [True] * 4


def test_a_bad_action_in_any_share_leaves_every_game_as_it_was(shared):
    before = games_of(shared)
    for index, action in [(0, 3), (3, 3), (3, -1), (2, 2**40)]:
        actions = shared.sample_actions()
        actions[index] = action
        with pytest.raises(IllegalActionError, match=f"in game {index} of the batch"):
            shared.step(actions)
        assert games_of(shared) == before
    shared.step(actions, skip=[False, False, True, False])
    assert [a == b for a, b in zip(games_of(shared), before, strict=True)] == [0, 0, 1, 0]
    with pytest.raises(TypeError, match="with workers cannot be copied"):
        pickle.dumps(shared)


def test_a_dead_worker_is_an_error_and_a_reset_replaces_it(shared):
    first, actions = games_of(shared), shared.sample_actions()
    multiprocessing.active_children()[0].kill()
    with pytest.raises(ChildProcessError, match=r"has died$"):
        shared.step(actions)
    with pytest.raises(RuntimeError, match=r"call reset\(\)"):
        shared.step(actions)
    shared.reset(0)
    assert games_of(shared) == first


def test_what_a_bot_raises_in_a_worker_reaches_the_caller():
    class Homesick:
        def act(self, view):
            if multiprocessing.parent_process():
                raise KeyError("far from home")
            return view.legal_actions[0]

    batch = BatchEnv(num_envs=2, seed=0, players=2, bots={0: Homesick}, workers=2)

    def play():
        batch.reset()
        for _ in range(50):
            batch.step(batch.sample_actions())

    with pytest.raises(KeyError, match="far from home"):
        play()
    assert not multiprocessing.active_children()


SCRIPT = """
import nemesis_env
if {guard}:
    batch = nemesis_env.BatchEnv(num_envs=2, workers=2)
    batch.reset()
    print(flush=True)
    while True:
        batch.step(batch.sample_actions())
"""


def test_workers_end_with_a_caller_that_is_killed(tmp_path):
    (tmp_path / "loop.py").write_text(SCRIPT.format(guard='__name__ == "__main__"'))
    with subprocess.Popen([sys.executable, tmp_path / "loop.py"], stdout=subprocess.PIPE) as caller:
        caller.stdout.readline()
        assert psutil.Process(caller.pid).children()
        caller.kill()
        # The workers hold its output open for as long as they live.
        assert caller.communicate(timeout=60)[0] == b""


def test_a_script_without_a_main_guard_is_told_so(tmp_path):
    (tmp_path / "loop.py").write_text(SCRIPT.format(guard=True))
    run = subprocess.run([sys.executable, tmp_path / "loop.py"], capture_output=True, timeout=60)
    assert b'needs `if __name__ == "__main__":`' in run.stderr.splitlines()[-1]
