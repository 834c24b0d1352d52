"""Games and their labels, and the shard files that hold them."""

import json
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from numpy.typing import NDArray


@dataclass
class Game:
    """A line of play. Points count row by row from the top left; one past the last is a pass."""

    cols: int
    rows: int
    japanese: bool
    black: list[int] = field(default_factory=list)
    white: list[int] = field(default_factory=list)
    white_first: bool = False
    moves: list[int] = field(default_factory=list)
    # The labelled positions, each as the number of moves before it.
    turns: list[int] = field(default_factory=list)

    @property
    def area(self) -> int:
        return self.cols * self.rows

    def white_plays(self, turn: int) -> bool:
        return self.white_first == (turn % 2 == 0)


@dataclass
class Labels:
    """The teacher's opinions of positions, each for the side to move."""

    komi: NDArray[np.float32]
    win_rate: NDArray[np.float32]
    # With the komi.
    lead: NDArray[np.float32]
    policy: NDArray[np.float16]
    ownership: NDArray[np.float16]


def write_shard(path: Path, games: list[Game], labels: Labels) -> None:
    """Saves games of one size, with the labels of their turns in order, all or nothing."""
    partial = path.with_suffix(".partial")
    with partial.open("wb") as file:
        lines = "\n".join(json.dumps(vars(game)) for game in games)
        np.savez(file, games=lines.encode(), **vars(labels))
    partial.rename(path)


def read_shard(path: Path) -> tuple[list[Game], Labels]:
    with np.load(path) as file:
        arrays = dict(file)
    lines = arrays.pop("games").item().splitlines()
    return [Game(**json.loads(line)) for line in lines], Labels(**arrays)
