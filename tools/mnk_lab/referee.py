"""Checks the output of `mnk_lab forbidden` against the package `renju`, a port of Piskvork's judge.

Prints each position on which the two differ, and fails if there is one.
"""

import copy
import sys
from types import SimpleNamespace

from renju import check_forbid

SIDE = 15
STONES = {"X": 1, "O": 2}
DIRECTIONS = [(0, 1), (1, 0), (1, 1), (1, -1)]
# No move is forbidden with fewer black stones on its lines, within four steps.
FEWEST_NEIGHBOURS = 4

NEIGHBOURS = [
    [
        (row + step * down) * SIDE + column + step * right
        for down, right in DIRECTIONS
        for step in range(-4, 5)
        if step != 0
        and 0 <= row + step * down < SIDE
        and 0 <= column + step * right < SIDE
    ]
    for row in range(SIDE)
    for column in range(SIDE)
]


def forbidden(signs: str) -> set[int]:
    """The referee's forbidden points, by their places in reading order."""
    rows = [signs[start : start + SIDE] for start in range(0, len(signs), SIDE)]
    checker = check_forbid.ForbidChecker(
        [[STONES.get(it, 0) for it in row] for row in rows], 0, 0
    )
    return {
        place
        for place, sign in enumerate(signs)
        if sign not in STONES
        and sum(signs[near] == "X" for near in NEIGHBOURS[place]) >= FEWEST_NEIGHBOURS
        and checker.foulr(*divmod(place, SIDE), 0)
    }


def main() -> int:
    # It never changes what it copies, and deep copies take nine tenths of its time.
    check_forbid.copy = SimpleNamespace(deepcopy=copy.copy)
    positions = points = disputed = 0
    for line in sys.stdin:
        signs = line.strip()
        ours = {place for place, sign in enumerate(signs) if sign == "!"}
        if difference := ours ^ forbidden(signs):
            print(signs, sorted(difference))
            disputed += 1
        positions += 1
        points += len(ours)
    print(
        f"{positions} positions, {points} forbidden points, {disputed} positions disputed"
    )
    return int(disputed > 0 or positions == 0)


if __name__ == "__main__":
    sys.exit(main())
