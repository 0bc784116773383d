"""The default network: a narrow U-Net whose finest level holds 2 x 2 cells in each of its own."""

from itertools import pairwise

import torch
from torch import Tensor, nn
from torch.nn.functional import interpolate, pixel_shuffle, relu
from torch.nn.utils import fuse_conv_bn_eval

from .segmenter import Segmenter

WIDTHS = (48, 80, 112, 144)


class Layer(nn.Module):
    """A convolution, batch normalisation if it is `normalised`, and a ReLU."""

    def __init__(
        self, inputs: int, outputs: int, normalised: bool, stride: int = 1, size: int = 3
    ) -> None:
        super().__init__()
        self.conv = nn.Conv2d(inputs, outputs, size, stride, 1, bias=not normalised)
        self.norm: nn.Module = nn.BatchNorm2d(outputs) if normalised else nn.Identity()

    def forward(self, values: Tensor) -> Tensor:
        return relu(self.norm(self.conv(values)), inplace=True)

    def fold(self) -> None:
        """Merge the batch normalisation into the convolution's weights."""
        if isinstance(self.norm, nn.BatchNorm2d):
            self.conv, self.norm = fuse_conv_bn_eval(self.conv, self.norm), nn.Identity()


class Compact(Segmenter):
    """A U-Net of four levels, whose skip connections are added.

    Batch normalisation serves training from scratch. Fine-tuning works on folded weights.
    """

    first_weight = "down.0.0.conv.weight"

    def __init__(self, columns: int, classes: int, normalised: bool, walls: bool = False) -> None:
        super().__init__(columns)
        self.down = nn.ModuleList()
        for level, (fine, coarse) in enumerate(pairwise((columns, *WIDTHS))):
            halving = Layer(fine, coarse, normalised, stride=2, size=4 if level == 0 else 3)
            self.down.append(nn.Sequential(halving, Layer(coarse, coarse, normalised)))
        self.bottom = Layer(WIDTHS[-1], WIDTHS[-1], normalised)
        rising = list(pairwise(WIDTHS[::-1]))
        self.narrow = nn.ModuleList(nn.Conv2d(coarse, fine, 1) for coarse, fine in rising)
        self.up = nn.ModuleList(Layer(fine, fine, normalised) for _, fine in rising)
        self.head = nn.Conv2d(WIDTHS[0], 4 * classes, 1)
        self.walls = nn.Conv2d(WIDTHS[0], 4, 1) if walls else None

    def scores(self, scaled: Tensor) -> Tensor:
        levels = [scaled]
        for down in self.down:
            levels.append(down(levels[-1]))
        values = self.bottom(levels.pop())
        for narrow, up in zip(self.narrow, self.up, strict=True):
            values = up(interpolate(narrow(values), scale_factor=2.0) + levels.pop())
        scores = self.head(values)
        if self.walls is not None:
            scores = torch.cat([scores, self.walls(values)], dim=1)
        return pixel_shuffle(scores, 2)

    def inner_weights(self) -> list[Tensor]:
        layers = [each for each in self.modules() if isinstance(each, Layer)]
        return [each.conv.weight for each in layers[1:]]  # AdamW is quicker to learn a new column

    def fold(self) -> None:
        for layer in list(self.modules()):
            if isinstance(layer, Layer):
                layer.fold()
