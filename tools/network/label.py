"""Adds shards of games labelled by the teacher to a folder. Those already there are kept."""

import argparse
import itertools
import json
import math
import subprocess
from dataclasses import fields, replace
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray

from encoder import LEGAL, encode
from games import Game, Labels, write_shard
from teacher import Teacher

# Points on all the boards of a shard of the teacher's own games: 48 games on 9×9.
SELF_PLAY_AREA = 3900
# The most that a shard of our engine's games holds.
SHARD_POINTS = 250_000
SHARD_POSITIONS = 3500


def fair_komi(
    lead: NDArray[np.float32], area: int, rng: np.random.Generator
) -> NDArray[np.float32]:
    """The mover's komi that leaves a game close, so that the teacher plays for every point."""
    limit = 20 + area // 5
    komi = rng.normal(-lead, area**0.5 / 6)
    return np.asarray(np.clip(np.floor(komi), -limit, limit) + 0.5, np.float32)


def engine_games(
    lab: Path, teacher: Teacher, size: str, rng: np.random.Generator
) -> tuple[list[Game], Labels]:
    """Labels a few positions each from many games of our engine, which are cheap to play."""
    points = min(SHARD_POINTS, SHARD_POSITIONS * math.prod(map(int, size.split("x"))))
    flags = ["--points", str(points), "--seed", str(rng.integers(1 << 62))]
    lines = subprocess.check_output([lab, "self-play", size, *flags]).splitlines()
    records = [json.loads(line) for line in lines]
    games = [Game(**game) for game, _ in records]
    leads = np.array([lead for _, leads in records for lead in leads], np.float32)
    inputs = encode(lab, games)
    return games, teacher.label(inputs, fair_komi(leads, games[0].area, rng))


def teacher_games(
    lab: Path, teacher: Teacher, size: str, rng: np.random.Generator
) -> tuple[list[Game], Labels]:
    """Labels every position of games that the teacher plays against itself, well and badly."""
    cols, rows = map(int, size.split("x"))
    area = cols * rows
    games = [Game(cols, rows, rng.random() < 0.25) for _ in range(SELF_PLAY_AREA // area)]
    temperatures = rng.choice([0.5, 0.7, 0.85, 1.0, 1.2], len(games))
    leads = np.full(len(games), 7, np.float32)
    batches, owners = [], []
    while going := [index for index, game in enumerate(games) if not _is_over(game)]:
        inputs = encode(lab, [replace(games[at], turns=[len(games[at].moves)]) for at in going])
        labels = teacher.label(inputs, fair_komi(leads[going], area, rng))
        leads[going] = labels.komi - labels.lead
        for index, planes, policy in zip(going, inputs.planes, labels.policy, strict=True):
            legal = np.append(planes >> LEGAL & 1, 1)
            games[index].turns.append(len(games[index].moves))
            games[index].moves.append(_pick(policy, legal, temperatures[index], rng))
        batches.append(labels)
        owners += going
    order = np.argsort(owners, kind="stable")
    columns = (np.concatenate([vars(each)[f.name] for each in batches]) for f in fields(Labels))
    return games, Labels(*(column[order] for column in columns))


def _is_over(game: Game) -> bool:
    return game.moves[-6:].count(game.area) >= 2 or len(game.moves) > 1.1 * game.area


def _pick(
    policy: NDArray[np.float16],
    legal: NDArray[np.int32],
    temperature: float,
    rng: np.random.Generator,
) -> int:
    weights = (policy.astype(np.float64) + 1e-9) ** (1 / temperature) * legal
    if rng.random() < 0.02 * temperature:
        weights = legal.astype(np.float64)
    return int(rng.choice(len(weights), p=weights / weights.sum()))


def main() -> None:
    players = {"teacher": teacher_games, "engine": engine_games}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lab", type=Path, help="the go_lab program")
    parser.add_argument("model", type=Path, help="the teacher's .bin.gz")
    parser.add_argument("shards", type=Path)
    parser.add_argument("player", choices=players)
    parser.add_argument("sizes", nargs="+", help="boards to take in turn, such as 9x9 7x11")
    parser.add_argument("--seeds", type=int, nargs=2, required=True, metavar=("FIRST", "END"))
    parser.add_argument("--bfloat16", action="store_true", help="for a processor that has it")
    args = parser.parse_args()
    torch.set_num_threads(1)
    teacher = Teacher(args.model, torch.bfloat16 if args.bfloat16 else torch.float32)
    args.shards.mkdir(parents=True, exist_ok=True)
    for seed, size in zip(range(*args.seeds), itertools.cycle(args.sizes)):
        path = args.shards / f"{args.player}-{size}-{seed}.npz"
        if not path.exists():
            rng = np.random.default_rng(seed)
            write_shard(path, *players[args.player](args.lab, teacher, size, rng))


if __name__ == "__main__":
    main()
