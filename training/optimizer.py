"""Muon for the hidden layers' weights, and Adam for the other parameters."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn

MOMENTUM = 0.9
STRIDE = 0.6  # Of Adam's learning rate.
REFRESH_STEPS = 8
DAMPING = 1e-4  # Of the largest eigenvalue. Weaker directions are not raised to full strength.


class MuonAdam(torch.optim.Adam):
    """Each update of the `matrices` is whitened, so that no one direction takes all of it.

    torch's own Muon works in bfloat16, which is very slow on most processors. This one whitens
    with the inverse root of a running Gram matrix, which need not be found at every step.
    """

    def __init__(self, module: nn.Module, matrices: Sequence[Tensor], learning_rate: float) -> None:
        others = [p for p in module.parameters() if all(p is not m for m in matrices)]
        groups: list[dict[str, Any]] = [{"params": others}, {"params": matrices}]
        super().__init__(groups, learning_rate, eps=1e-5, fused=True)

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        group = self.param_groups[1]
        for matrix in group["params"]:
            matrix.sub_(self._update(matrix), alpha=STRIDE * group["lr"])
            matrix.grad = None  # So Adam passes it by.
        super().step()

    def _update(self, matrix: Any) -> Tensor:
        """Its elements have a root mean square of 1."""
        state = self.state[matrix]
        if not state:
            gram = matrix.new_zeros(matrix.shape[1], matrix.shape[1])
            state.update(step=torch.tensor(0.0), momentum=torch.zeros_like(matrix), gram=gram)
        ahead = matrix.grad.lerp(state["momentum"].lerp_(matrix.grad, 1 - MOMENTUM), MOMENTUM)
        state["gram"].addmm_(ahead.T, ahead, beta=MOMENTUM)
        if state["step"] < REFRESH_STEPS or state["step"] % REFRESH_STEPS == 0:
            # Bytes that are always 0 leave it singular, and float32 can then fail to converge.
            values, vectors = torch.linalg.eigh(state["gram"].double())
            relative = values.clamp(min=0) / values[-1].clamp(min=1e-30)
            state["whitener"] = (vectors * (relative + DAMPING).rsqrt() @ vectors.T).float()
        state["step"] += 1
        update: Tensor = ahead @ state["whitener"]
        return update.mul_(update.numel() ** 0.5 / update.norm().clamp(min=1e-20))
