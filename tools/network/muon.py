"""Muon for convolutions. PyTorch's own takes only matrices, and works in slow bfloat16."""

import torch
from torch import Tensor

MOMENTUM = 0.95
# The Newton-Schulz polynomial from Keller Jordan's description of Muon.
COEFFICIENTS = (3.4445, -4.7750, 2.0315)
ITERATIONS = 5


class Muon:
    """Nesterov momentum, with each layer's update made orthogonal."""

    def __init__(self, weights: list[Tensor], decay: float) -> None:
        self._weights, self._decay = weights, decay
        self._velocity = torch.zeros(len(weights), *weights[0].flatten(1).shape)

    @torch.no_grad()
    def step(self, rate: float) -> None:
        gradients = torch.stack([w.grad.flatten(1) for w in self._weights if w.grad is not None])
        self._velocity.lerp_(gradients, 1 - MOMENTUM)
        updates = _orthogonal(gradients.lerp_(self._velocity, MOMENTUM))
        for weight, update in zip(self._weights, updates, strict=True):
            weight.mul_(1 - rate * self._decay).sub_(update.view(weight.shape), alpha=rate)


def _orthogonal(x: Tensor) -> Tensor:
    """Iterates on the small Gram matrices, and multiplies the wide ones only once."""
    a, b, c = COEFFICIENTS
    x = x / (x.square().sum((1, 2), keepdim=True).sqrt() + 1e-12)
    gram, identity = x @ x.mT, torch.eye(x.shape[1])
    product = identity
    for _ in range(ITERATIONS):
        factor = a * identity + b * gram + c * gram @ gram
        product, gram = factor @ product, factor @ gram @ factor
    return product @ x
