"""Labelled positions in memory, drawn in batches of one board size."""

import zlib
from collections import defaultdict
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from encoder import HISTORY, LEGAL, encode, unpack
from games import read_shard

# One game in so many is never trained on.
HELD_OUT_ONE_IN = 40
# This share of positions is shown without its last moves, as a set-up position is.
NO_HISTORY = 0.08

Columns = dict[str, NDArray[Any]]


class Batch(NamedTuple):
    planes: Tensor
    chains: Tensor
    # With the pass.
    legal: Tensor
    policy: Tensor
    ownership: Tensor
    # What the mover adds to a lead in area to get the teacher's `lead`.
    komi: Tensor
    lead: Tensor
    win_rate: Tensor


class Dataset:
    """The shards of a folder, which may grow meanwhile."""

    def __init__(self, lab: Path, folder: Path) -> None:
        self._lab, self._folder = lab, folder
        self._read: set[Path] = set()
        self.training: dict[tuple[int, int], list[Columns]] = defaultdict(list)
        self.held_out: dict[tuple[int, int], list[Columns]] = defaultdict(list)
        self.refresh()

    def refresh(self) -> None:
        for path in sorted(set(self._folder.glob("*.npz")) - self._read):
            self._read.add(path)
            games, labels = read_shard(path)
            inputs = encode(self._lab, games)
            columns: Columns = {**vars(labels), "planes": inputs.planes, "chains": inputs.chains}
            columns["komi"] = labels.komi + inputs.adjustment
            is_held = [
                zlib.crc32(str(game.moves).encode()) % HELD_OUT_ONE_IN == 0 for game in games
            ]
            held = np.repeat(is_held, [len(game.turns) for game in games])
            for part, rows in [(self.training, ~held), (self.held_out, held)]:
                if rows.any():
                    part[games[0].rows, games[0].cols].append(_select(columns, rows))

    def draw(self, points: int, rng: np.random.Generator) -> Batch:
        """About so many points' worth of positions. Every labelled point is as likely."""
        sizes = list(self.training)
        totals = np.array([sum(c["planes"].size for c in self.training[size]) for size in sizes])
        rows, cols = sizes[rng.choice(len(sizes), p=totals / totals.sum())]
        shards = self.training[rows, cols]
        lengths = np.array([len(shard["lead"]) for shard in shards])
        # Eight groups, each from a shard and in a symmetry of its own.
        count, parts = min(points // (rows * cols), 256) // 8, []
        transpose_all = rng.random() < 0.5
        for at in rng.choice(len(shards), 8, p=lengths / lengths.sum()):
            part = _select(shards[at], rng.integers(lengths[at], size=count))
            transpose = rng.random() < 0.5 if rows == cols else transpose_all
            parts.append(_turned(part, transpose, rng.choice([1, -1]), rng.choice([1, -1])))
        columns = join(parts)
        forget = rng.random(len(columns["lead"])) < NO_HISTORY
        columns["planes"][forget] &= ~sum(1 << channel for channel in HISTORY)
        return to_batch(columns)


def join(parts: list[Columns]) -> Columns:
    return {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}


def to_batch(columns: Columns) -> Batch:
    planes = columns["planes"]
    legal = np.pad(
        planes.reshape(len(planes), -1) >> LEGAL & 1, [(0, 0), (0, 1)], constant_values=1
    )
    policy = (columns["policy"].astype(np.float32) + 1e-9) * legal
    return Batch(
        planes=unpack(planes),
        chains=torch.from_numpy(columns["chains"]).long(),
        legal=torch.from_numpy(legal).bool(),
        policy=torch.from_numpy(policy / policy.sum(1, keepdims=True)).float(),
        ownership=torch.from_numpy(columns["ownership"]).float(),
        komi=torch.from_numpy(columns["komi"]),
        lead=torch.from_numpy(columns["lead"]),
        win_rate=torch.from_numpy(columns["win_rate"]),
    )


def _select(columns: Columns, rows: NDArray[Any]) -> Columns:
    return {name: column[rows] for name, column in columns.items()}


def _turned(columns: Columns, transpose: bool, row_step: int, col_step: int) -> Columns:
    count, rows, cols = columns["planes"].shape
    grid = np.arange(rows * cols).reshape(rows, cols)[::row_step, ::col_step]
    grid = grid.T if transpose else grid
    source = grid.ravel()
    return columns | {
        "planes": columns["planes"].reshape(count, -1)[:, grid],
        "chains": np.argsort(source)[columns["chains"].reshape(count, -1)[:, grid]],
        "policy": columns["policy"][:, np.append(source, rows * cols)],
        "ownership": columns["ownership"][:, source],
    }
