"""The first layer's product, skipping the nine in ten observation bytes that are 0."""

from typing import Any

import numpy as np
import torch
from scipy import sparse
from torch import Tensor
from torch.nn import functional


def _nonzero(observations: Tensor) -> Any:
    dense = np.ascontiguousarray(observations.numpy())
    rows, width = dense.shape
    flat = np.flatnonzero(dense != 0)
    starts = np.searchsorted(flat, np.arange(rows + 1) * width)
    columns = flat - np.repeat(np.arange(rows) * width, np.diff(starts))
    return sparse.csr_array((dense.ravel()[flat].astype(np.float32), columns, starts), dense.shape)


def _times(rows: Any, matrix: Tensor) -> Tensor:
    """This is several times as quick as torch's or SciPy's own sparse product."""
    columns, starts, values = map(torch.from_numpy, (rows.indices, rows.indptr, rows.data))
    return functional.embedding_bag(
        columns,
        matrix.detach().contiguous(),
        starts,
        mode="sum",
        per_sample_weights=values,
        include_last_offset=True,
    )


class _Product(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, observations: Tensor, weight: Tensor) -> Tensor:
        context.rows = _nonzero(observations)
        return _times(context.rows, weight)

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[None, Tensor]:
        return None, _times(context.rows.T.tocsr(), gradients[0])


def sparse_product(observations: Tensor, weight: Tensor) -> Tensor:
    """`observations @ weight`, for bytes and float32 on the CPU."""
    product: Tensor = _Product.apply(observations, weight)  # type: ignore[no-untyped-call]
    return product
