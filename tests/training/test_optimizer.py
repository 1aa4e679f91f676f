import pytest
import torch

from nemesis_training.optimizer import STRIDE, MuonAdam


def first_step(gradient, bias_gradient):
    layer = torch.nn.Linear(gradient.shape[1], gradient.shape[0])
    before = [parameter.detach().clone() for parameter in layer.parameters()]
    layer.weight.grad, layer.bias.grad = gradient, bias_gradient
    MuonAdam(layer, [layer.weight], 0.5).step()
    return [old - new.detach() for old, new in zip(before, layer.parameters(), strict=True)]


def test_a_matrix_moves_along_its_orthogonalised_gradient_and_the_rest_as_in_adam():
    torch.manual_seed(0)
    left, right = (torch.linalg.qr(torch.randn(rows, 4))[0] for rows in (9, 4))
    gradient = left * torch.tensor([8.0, 4.0, 2.0, 1.0]) @ right.T
    weight, bias = first_step(gradient, torch.tensor([3.0, -0.2, 50.0] * 3))
    # Four singular values of 1 among 36 elements are a root mean square of 1/3.
    torch.testing.assert_close(weight, 0.5 * STRIDE * 3 * left @ right.T, atol=5e-3, rtol=0)
    assert bias.tolist() == pytest.approx([0.5, -0.5, 0.5] * 3, abs=1e-3)


def test_no_gradient_moves_nothing():
    assert not any(moved.any() for moved in first_step(torch.zeros(3, 5), torch.zeros(3)))
