"""Takes the invented pictures as cameras of all sorts would."""
import random

import numpy as np
import torch
from PIL import Image
from torch import Tensor
from torch.nn import functional

WIDTH, HEIGHT = 384, 288  # as in trace.h


def frame(picture: np.ndarray, width: int, height: int) -> tuple[np.ndarray, np.ndarray]:
    """A part of it at that size, and what that shows at half the size."""
    scale = min(WIDTH / width, HEIGHT / height) * (1 - 0.4 * random.random() ** 2)
    across, down = width * scale * random.uniform(0.85, 1), height * scale * random.uniform(0.9, 1)
    left, top = random.uniform(0, WIDTH - across), random.uniform(0, HEIGHT - down)
    box = (left, top, left + across, top + down)
    light = Image.frombytes("RGB", (WIDTH, HEIGHT), picture.tobytes(), "raw", "RGBX")
    softness = random.choice((Image.Resampling.BILINEAR, Image.Resampling.BICUBIC))
    light = light.resize((width, height), softness, box)
    shown = Image.fromarray(picture[..., 3])
    shown = shown.resize((width // 2, height // 2), Image.Resampling.NEAREST, box)
    way = random.choice((1, -1))
    return np.asarray(light)[:, ::way], np.asarray(shown)[:, ::way]


def between(least: float, most: float, channels: int = 1) -> Tensor:
    return torch.empty(channels, 1, 1).uniform_(least, most)


def blurred(x: Tensor, by: int) -> Tensor:
    small = functional.avg_pool2d(x[None], by)
    return functional.interpolate(small, x.shape[1:], mode="bilinear")[0]


def blotches(size: torch.Size, count: int, channels: int) -> Tensor:
    noise = torch.randn(1, channels, count, count)
    return functional.interpolate(noise, size, mode="bilinear")[0]


def develop(stored: np.ndarray) -> Tensor:
    x = torch.from_numpy(stored.transpose(2, 0, 1).copy()).float().square_().square_()
    x *= 16 / 255 ** 4 * (torch.randn(3, 1, 1) * torch.tensor([[[0.09]], [[0.03]], [[0.1]]])).exp()
    exposure = between(-2.8, -0.9).exp()
    if random.random() < 0.9:
        # Few photos have nothing bright in them.
        highlights = x[:, ::8, ::8].amax(0).quantile(0.97)
        exposure = torch.maximum(exposure, between(0.55, 1.4) / (highlights + 1e-3))
    x *= exposure
    x *= (blotches(x.shape[1:], random.randint(2, 12), 1) * between(0, 0.25)).exp_()
    if random.random() < 0.4:
        down, across = (torch.linspace(-1, 1, side).square() for side in x.shape[1:])
        x *= 1.1 - between(0, 0.35) * (down[:, None] + across)
    # Glare, near and far; then the highlights roll off or burn out.
    x += blurred(x, random.choice((2, 4, 16))) * between(0, 0.5) ** 2
    x += between(0, 0.7) ** 8 - between(0, 0.08) ** 2
    knee = between(0, 1) ** 2
    x = (x * (1 + 0.6 * knee) / (1 + knee * x)).clamp_(1e-5, 1).pow_(between(0.38, 0.56))
    x = torch.lerp(x, x * x * (3 - 2 * x), between(-0.1, 0.9))
    light = x.mean(0, keepdim=True)
    colour = x - light
    if random.random() < 0.6:
        colour = blurred(colour, 2)
    if random.random() < 0.3:
        # As if edited: vivid, with one cast in the shadows and another in the light.
        colour = colour * between(1, 1.8) + (light - between(0, 1)) * between(-0.12, 0.12, 3)
        light = light + (0.5 - blurred(light, 16)) * between(0, 0.35)
    colour = colour * between(0.55, 1.35) + blotches(x.shape[1:], 24, 3) * between(0, 0.008)
    light = light + (light - blurred(light, random.choice((2, 2, 8)))) * between(-0.3, 0.5)
    light += torch.randn_like(light) * between(0, 0.13) ** 2
    return (light + colour).clamp_(0, 1)


def take(pictures: list[np.ndarray]) -> tuple[Tensor, Tensor]:
    width, height = random.choice(((256, 192),) * 4 + ((160, 224), (288, 160)))
    frames = [frame(picture, width, height) for picture in pictures]
    return (torch.stack([develop(light) for light, _ in frames]),
            torch.from_numpy(np.stack([shown for _, shown in frames])).long())
