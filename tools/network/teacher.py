"""Runs one of KataGo's g170 networks in PyTorch, where batches make it several times faster."""

import gzip
import io
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
import torch.nn.functional as F
from numpy.typing import NDArray
from torch import Tensor

from encoder import Inputs, unpack
from games import Labels

Layer = Callable[[Tensor], Tensor]

MODEL_VERSION = 8
SPATIAL_INPUTS = 22
GLOBAL_INPUTS = 19
# The network reads komi, and gives its lead, in units of this many points.
POINTS = 20
BATCH_POINTS = 4000


class ModelFile:
    """Reads the layers of a `.bin.gz` model in their order: words of text and blocks of floats."""

    def __init__(self, path: Path) -> None:
        self._stream = io.BytesIO(gzip.decompress(path.read_bytes()))
        # Of the layers that are read from now on.
        self.precision = torch.float32

    def words(self, count: int) -> list[str]:
        words: list[str] = []
        while len(words) < count:
            words += self._stream.readline().decode().split()
        return words

    def floats(self, *shape: int) -> Tensor:
        if self._stream.read(5) != b"@BIN@":
            raise ValueError("expected a block of floats")
        values = np.frombuffer(self._stream.read(4 * int(np.prod(shape))), "<f4")
        self._stream.readline()
        return torch.tensor(values, dtype=self.precision).view(shape)

    def conv(self) -> Layer:
        height, width, inputs, outputs = map(int, self.words(7)[1:5])
        weight = self.floats(height, width, inputs, outputs).permute(3, 2, 0, 1)
        weight = weight.contiguous(memory_format=torch.channels_last)
        return lambda x: F.conv2d(x, weight, padding=height // 2)

    def matrix(self) -> Tensor:
        return self.floats(*map(int, self.words(3)[1:]))

    def bias(self) -> Tensor:
        return self.floats(int(self.words(2)[1]))

    def norm_relu(self) -> Layer:
        _, channels, epsilon, has_scale, has_bias = self.words(5)
        mean, variance = (self.floats(int(channels), 1, 1) for _ in range(2))
        scale = self.floats(int(channels), 1, 1) if has_scale == "1" else 1
        bias = self.floats(int(channels), 1, 1) if has_bias == "1" else 0
        self.words(1)
        factor = scale / (variance + float(epsilon)).sqrt()
        offset = bias - mean * factor
        return lambda x: torch.addcmul(offset, x, factor).relu_()

    def block(self) -> Layer:
        kind, _ = self.words(2)
        norm, conv = self.norm_relu(), self.conv()
        if kind == "ordinary_block":
            norm2, conv2 = self.norm_relu(), self.conv()
            return lambda x: conv2(norm2(conv(norm(x)))).add_(x)
        pool_conv, pool_norm, mix = self.conv(), self.norm_relu(), self.matrix()
        norm2, conv2 = self.norm_relu(), self.conv()

        def pooling_block(x: Tensor) -> Tensor:
            active = norm(x)
            bias = _pool(pool_norm(pool_conv(active))) @ mix
            return conv2(norm2(conv(active).add_(bias[..., None, None]))).add_(x)

        return pooling_block


class Teacher:
    """A network's opinion without search, under KataGo's Chinese or Japanese rules."""

    def __init__(self, path: Path, precision: torch.dtype) -> None:
        file = ModelFile(path)
        header = file.words(11)
        if int(header[1]) != MODEL_VERSION:
            raise ValueError(f"{path} is not a model of version {MODEL_VERSION}")
        self._stem, self._global_stem = file.conv(), file.matrix()
        self._precision = file.precision = precision
        self._trunk = [*(file.block() for _ in range(int(header[5]))), file.norm_relu()]
        file.precision = torch.float32
        file.words(1)
        self._policy_conv, self._pool_conv = file.conv(), file.conv()
        self._pool_norm, self._pool_mix = file.norm_relu(), file.matrix()
        self._policy_norm, self._policy, self._pass = file.norm_relu(), file.conv(), file.matrix()
        file.words(1)
        self._value_conv, self._value_norm = file.conv(), file.norm_relu()
        self._hidden = file.matrix(), file.bias()
        file.words(1)
        self._result = file.matrix(), file.bias()
        self._score = file.matrix(), file.bias()
        self._ownership = file.conv()

    def label(self, inputs: Inputs, komi: NDArray[np.float32]) -> Labels:
        """Judges positions with so much komi for the mover, whole or a half."""
        count, rows, cols = inputs.planes.shape
        settings = _global_inputs(komi + inputs.adjustment, inputs.japanese, rows * cols)
        step = BATCH_POINTS // (rows * cols)
        batches = [
            self._forward(unpack(inputs.teacher_planes[at : at + step]), settings[at : at + step])
            for at in range(0, count, step)
        ]
        policy, ownership, win_rate, lead = (
            torch.cat(parts).numpy() for parts in zip(*batches, strict=True)
        )
        return Labels(komi, win_rate, lead, policy.astype(np.float16), ownership.astype(np.float16))

    def _forward(self, planes: Tensor, settings: Tensor) -> tuple[Tensor, ...]:
        x = self._stem(planes[:, :SPATIAL_INPUTS]) + (settings @ self._global_stem)[..., None, None]
        x = x.to(self._precision)
        for layer in self._trunk:
            x = layer(x)
        x = x.float()
        pooled = _pool(self._pool_norm(self._pool_conv(x)))
        moves = self._policy_norm(self._policy_conv(x) + (pooled @ self._pool_mix)[..., None, None])
        policy = torch.cat([self._policy(moves).flatten(1), pooled @ self._pass], 1).softmax(1)
        value = self._value_norm(self._value_conv(x))
        mean, size = value.mean((2, 3)), _size(value)
        summary = torch.cat([mean, mean * size, mean * (size**2 - 0.1)], 1)
        hidden = (summary @ self._hidden[0] + self._hidden[1]).relu()
        win_rate = (hidden @ self._result[0] + self._result[1])[:, :2].softmax(1)[:, 0]
        lead = (hidden @ self._score[0] + self._score[1])[:, 2] * POINTS
        return policy, self._ownership(value).flatten(1).tanh(), win_rate, lead


def _size(x: Tensor) -> float:
    return float(np.sqrt(x.shape[2] * x.shape[3]) - 14) / 10


def _pool(x: Tensor) -> Tensor:
    mean = x.mean((2, 3))
    return torch.cat([mean, mean * _size(x), x.amax((2, 3))], 1)


def _global_inputs(komi: NDArray[np.float32], japanese: NDArray[np.bool_], area: int) -> Tensor:
    inputs = np.zeros((len(komi), GLOBAL_INPUTS), np.float32)
    inputs[:, 5] = komi / POINTS
    # Territory scoring, and no points in a seki.
    inputs[:, 9] = inputs[:, 10] = japanese
    # Area scores move in steps of two; this wave tells where the komi lies between two draws.
    inputs[:, 18] = ~japanese * np.interp((komi - area) % 2, [0, 0.5, 1.5, 2], [0, 0.5, -0.5, 0])
    return torch.from_numpy(inputs)
