"""The network, as `src/bot/go/nn` runs it."""

from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor, nn

INPUTS = 32
CHANNELS = 48
BLOCKS = 6
# Activations stop here, so that they fit the engine's integers.
CEILING = 16
# In every other block, so many channels take their chain's maximum and so many the board's mean.
CHAIN_CHANNELS = 16
BOARD_CHANNELS = 8
# The outputs for each point. The engine does not use the last, which only helps training.
POLICY, PASS, OWNERSHIP, POINTS, TEMPO, VARIANCE, SOFT_POLICY = range(7)
OUTPUTS = 8


class Prediction(NamedTuple):
    """For the side to move. The network is not told the komi, so one answer serves for all."""

    policy: Tensor
    soft_policy: Tensor
    # Before tanh.
    ownership: Tensor
    # In area, without komi.
    lead: Tensor
    # The win rate is sigmoid((lead + komi) / spread).
    spread: Tensor


def pool(x: Tensor, chains: Tensor) -> Tensor:
    """Lets the stones of a chain share what they know, and the whole board likewise."""
    points = x.permute(0, 2, 3, 1).flatten(1, 2)
    local = CHANNELS - CHAIN_CHANNELS - BOARD_CHANNELS
    chain, board, rest = points.split_with_sizes([CHAIN_CHANNELS, BOARD_CHANNELS, local], 2)
    index = chains.flatten(1)[..., None].expand_as(chain)
    chain = chain.scatter_reduce(1, index, chain, "amax").gather(1, index)
    pooled = torch.cat([chain, board.mean(1, keepdim=True).expand_as(board), rest], 2)
    return pooled.unflatten(1, x.shape[2:]).permute(0, 3, 1, 2)


class Network(nn.Module):
    """A stem, residual blocks of two 3×3 convolutions, and a linear head."""

    def __init__(self) -> None:
        super().__init__()
        self.uses_bfloat16 = False
        widths = [INPUTS] + [CHANNELS] * 2 * BLOCKS
        self.convs = [nn.Conv2d(width, CHANNELS, 3, padding=1) for width in widths]
        self.trunk = nn.ModuleList(self.convs)
        self.head = nn.Linear(CHANNELS, OUTPUTS)
        for conv in self.convs[:1] + self.convs[1::2]:
            nn.init.kaiming_normal_(conv.weight)
        # Each block begins as the identity, which spares the network any normalisation.
        for conv in self.convs[2::2]:
            nn.init.zeros_(conv.weight)
        nn.init.normal_(self.head.weight, std=0.01)

    def forward(self, planes: Tensor, chains: Tensor) -> Prediction:
        with torch.autocast("cpu", enabled=self.uses_bfloat16):
            x = self.convs[0](planes)
            for block in range(BLOCKS):
                inner = _activate(self.convs[2 * block + 1](_activate(x)))
                x = x + self.convs[2 * block + 2](pool(inner, chains) if block % 2 else inner)
        out = self.head(_activate(x).float().permute(0, 2, 3, 1).flatten(1, 2)).permute(2, 0, 1)
        out = out.contiguous().unbind()
        return Prediction(
            policy=torch.cat([out[POLICY], out[PASS].mean(1, keepdim=True)], 1),
            soft_policy=out[SOFT_POLICY],
            ownership=out[OWNERSHIP],
            lead=(out[OWNERSHIP].tanh() + out[POINTS] / 8).sum(1) + 4 * out[TEMPO].mean(1),
            spread=(F.softplus(out[VARIANCE]).sum(1) / 8 + 0.1).sqrt(),
        )


def _activate(x: Tensor) -> Tensor:
    return F.hardtanh(x, 0, CEILING)
