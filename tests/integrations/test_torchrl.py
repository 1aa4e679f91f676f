from collections import Counter
from multiprocessing import active_children

import pytest
import torch
from support.payoffs import Witness, payoffs
from tensordict import TensorDict
from torchrl.collectors import Collector
from torchrl.envs import check_env_specs
from torchrl.objectives.value import GAE

from nemesis_env.integrations.torchrl import BySeat, NemesisTorchEnv


def rollout(*steps):
    """One slot's steps, each as (game, seat, observation, every seat's reward, terminated)."""
    games, seats, observations, rewards, ends = (
        torch.tensor([c]) for c in zip(*steps, strict=True)
    )
    shown = {"game": games, "seat": seats, "observation": observations, "action_mask": ends}
    after = {"reward": rewards.float(), "terminated": ends[..., None]}
    return TensorDict(shown | {"next": after}, games.shape)


def listed(batch):
    keys = ["observation", *(("next", key) for key in ("reward", "done", "terminated"))]
    return list(zip(*(batch[key].flatten().tolist() for key in keys), strict=True))


def test_torchrls_checker_passes(game):
    check_env_specs(NemesisTorchEnv(game, 3, reward="shaped"))


def test_a_seat_that_leaves_in_one_rollout_is_paid_in_a_later_one():
    by_seat = BySeat()
    first = by_seat(
        rollout((1, 0, 10, [1, 2], False), (1, 1, 11, [4, 0], False), (1, 0, 12, [0, 8], False))
    )
    assert listed(first) == [(10, 5, True, False)]
    assert first["next", "observation"].tolist() == [12]
    assert listed(by_seat(rollout((1, 0, 13, [16, 0], False)))) == [(12, 0, True, False)]
    last = by_seat(rollout((1, 0, 14, [0, 32], True), (2, 1, 15, [64, 64], False)))
    assert listed(last) == [(13, 16, False, False), (14, 0, True, True), (11, 42, True, True)]


def test_torchrls_advantages_run_along_each_seats_own_decisions():
    steps = [(1, 0, 1, [0, 0], False), (1, 1, 2, [1, 0], False), (1, 0, 4, [0, 8], True)]
    batch = BySeat()(rollout(*steps))
    for part in (batch, batch["next"]):
        part["state_value"] = part["observation"].float()[:, None]
    GAE(gamma=0.5, lmbda=0.5, value_network=None)(batch)
    # Seat 0's errors are 1 + 4 / 2 - 1 and 0 - 4. Seat 1's is 8 - 2.
    assert batch["advantage"].flatten().tolist() == pytest.approx([2 - 4 / 4, -4, 6])


def test_a_reset_drops_the_decisions_of_abandoned_games():
    by_seat = BySeat()
    assert listed(by_seat(rollout((1, 0, 10, [1], False)))) == []
    assert listed(by_seat(rollout((2, 0, 11, [2], True)))) == [(11, 2, True, True)]


@pytest.mark.parametrize("players", [1, 4])
def test_a_collector_yields_legal_actions_and_all_that_each_seat_was_owed(game, players):
    torch.manual_seed(0)
    env = NemesisTorchEnv(game, 2, players=players, reward="shaped", seed=0)

    def policy(shown):
        shown["action"] = torch.multinomial(shown["action_mask"].float(), 1)[:, 0]
        return shown.set("slot", torch.arange(2))

    collector = Collector(
        env, policy, frames_per_batch=50, total_frames=1600, postproc=BySeat(), trust_policy=True
    )
    witness, stored, ends = Witness(env.batch), Counter(), Counter()
    first = env._games.copy()
    for batch in collector:
        assert batch["action_mask"].gather(1, batch["action"][:, None]).all()
        assert (batch["next", "seat"] == batch["seat"]).all()
        keys = zip(*(batch[key].tolist() for key in ("slot", "game", "seat")), strict=True)
        for key, after in zip(keys, batch["next"], strict=True):
            stored[key] += after["reward"].item()
            ends[key] += after["terminated"].item()
    for slot, games in enumerate(witness.games):
        assert games
        for number, (finished, _) in enumerate(games, first[slot]):
            keys = [(slot, number, seat) for seat in range(players)]
            assert [stored[key] for key in keys] == pytest.approx(payoffs(finished), abs=1e-5)
            assert [ends[key] for key in keys] == [1] * players
    assert witness.saw_an_early_death or players == 1


def test_a_seed_fixes_the_games(game):
    def play(seed):
        env = NemesisTorchEnv(game, 2)
        env.set_seed(seed)
        torch.manual_seed(0)
        return env.rollout(30)["observation"]

    assert torch.equal(play(1), play(1))
    assert not torch.equal(play(1), play(2))


def test_cutting_one_game_short_is_refused():
    env = NemesisTorchEnv(num_envs=2)
    env.reset()
    with pytest.raises(ValueError, match="cannot be cut short"):
        env.reset(TensorDict({"_reset": torch.tensor([[True], [False]])}, 2))


def test_closing_ends_the_batchs_workers():
    before = set(active_children())
    env = NemesisTorchEnv(num_envs=2, workers=2)
    env.reset()
    [worker] = set(active_children()) - before
    env.close()
    assert not worker.is_alive()


def test_the_docs(run_snippets):
    assert run_snippets("TorchRL")["batch"]["next", "reward"].shape[1:] == (1,)


def test_the_benchmark(check_benchmark):
    check_benchmark("torchrl")


def test_the_example(check_example):
    check_example("torchrl_ppo.py")
