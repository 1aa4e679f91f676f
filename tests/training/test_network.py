import numpy as np
import pytest
import torch
from gymnasium.spaces import Discrete
from sb3_contrib.common.maskable.distributions import MaskableCategorical

import nemesis_env
from nemesis_env.bots.policy import load_policy, save_policy
from nemesis_env.games import GAMES
from nemesis_training.distribution import LegalCategorical
from nemesis_training.network import SelfPlayPolicy
from nemesis_training.sparse import sparse_product
from nemesis_training.tables import chance_as_bytes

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


def test_the_sparse_product_and_its_gradient_are_the_dense_ones():
    torch.manual_seed(0)
    rows = (torch.randint(256, (40, 60)) * (torch.rand(40, 60) < 0.1)).to(torch.uint8)[:, :50]
    rows[[0, 7, -1]], rows[:, -1] = 0, 0
    weight, onward = torch.randn(50, 8, requires_grad=True), torch.randn(40, 8)
    products = sparse_product(rows, weight), rows.float() @ weight
    torch.testing.assert_close(*products, atol=1e-3, rtol=0)
    gradients = [torch.autograd.grad(product, weight, onward) for product in products]
    torch.testing.assert_close(*gradients, atol=1e-3, rtol=0)


def positions(game):
    batch = nemesis_env.BatchEnv(game, num_envs=64, seed=0)
    step = batch.reset()
    for _ in range(20):
        step = batch.step(batch.sample_actions())
    return batch, step


def sample_of(batch, step):
    return batch.state(), step.action_mask.view(np.uint8)


def network_for(game, space, sample, dtype=torch.float32, critic="observation"):
    torch.manual_seed(0)
    actions = Discrete(len(nemesis_env.action_names(game)))
    network = SelfPlayPolicy(space, actions, lambda _: 0.0, game, sample, 16, 3, critic, dtype)
    for parameter in network.parameters():
        torch.nn.init.normal_(parameter, std=0.05)
    return network


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("dtype", "tolerance"), [(torch.float32, 1e-4), (torch.bfloat16, 0.1)])
def test_a_saved_policy_gives_the_networks_probabilities(tmp_path, game, dtype, tolerance):
    batch, step = positions(game)
    network = network_for(game, batch.observation_space, sample_of(batch, step), dtype)
    save_policy(tmp_path / "p.safetensors", network.export(), batch.options, 0)
    policy = load_policy(tmp_path / "p.safetensors")
    logits, values = policy.assess(step.observation, step.action_mask)
    expected, worth = network.assess(torch.from_numpy(step.observation), step.action_mask)
    assert values == pytest.approx(worth[:, 0].tolist(), abs=tolerance)
    for row, mask in enumerate(step.action_mask):
        found = torch.from_numpy(logits[row, mask == 1]).log_softmax(0).tolist()
        wanted = expected.log_probs[row, : len(found)].tolist()
        assert found == pytest.approx(wanted, abs=tolerance, rel=tolerance / 2)


@pytest.mark.parametrize("game", GAMES)
def test_secrets_reach_the_value_and_not_the_policy(game):
    batch, step = positions(game)
    states, width = batch.state(), step.observation.shape[1]
    network = network_for(game, batch.state_space, sample_of(batch, step), critic="state")
    others = np.hstack([step.observation, np.roll(states[:, width:], 1, 0)])
    seen = []
    for rows in (states, others):
        distribution, values = network.assess(torch.from_numpy(rows), step.action_mask)
        seen.append((distribution.log_probs, values))
    assert torch.equal(seen[0][0], seen[1][0])
    assert torch.equal(seen[0][1][:, 0], seen[1][1][:, 0])
    assert not torch.allclose(seen[0][1][:, 1], seen[1][1][:, 1])


def test_the_search_critic_starts_from_the_bots_chance_which_the_policy_never_sees():
    batch, step = positions("lockdown")
    space, sample = batch.observation_space, sample_of(batch, step)
    network, seen = network_for("lockdown", space, sample, critic="search"), []
    chances = np.linspace(0, 1, batch.num_envs)
    for told in (chances, 0 * chances):
        rows = torch.from_numpy(np.hstack([step.observation, chance_as_bytes(told)]))
        distribution, values = network.assess(rows, step.action_mask)
        seen.append((distribution.log_probs, values))
    assert torch.equal(seen[0][0], seen[1][0])
    gained = (seen[0][1] - seen[1][1]).detach().numpy()
    assert gained == pytest.approx(np.stack([0 * chances, chances], 1), abs=1e-4)
