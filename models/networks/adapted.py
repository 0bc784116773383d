"""The network for orthophotos: DINOv2-small, adapted by low-rank terms, and a decoder of ours.

The encoder is that of "DINOv2: Learning Robust Visual Features without Supervision". Its weights
never change and keep the names that they have on the model hub, so a file can leave them out. What
we learn is added to them as in "LoRA: Low-Rank Adaptation of Large Language Models".
"""

from itertools import pairwise

import torch
from torch import Tensor, nn
from torch.nn.functional import gelu, interpolate, layer_norm, linear

from .compact import Layer
from .segmenter import Segmenter

WIDTH, HEADS, PATCH, POSITIONS = 384, 6, 14, 37  # of DINOv2-small
TAPS = (4, 7, 10)  # the decoder sees the tokens after so many blocks; the last two are left out
RANK = 24
STRIDE = 16  # cells to a token, which are shrunk to a patch
MOST_TOKENS = 25  # along a side
WIDTHS = (32, 48, 96, 128)  # of the decoder, from its finest level
MEAN, SPREAD = (123.675, 116.28, 103.53), (58.395, 57.12, 57.375)  # of the encoder's colours


class Adapter(nn.Module):
    """A term of low rank that is added to the weights of a linear layer."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.down = nn.Parameter(torch.randn(RANK, inputs) / inputs**0.5)
        self.up = nn.Parameter(torch.zeros(outputs, RANK))

    def forward(
        self, values: Tensor, weight: Tensor, bias: Tensor, scale: Tensor | None = None
    ) -> Tensor:
        """Apply the adapted layer, and then any `scale` of each of its outputs."""
        up = self.up
        if scale is not None:
            weight, bias, up = weight * scale[:, None], bias * scale, up * scale[:, None]
        if self.training:  # kept apart, the large matrix needs no gradient
            return linear(values, weight, bias) + linear(linear(values, self.down), up)
        return linear(values, weight + up @ self.down, bias)


def _named(**modules: nn.Module) -> nn.ModuleDict:
    return nn.ModuleDict(modules)


def _frozen_block() -> nn.ModuleDict:
    """Give the weights of one block of the transformer, under the hub's names."""
    projections = {name: nn.Linear(WIDTH, WIDTH) for name in ("query", "key", "value")}
    return _named(
        norm1=nn.LayerNorm(WIDTH, 1e-6),
        attention=_named(
            attention=_named(**projections), output=_named(dense=nn.Linear(WIDTH, WIDTH))
        ),
        layer_scale1=nn.ParameterDict({"lambda1": torch.ones(WIDTH)}),
        norm2=nn.LayerNorm(WIDTH, 1e-6),
        mlp=_named(fc1=nn.Linear(WIDTH, 4 * WIDTH), fc2=nn.Linear(4 * WIDTH, WIDTH)),
        layer_scale2=nn.ParameterDict({"lambda1": torch.ones(WIDTH)}),
    )


class Dinov2(nn.Module):
    """The frozen weights of the encoder."""

    def __init__(self) -> None:
        super().__init__()
        self.embeddings = nn.Module()
        self.embeddings.cls_token = nn.Parameter(torch.zeros(1, 1, WIDTH))
        self.embeddings.position_embeddings = nn.Parameter(torch.zeros(1, 1 + POSITIONS**2, WIDTH))
        self.embeddings.patch_embeddings = _named(projection=nn.Conv2d(3, WIDTH, PATCH, PATCH))
        self.encoder = _named(layer=nn.ModuleList(_frozen_block() for _ in range(TAPS[-1])))
        self.requires_grad_(False)

    def tokens(self, colours: Tensor) -> Tensor:
        """Give the class token and one for each patch, as (batch, 1 + patches, width)."""
        given = self.embeddings
        shrunk = interpolate(colours, scale_factor=PATCH / STRIDE, mode="bilinear")
        patches = given.patch_embeddings.projection(shrunk)
        of_class, of_patches = given.position_embeddings.split([1, POSITIONS**2], dim=1)
        positions = of_patches.reshape(1, POSITIONS, POSITIONS, WIDTH).permute(0, 3, 1, 2)
        positions = interpolate(positions, (MOST_TOKENS, MOST_TOKENS), mode="bilinear")
        patches = patches + positions[:, :, : patches.shape[2], : patches.shape[3]]
        first = (given.cls_token + of_class).expand(patches.shape[0], 1, WIDTH)
        return torch.cat([first, patches.flatten(2).transpose(1, 2)], dim=1)


