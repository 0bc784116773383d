"""FCN-8s on VGG-16, after "Fully Convolutional Networks for Semantic Segmentation"."""

from torch import Tensor, nn
from torch.nn.functional import interpolate

from .backbones import create_backbone
from .segmenter import Segmenter
from .task import SegmenterTask

POOL3, POOL4 = 17, 24  # the layers of VGG-16 up to its third and fourth pooling


class Fcn8s(Segmenter):
    """VGG-16's dense layers as convolutions, with scores summed from strides 32, 16 and 8."""

    first_weight = "features.0.weight"

    def __init__(self, columns: int, task: SegmenterTask) -> None:
        super().__init__(columns)
        vgg = create_backbone("VGG16", task, in_chans=columns)
        self.features = nn.Sequential(*vgg.get_submodule("features").children())
        first, second = (vgg.get_submodule(f"pre_logits.{name}") for name in ("fc1", "fc2"))
        first.padding = (3, 3)
        self.dense = nn.Sequential(first, nn.ReLU(), nn.Dropout(), second, nn.ReLU(), nn.Dropout())
        self.heads = nn.ModuleList(nn.Conv2d(width, task.classes, 1) for width in (4096, 512, 256))

    def scores(self, scaled: Tensor) -> Tensor:
        eighth = self.features[:POOL3](scaled)
        sixteenth = self.features[POOL3:POOL4](eighth)
        scores = self.heads[0](self.dense(self.features[POOL4:](sixteenth)))
        scores = _enlarged(scores, 2) + self.heads[1](sixteenth)
        scores = _enlarged(scores, 2) + self.heads[2](eighth)
        return _enlarged(scores, 8)


def _enlarged(scores: Tensor, factor: float) -> Tensor:
    return interpolate(scores, scale_factor=factor, mode="bilinear")
