"""Fits the shipped network to a folder of shards. A stopped run goes on from its checkpoint."""

import argparse
import time
from pathlib import Path

import numpy as np
import torch
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from dataset import Dataset, join, to_batch
from loss import WEIGHTS, accuracy, losses
from model import Network
from muon import Muon
from weights import SHIPPED, restore

BATCH_POINTS = 6000
MUON_RATE = 0.007
ADAM_RATE = 0.0015
WEIGHT_DECAY = 0.03
WARM_UP_STEPS = 50
STEPS_TO_AVERAGE = 8
STEPS_TO_SAVE = 500
STEPS_TO_REPORT = 2000


@torch.no_grad()
def report(network: torch.nn.Module, data: Dataset, most_points: int) -> None:
    """Prints how the network does on the held-out games of the usual boards."""
    for side in (9, 13, 19):
        if shards := data.held_out.get((side, side)):
            columns = join(shards)
            stride = 1 + columns["planes"].size // most_points
            batch = to_batch({name: column[::stride].copy() for name, column in columns.items()})
            prediction = network(batch.planes, batch.chains)
            marks = losses(prediction, batch) | accuracy(prediction, batch)
            text = ", ".join(f"{name} {mark:.3f}" for name, mark in marks.items())
            print(f"  {side}×{side}, {len(batch.lead)} held out: {text}", flush=True)


def train(network: Network, data: Dataset, checkpoint: Path, steps: int, cool_down: int) -> None:
    first = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        network.load_state_dict(saved["network"])
        first = saved["step"]
    average = AveragedModel(network, multi_avg_fn=get_ema_multi_avg_fn(0.97))
    hidden: list[torch.Tensor] = [conv.weight for conv in network.convs[1:]]
    others = [p for p in network.parameters() if all(p is not weight for weight in hidden)]
    muon = Muon(hidden, WEIGHT_DECAY)
    adam = torch.optim.AdamW(others, betas=(0.9, 0.98), weight_decay=WEIGHT_DECAY, fused=True)
    rng = np.random.default_rng(first)
    recent: list[list[float]] = []
    for step in range(first + 1, steps + 1):
        rate = min(1, (step - first) / WARM_UP_STEPS, (steps + 1 - step) / cool_down)
        batch = data.draw(BATCH_POINTS, rng)
        parts = losses(network(batch.planes, batch.chains), batch)
        network.zero_grad()
        torch.stack([WEIGHTS[name] * part for name, part in parts.items()]).sum().backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        muon.step(rate * MUON_RATE)
        adam.param_groups[0]["lr"] = rate * ADAM_RATE
        adam.step()
        recent.append([part.item() for part in parts.values()])
        if step % STEPS_TO_AVERAGE == 0:
            average.update_parameters(network)
        if step % STEPS_TO_SAVE == 0 or step == steps:
            state = {"network": network.state_dict(), "average": average.module.state_dict()}
            torch.save(state | {"step": step}, checkpoint.with_suffix(".partial"))
            checkpoint.with_suffix(".partial").rename(checkpoint)
            means = np.mean(recent, axis=0).round(3)
            print(f"step {step}, {time.process_time():.0f} s: {means}", flush=True)
            recent.clear()
            data.refresh()
        if step % STEPS_TO_REPORT == 0:
            report(average, data, 100_000)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lab", type=Path, help="the go_lab program")
    parser.add_argument("shards", type=Path)
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("--steps", type=int, required=True, help="the step to stop at")
    parser.add_argument("--cool-down", type=int, default=1, help="last steps, at a falling rate")
    parser.add_argument("--afresh", action="store_true", help="begin with random weights")
    parser.add_argument("--bfloat16", action="store_true", help="for a processor that has it")
    args = parser.parse_args()
    torch.set_num_threads(1)
    network = Network() if args.afresh else restore(SHIPPED.read_bytes())
    network.uses_bfloat16 = args.bfloat16
    train(network, Dataset(args.lab, args.shards), args.checkpoint, args.steps, args.cool_down)


if __name__ == "__main__":
    main()
