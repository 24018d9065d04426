"""The training loop."""

import itertools
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn


@dataclass(frozen=True)
class Schedule:
    """The rate falls to nothing by the last step."""

    steps: int
    batch: int
    rate: float


def batch_of(examples: Iterator[tuple], size: int) -> tuple[Tensor, Tensor]:
    pictures, targets = zip(*itertools.islice(examples, size), strict=True)
    return torch.from_numpy(np.stack(pictures)).permute(0, 3, 1, 2).float(), torch.from_numpy(np.stack(targets))


def fit(
    network: nn.Module, examples: Iterator[tuple], loss_of: Callable[..., Tensor], schedule: Schedule, checkpoint: Path
) -> None:
    network.to(memory_format=torch.channels_last).train()
    weights = [weight for weight in network.parameters() if weight.requires_grad]
    optimiser = torch.optim.AdamW(weights, weight_decay=0.03, fused=True)
    losses = []
    for step in range(1, schedule.steps):
        progress = step / schedule.steps
        optimiser.param_groups[0]["lr"] = schedule.rate * min(step / 40, 1, (1 - progress) / 0.7)
        pictures, targets = batch_of(examples, schedule.batch)
        loss = loss_of(network(pictures), targets)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        losses.append(loss.item())
        if step % 100 == 0:
            print(f"{checkpoint.stem}: step {step}, {progress:.1%}, loss {np.mean(losses[-100:]):.3f}", flush=True)
            torch.save(network.state_dict(), checkpoint)
    torch.save(network.state_dict(), checkpoint)
