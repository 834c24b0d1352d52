"""The networks' inputs, from `go_lab encode`: only Rust knows the rules and the features."""

import json
import subprocess
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from games import Game

# Channels of `features.rs`.
LEGAL = 10
HISTORY = (11, 12)


@dataclass
class Inputs:
    """Positions of one size. Planes and chains are indexed by position, row and column."""

    planes: NDArray[np.int32]
    chains: NDArray[np.int16]
    teacher_planes: NDArray[np.int32]
    japanese: NDArray[np.bool_]
    # What counting territory instead of area adds to the mover's lead.
    adjustment: NDArray[np.float32]


def encode(lab: Path, games: list[Game]) -> Inputs:
    """The inputs at each of the games' turns, in order."""
    lines = "".join(json.dumps(vars(game)) + "\n" for game in games)
    run = subprocess.run([lab, "encode"], input=lines.encode(), stdout=subprocess.PIPE, check=True)
    words = np.frombuffer(run.stdout, "<i4").reshape(-1, 3 * games[0].area + 1)
    boards = words[:, :-1].reshape(-1, 3, games[0].rows, games[0].cols)
    japanese = np.array([game.japanese for game in games for _ in game.turns])
    sign = np.array([1 if game.white_plays(turn) else -1 for game in games for turn in game.turns])
    return Inputs(
        planes=boards[:, 0].copy(),
        chains=boards[:, 1].astype(np.int16),
        teacher_planes=boards[:, 2].copy(),
        japanese=japanese,
        adjustment=(japanese * sign * words[:, -1]).astype(np.float32),
    )


def unpack(planes: NDArray[np.int32]) -> Tensor:
    """Makes a channel of each bit."""
    octets = np.ascontiguousarray(planes)[..., None].view(np.uint8)
    bits = np.unpackbits(octets, axis=-1, bitorder="little")
    return torch.from_numpy(bits).float().permute(0, 3, 1, 2)
