"""The engine's file of weights, which `weights.rs` describes."""

import copy
import io
from pathlib import Path

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor, nn

from model import CHANNELS, OUTPUTS, Network

SHIPPED = Path(__file__).parents[2] / "src/bot/go/nn/small/network.bin"


def quantise(network: Network) -> bytes:
    """The stem is given as many inputs as any other layer."""
    parts: list[Tensor] = []
    for conv in network.convs:
        scale = _scale(conv)
        # Each rounding error is carried to the next weight. Errors that did not cancel would add
        # up over the board, and shift the lead.
        totals = (conv.weight.flatten(1) / scale[:, None]).cumsum(1).round()
        kernel = F.pad(totals, (1, 0)).diff().view(conv.weight.shape)
        kernel = F.pad(kernel, (0, 0, 0, 0, 0, CHANNELS - conv.in_channels))
        assert conv.bias is not None
        parts += [kernel.permute(2, 3, 1, 0).to(torch.int8), scale, conv.bias]
    parts += [network.head.weight.T, network.head.bias]
    return b"".join(part.numpy().tobytes() for part in parts)


def jitter(network: Network) -> Network:
    """A copy whose weights are off by random errors of the size and kind that `quantise` makes."""
    network = copy.deepcopy(network)
    for conv in network.convs:
        roundings = torch.rand_like(conv.weight.flatten(1)) - 0.5
        errors = F.pad(roundings, (1, 0)).diff() * _scale(conv)[:, None]
        conv.weight.add_(errors.view(conv.weight.shape))
    return network


def restore(data: bytes) -> Network:
    """The network in a file, near enough to the trained one for training to go on."""
    network, file = Network(), io.BytesIO(data)

    def read(kind: str, *shape: int) -> Tensor:
        values = np.frombuffer(file.read(np.dtype(kind).itemsize * int(np.prod(shape))), kind)
        return torch.tensor(values).view(shape)

    for conv in network.convs:
        kernel = read("i1", 3, 3, CHANNELS, CHANNELS) * read("<f4", CHANNELS)
        weight = kernel.permute(3, 2, 0, 1)[:, : conv.in_channels]
        conv.load_state_dict({"weight": weight, "bias": read("<f4", CHANNELS)})
    weight = read("<f4", CHANNELS, OUTPUTS).T
    network.head.load_state_dict({"weight": weight, "bias": read("<f4", OUTPUTS)})
    if file.read():
        raise ValueError("the file is longer than the network")
    return network


def _scale(conv: nn.Conv2d) -> Tensor:
    """What a weight of 1 stands for in each output."""
    return conv.weight.abs().amax((1, 2, 3)).clamp(min=1e-9) / 126
