"""These need a GPU, and are skipped without one."""

import numpy as np
import pytest
import torch
from support.runs import StopAfter, log_of, tiny

from nemesis_training.folder import POLICY
from nemesis_training.ppo import SelfPlayPPO
from nemesis_training.trainer import train

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="torch finds no GPU")

EVERYTHING = {
    "decisions": 3000,
    "league": {"past": 0.3, "bots": {"heuristic": 0.3}},
    "imitation": {"bot": "heuristic"},
    "evaluation": {"times": 1, "games": 8},
}


@pytest.mark.parametrize("game", ["lockdown", "retaliation"])
@pytest.mark.parametrize("critic", ["observation", "state", "search"])
def test_a_network_gives_the_same_answers_on_either_device(game, critic):
    config = tiny({"network.critic": critic, "network.precision": "float32"}, game=game)
    model = SelfPlayPPO(config)
    now = model.env.latest
    answers = []
    for device in ("cpu", "cuda"):
        observations = torch.from_numpy(now.observation).to(device)
        distribution, values = model.policy.to(device).assess(observations, now.action_mask)
        answers.append(torch.hstack([distribution.log_probs, values]).numpy(force=True))
    model.env.close()
    np.testing.assert_allclose(*answers, atol=1e-5)


@pytest.mark.parametrize(("first", "then"), [("cuda", "cuda"), ("cuda", "cpu"), ("cpu", "cuda")])
def test_a_run_goes_on_from_either_device(tmp_path, first, then):
    assert train(tiny(EVERYTHING, device=first), tmp_path, callbacks=[StopAfter(1500)]).fraction < 1
    assert train(tiny(EVERYTHING, device=then), tmp_path, resume=True).fraction == 1
    assert log_of(tmp_path)[-1]["eval/win_rate"]


def test_one_seed_reproduces_a_run_and_the_gpus_generator_is_untouched(tmp_path):
    for name in "ab":
        torch.rand(1, device="cuda")
        before = torch.cuda.get_rng_state()
        train(tiny(EVERYTHING, device="cuda"), tmp_path / name)
        assert torch.equal(torch.cuda.get_rng_state(), before)
    assert (tmp_path / "a" / POLICY).read_bytes() == (tmp_path / "b" / POLICY).read_bytes()
