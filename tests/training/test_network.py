import numpy as np
import pytest
import torch
from sb3_contrib.common.maskable.distributions import MaskableCategorical

import nemesis_env
from nemesis_env.bots.policy import load_policy, save_policy
from nemesis_training.network import LegalCategorical, SelfPlayPolicy

ACTIONS = len(nemesis_env.action_names())


def distribution(logits, masks):
    legal = LegalCategorical(ACTIONS).proba_distribution(logits)
    legal.apply_masking(masks)
    return legal


def random_masks(rows):
    rng = np.random.default_rng(0)
    masks = rng.random((rows, ACTIONS)) < rng.random((rows, 1)) ** 4
    masks[np.arange(rows), rng.integers(ACTIONS, size=rows)] = True
    return masks


def test_the_compact_distribution_and_its_gradient_match_the_librarys():
    torch.manual_seed(0)
    logits, masks = torch.randn(64, ACTIONS, requires_grad=True), random_masks(64)
    ours, theirs = distribution(logits, masks), MaskableCategorical(logits=logits, masks=masks)
    actions = theirs.sample()
    torch.testing.assert_close(ours.log_prob(actions), theirs.log_prob(actions))
    torch.testing.assert_close(ours.entropy(), theirs.entropy())
    assert torch.equal(ours.mode(), theirs.probs.argmax(1))
    losses = [(d.log_prob(actions) + d.entropy()).sum() for d in (ours, theirs)]
    torch.testing.assert_close(*(torch.autograd.grad(loss, logits) for loss in losses))


def test_samples_follow_the_probabilities_up_to_the_highest_id():
    torch.manual_seed(0)
    ids, chances = [0, 256, ACTIONS - 1], [0.1, 0.3, 0.6]
    logits, masks = torch.full((10_000, ACTIONS), 5.0), np.zeros((10_000, ACTIONS), bool)
    logits[:, ids], masks[:, ids] = torch.tensor(chances).log(), True
    drawn, counts = distribution(logits, masks).sample().unique(return_counts=True)
    assert drawn.tolist() == ids
    assert (counts / 10_000).tolist() == pytest.approx(chances, abs=0.02)


@pytest.mark.parametrize("spread", [30.0, 1e4, 1e12])
@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16])
def test_extreme_logits_give_legal_actions_and_finite_numbers(spread, dtype):
    torch.manual_seed(0)
    masks = random_masks(512)
    legal = distribution((torch.randn(512, ACTIONS) * spread).to(dtype), masks)
    actions = legal.sample()
    assert masks[np.arange(512), actions].all()
    assert torch.isfinite(legal.log_prob(actions) + legal.entropy()).all()


def test_the_librarys_own_distribution_takes_extreme_logits_at_our_action_count():
    torch.manual_seed(0)
    masks = random_masks(2048)
    stock = MaskableCategorical(logits=torch.randn(2048, ACTIONS) * 30, validate_args=True)
    stock.sample()  # Caches the probabilities that an older release then failed to validate.
    stock.apply_masking(masks)
    assert masks[np.arange(2048), stock.sample()].all()


def test_an_empty_mask_is_refused():
    with pytest.raises(ValueError, match="allows no action"):
        distribution(torch.zeros(1, ACTIONS), np.zeros((1, ACTIONS), bool))


@pytest.mark.parametrize(("precision", "tolerance"), [("float32", 1e-4), ("bfloat16", 0.1)])
def test_a_saved_policy_gives_the_networks_probabilities(tmp_path, precision, tolerance):
    torch.manual_seed(0)
    batch = nemesis_env.BatchEnv(num_envs=8, seed=0)
    step = batch.reset()
    for _ in range(20):
        step = batch.step(batch.sample_actions())
    spaces = batch.observation_space, batch.action_space
    network = SelfPlayPolicy(*spaces, lambda _: 0.0, step.observation, [32, 16, 8], precision)
    for parameter in network.parameters():
        torch.nn.init.normal_(parameter, std=0.15)
    save_policy(tmp_path / "p.safetensors", network.export(), batch.options, 0)
    policy = load_policy(tmp_path / "p.safetensors")
    for observation, mask in zip(step.observation, step.action_mask, strict=True):
        legal = mask.nonzero()[0].tolist()
        expected = network.get_distribution(torch.from_numpy(observation[None]), mask[None])
        found = torch.from_numpy(policy.logits(observation, legal)).log_softmax(0)
        assert found.tolist() == pytest.approx(expected.log_probs[0].tolist(), abs=tolerance)
