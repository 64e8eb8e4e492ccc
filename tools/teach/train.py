"""Usage: invent 0 COUNT | python3 train.py WEIGHTS

Teaches the network from invented pictures alone. It goes on from WEIGHTS if there is such a file,
and rewrites it as it goes.
"""
import random
import sys
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

import camera
from net import KINDS, OUTPUTS, Net

STEPS, BATCH = 24000, 8
FIRST_PICTURES = 300  # and one more in every second step
# Mistakes count for more on what is rare. In the order of src/photo/kinds.h.
WORTH = torch.tensor([1, 1.2, 1, 1.1, 1.8, 1.4, 1.3, 1.1, 2, 1.3, 0.7])
CAR = 7
FACES_UP, CAPPED, LETTERED, LAMP = 16, 32, 64, 128  # as in trace.h


def next_picture() -> np.ndarray:
    shape = (camera.HEIGHT, camera.WIDTH, 4)
    return np.frombuffer(sys.stdin.buffer.read(int(np.prod(shape))), np.uint8).reshape(shape)


def loss_of(scores: Tensor, shown: Tensor) -> Tensor:
    some = torch.randint(shown.numel(), (30000,))
    scores = scores.permute(0, 2, 3, 1).reshape(-1, OUTPUTS)[some].float()
    shown = shown.flatten()[some]
    kinds = shown % FACES_UP
    faces_up, capped, lettered, lamp = (
        (shown & bit > 0).float() for bit in (FACES_UP, CAPPED, LETTERED, LAMP))
    either = functional.binary_cross_entropy_with_logits
    return (functional.cross_entropy(scores[:, :KINDS], kinds, WORTH, label_smoothing=0.01) +
            0.7 * either(scores[:, KINDS], faces_up, 1 + 3.0 * (kinds >= CAR)) +
            1.5 * either(scores[:, KINDS + 1], capped, 1 + 2 * capped) +
            2 * either(scores[:, KINDS + 2], lettered, 1 + lettered) +
            4 * either(scores[:, KINDS + 3], lamp, 1 + 2 * lamp))


def evened(change: Tensor) -> Tensor:
    """Its singular values brought near 1, as in the Muon optimiser."""
    x = change.flatten(1) / (change.norm() + 1e-9)
    for _ in range(4):
        square = x @ x.T
        x = 3.4445 * x + (2.0315 * square @ square - 4.775 * square) @ x
    return x.view(change.shape)


def main(path: Path) -> None:
    random.seed(1)
    torch.manual_seed(1)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    net = Net().to(memory_format=torch.channels_last)
    pictures, total = [next_picture() for _ in range(FIRST_PICTURES)], 0.0
    if path.exists():
        with path.open("rb") as file:
            for layer in net.layers:
                layer.unpack(file)
        net(camera.take(pictures[:64])[0])
    inner = {layer.conv.weight: torch.zeros_like(layer.conv.weight) for layer in net.layers[1:-1]}
    adam = torch.optim.Adam([p for p in net.parameters() if p not in inner], betas=(0.9, 0.99))
    for step in range(1, STEPS + 1):
        if step % 2 == 0:
            pictures.append(next_picture())
        photos, shown = camera.take(random.sample(pictures, BATCH))
        net.zero_grad()
        with torch.autocast("cpu", enabled=torch.ops.mkldnn._is_mkldnn_bf16_supported()):
            scores = net(photos)
        loss = loss_of(scores, shown)
        loss.backward()
        rate = 0.5 * min(step / 100, 1 - step / STEPS)
        adam.param_groups[0]["lr"] = 0.005 * rate
        adam.step()
        with torch.no_grad():
            for weight, trend in inner.items():
                trend.lerp_(weight.grad, 0.1)
                weight.mul_(1 - 0.0004 * rate)
                weight.sub_(evened(weight.grad.lerp(trend, 0.9)), alpha=0.016 * rate)
        total += loss.item()
        if step % 250 == 0:
            print(f"step {step}: loss {total / 250:.3f}", flush=True)
            path.write_bytes(b"".join(layer.packed() for layer in net.layers))
            total = 0


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