class BlockAdapters(nn.Module):
    """Runs a frozen block, with an adapter on each of its linear layers."""

    def __init__(self) -> None:
        super().__init__()
        self.attend, self.mix = Adapter(WIDTH, 3 * WIDTH), Adapter(WIDTH, WIDTH)
        self.widen, self.narrow = Adapter(WIDTH, 4 * WIDTH), Adapter(4 * WIDTH, WIDTH)

    def forward(self, tokens: Tensor, block: nn.ModuleDict) -> Tensor:
        projections, dense = block.attention.attention.values(), block.attention.output.dense
        weight = torch.cat([each.weight for each in projections])
        bias = torch.cat([each.bias for each in projections])
        projected = self.attend(block.norm1(tokens), weight, bias)
        heads = projected.unflatten(2, (3, HEADS, WIDTH // HEADS)).permute(2, 0, 3, 1, 4)
        query, key, value = heads.unbind()
        # On a processor, this trains faster than PyTorch's fused attention.
        attention = (query * (WIDTH // HEADS) ** -0.5 @ key.transpose(2, 3)).softmax(dim=3)
        attended = (attention @ value).transpose(1, 2).flatten(2)
        tokens = tokens + self.mix(attended, dense.weight, dense.bias, block.layer_scale1.lambda1)
        first, second = block.mlp.values()
        hidden = gelu(self.widen(block.norm2(tokens), first.weight, first.bias))
        return tokens + self.narrow(hidden, second.weight, second.bias, block.layer_scale2.lambda1)


class Adapted(Segmenter):
    """The columns are red, green and blue, from 0 to 255.

    The tokens say what is there, in squares of 16 cells, and the decoder finds its edges.
    """

    first_weight = "down.0.conv.weight"
    folds_constants = False  # which would merge our weights with the encoder's

    def __init__(self, classes: int, walls: bool = False) -> None:
        super().__init__(len(MEAN))
        self.mean[0, :, 0, 0] = torch.tensor(MEAN)
        self.gain[0, :, 0, 0] = 1 / torch.tensor(SPREAD)
        self.dinov2 = Dinov2()
        self.adapters = nn.ModuleList(BlockAdapters() for _ in range(TAPS[-1]))
        self.gather = nn.Conv2d(len(TAPS) * WIDTH, WIDTHS[-1], 1)
        self.bottom = Layer(WIDTHS[-1], WIDTHS[-1], normalised=False)
        self.down = nn.ModuleList(
            Layer(fine, coarse, normalised=False, stride=2, size=4 if level == 0 else 3)
            for level, (fine, coarse) in enumerate(pairwise((len(MEAN), *WIDTHS[:-1])))
        )
        rising = list(pairwise(WIDTHS[::-1]))
        self.narrow = nn.ModuleList(nn.Conv2d(coarse, fine, 1) for coarse, fine in rising)
        self.up = nn.ModuleList(Layer(fine, fine, normalised=False) for _, fine in rising)
        self.refine = nn.ModuleList(nn.Conv2d(fine, fine, 3, padding=1) for _, fine in rising)
        self.head = nn.Conv2d(WIDTHS[0], classes, 1)
        self.walls = nn.Conv2d(WIDTHS[0], 1, 1) if walls else None

    def scores(self, scaled: Tensor) -> Tensor:
        levels = [scaled]
        for down in self.down:
            levels.append(down(levels[-1]))
        values = self.gather(self._encoded(scaled))
        values = values + self.bottom(values)
        for narrow, up, refine in zip(self.narrow, self.up, self.refine, strict=True):
            values = interpolate(narrow(values), scale_factor=2.0, mode="bilinear")
            values = values + refine(up(values + levels.pop()))
        scores = self.head(values)
        if self.walls is not None:
            scores = torch.cat([scores, self.walls(values)], dim=1)
        return interpolate(scores, scale_factor=2.0, mode="bilinear")

    def _encoded(self, colours: Tensor) -> Tensor:
        """Give the tokens of the tapped blocks as (batch, their widths, rows, columns)."""
        tokens, tapped = self.dinov2.tokens(colours), []
        blocks = zip(self.adapters, self.dinov2.encoder.layer, strict=True)
        for depth, (adapters, block) in enumerate(blocks, 1):
            tokens = adapters(tokens, block)
            if depth in TAPS:
                tapped.append(layer_norm(tokens[:, 1:], (WIDTH,)))
        batch, _, height, width = colours.shape
        grid = torch.cat(tapped, dim=2).reshape(batch, height // STRIDE, width // STRIDE, -1)
        return grid.permute(0, 3, 1, 2)

    def inner_weights(self) -> list[Tensor]:
        layers = [self.bottom, *self.down[1:], *self.up]
        return [each.weight for each in (*(layer.conv for layer in layers), *self.refine)]

    def adapter_weights(self) -> list[Tensor]:
        return list(self.adapters.parameters())
