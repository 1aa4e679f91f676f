"""Choosing among the legal actions."""

from typing import Self

import numpy as np
import torch
from sb3_contrib.common.maskable.distributions import MaskableCategoricalDistribution, MaybeMasks
from torch import Tensor

IMPOSSIBLE = -1e30  # A logit. It is finite so that its share of the entropy is 0, not NaN.


class LegalCategorical(MaskableCategoricalDistribution):
    """A softmax over the legal actions alone, which are about 4 among hundreds.

    Row i of `log_probs` belongs to the ids in row i of `legal`, which is padded with -1.
    """

    def proba_distribution(self, action_logits: Tensor) -> Self:
        self.logits = action_logits
        return self

    def apply_masking(self, masks: MaybeMasks) -> None:
        allowed = np.asarray(masks, np.bool_).reshape(self.logits.shape)
        rows, actions = np.divmod(np.flatnonzero(allowed), self.action_dim)
        counts = np.bincount(rows, minlength=len(allowed))
        if not counts.all():
            raise ValueError("an action mask allows no action")
        legal = np.full((len(allowed), counts.max()), -1)
        legal[rows, np.arange(len(rows)) - (counts.cumsum() - counts)[rows]] = actions
        self.legal = torch.from_numpy(legal).to(self.logits.device)
        logits = self.logits.gather(1, self.legal.clamp(min=0)).float()
        self.log_probs = logits.masked_fill(self.legal < 0, IMPOSSIBLE).log_softmax(1)

    def log_prob(self, actions: Tensor) -> Tensor:
        return torch.where(self.legal == actions[:, None], self.log_probs, 0).sum(1)

    def entropy(self) -> Tensor:
        return -(self.log_probs.exp() * self.log_probs).sum(1)

    def sample(self) -> Tensor:
        gumbel = -(-torch.rand_like(self.log_probs).clamp(min=1e-10).log()).log()
        return self._best(self.log_probs + gumbel)

    def mode(self) -> Tensor:
        return self._best(self.log_probs)

    def _best(self, scores: Tensor) -> Tensor:
        return self.legal.gather(1, scores.argmax(1, keepdim=True)).squeeze(1)
