"""How far the network is from its teacher."""

import torch
import torch.nn.functional as F
from torch import Tensor

from dataset import Batch
from model import Prediction

WEIGHTS = {"policy": 1.0, "soft policy": 1.0, "ownership": 8.0, "win rate": 1.0, "lead": 0.15}
SOFT_TEMPERATURE = 3
ILLEGAL = -1e4


def losses(prediction: Prediction, batch: Batch) -> dict[str, Tensor]:
    """Each is zero where the two agree."""
    soft = batch.policy[:, :-1] ** (1 / SOFT_TEMPERATURE) + 1e-12
    lead = prediction.lead + batch.komi
    # An error matters less on a large board, and in a game that is decided.
    unit = batch.ownership.shape[1] ** 0.5 / 3 + batch.lead.abs() / 4
    return {
        "policy": _divergence(prediction.policy, batch.policy, batch.legal),
        "soft policy": _divergence(
            prediction.soft_policy, soft / soft.sum(1, keepdim=True), batch.legal[:, :-1]
        ),
        "ownership": _binary_divergence(2 * prediction.ownership, (1 + batch.ownership) / 2),
        "win rate": _binary_divergence(lead / prediction.spread, batch.win_rate),
        "lead": F.smooth_l1_loss(lead / unit, batch.lead / unit, beta=0.7),
    }


def accuracy(prediction: Prediction, batch: Batch) -> dict[str, Tensor]:
    first_choice = prediction.policy.masked_fill(~batch.legal, ILLEGAL).argmax(1)
    return {
        "same first choice": (first_choice == batch.policy.argmax(1)).float().mean(),
        "median lead error": (prediction.lead + batch.komi - batch.lead).abs().median(),
    }


def _divergence(logits: Tensor, target: Tensor, legal: Tensor) -> Tensor:
    guess = logits.masked_fill(~legal, ILLEGAL).log_softmax(1)
    return (target * ((target + 1e-12).log() - guess)).sum(1).mean()


def _binary_divergence(logits: Tensor, target: Tensor) -> Tensor:
    floor = F.binary_cross_entropy_with_logits(torch.logit(target, 1e-6), target)
    return F.binary_cross_entropy_with_logits(logits, target) - floor
