"""Writes a checkpoint as the engine's `network.bin`, with the answers that its test expects."""

import argparse
import json
from pathlib import Path

import torch

from encoder import encode, unpack
from games import Game
from model import Network
from weights import SHIPPED, quantise

ANSWERS = Path(__file__).parents[2] / "tests/cases/go-network.json"


def answer(network: Network, lab: Path, game: Game) -> dict[str, object]:
    """The unquantised network's prediction for the end of a game."""
    inputs = encode(lab, [game])
    prediction = network(unpack(inputs.planes), torch.from_numpy(inputs.chains).long())
    return {
        "game": vars(game),
        "policy": [round(logit, 2) for logit in prediction.policy[0].tolist()],
        "ownership": [round(owner, 2) for owner in prediction.ownership[0].tanh().tolist()],
        "lead": round(prediction.lead.item(), 2),
        "spread": round(prediction.spread.item(), 2),
    }


@torch.no_grad()
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lab", type=Path, help="the go_lab program")
    parser.add_argument("checkpoint", type=Path)
    args = parser.parse_args()
    network = Network()
    network.load_state_dict(torch.load(args.checkpoint)["average"])
    games = [Game(**case["game"]) for case in json.loads(ANSWERS.read_text())]
    lines = [json.dumps(answer(network, args.lab, game), separators=(",", ":")) for game in games]
    # Written last, so that a failure above leaves the two files matching.
    SHIPPED.write_bytes(quantise(network))
    ANSWERS.write_text("[\n" + ",\n".join(lines) + "\n]\n")


if __name__ == "__main__":
    main()
