"""Writes a checkpoint as the engine's `network.bin`, with the answers that its test expects."""

import argparse
import json
from pathlib import Path

import torch

from encoder import Inputs, encode, unpack
from games import Game
from model import Network, Prediction
from weights import SHIPPED, jitter, quantise, restore

ANSWERS = Path(__file__).parents[2] / "tests/cases/go-network.json"
JITTERS = 200


def predict(network: Network, inputs: Inputs) -> Prediction:
    return network.forward(unpack(inputs.planes), torch.from_numpy(inputs.chains).long())


def answer(network: Network, inputs: Inputs) -> dict[str, object]:
    prediction = predict(network, inputs)
    return {
        "policy": [round(logit, 3) for logit in prediction.policy[0].tolist()],
        "ownership": [round(owner, 4) for owner in prediction.ownership[0].tanh().tolist()],
        "lead": round(prediction.lead.item(), 3),
        "spread": round(prediction.spread.item(), 4),
    }


def spread_noise(network: Network, inputs: Inputs) -> float:
    """The share by which quantising moves the spread: the root mean square over random errors."""
    torch.manual_seed(0)
    spreads = torch.cat([predict(jitter(network), inputs).spread for _ in range(JITTERS)])
    errors = spreads / predict(network, inputs).spread - 1
    return round(float(errors.square().mean().sqrt()), 4)


@torch.no_grad()
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lab", type=Path, help="the go_lab program")
    parser.add_argument(
        "checkpoint", type=Path, nargs="?", help="without it, the shipped weights answer anew"
    )
    args = parser.parse_args()
    trained, weights = Network(), SHIPPED.read_bytes()
    if args.checkpoint:
        trained.load_state_dict(torch.load(args.checkpoint)["average"])
        weights = quantise(trained)
    quantised = restore(weights)
    cases = json.loads(ANSWERS.read_text())
    for case in cases:
        inputs = encode(args.lab, [Game(**case["game"])])
        if args.checkpoint:
            case["trained"] = answer(trained, inputs)
        case["quantised"] = answer(quantised, inputs)
        case["spread_noise"] = spread_noise(quantised, inputs)
    lines = [json.dumps(case, separators=(",", ":")) for case in cases]
    # Written last, so that a failure above leaves the two files matching.
    SHIPPED.write_bytes(weights)
    ANSWERS.write_text("[\n" + ",\n".join(lines) + "\n]\n")


if __name__ == "__main__":
    main()
