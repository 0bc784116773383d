"""What users choose about training. Dialogs read it, so it imports nothing heavy."""

from dataclasses import dataclass, field
from typing import Any

AUTOMATIC = "automatic"
SURROUNDINGS = "surroundings"
PIXEL_FEATURES = (AUTOMATIC, "bands and indices", "bands", SURROUNDINGS)
MAX_SAMPLES = 40_000  # shared equally by the classes

GROUPS = (
    "bands", "RGB indices", "4-bit texture", "8-bit texture", "morphometric", "other indices",
    "spread and shape", "neighbours",
)  # fmt: skip
REDUCTIONS = ("PCA", "RFE")
VARIABLES = (AUTOMATIC, *GROUPS, "RFE-6", "RFE-10", *REDUCTIONS)
USUAL_SETS = (
    *((group,) for group in GROUPS[:5]),
    ("bands", "RGB indices", "4-bit texture", "morphometric"),
    *((name,) for name in ("RFE-6", *REDUCTIONS, AUTOMATIC)),
)
BALANCING = ("none", "weights", "oversampling", "undersampling")
COMPARED_CLASSIFIERS = ("random forest", "svm", "knn", "mars", "pls")


@dataclass(frozen=True)
class PixelOptions:
    """How a classifier of cells is trained. Lengths are in metres."""

    classifier: str = "random forest"
    features: str = "automatic"
    resolution: float | None = None
    smoothing: float = 0.0
    min_patch: float = 0.0
    samples: int = MAX_SAMPLES
    tuned: bool = True
    equal_priors: bool = False
    compare: bool = False


@dataclass(frozen=True)
class SegmentOptions:
    """How segments are made, sampled and smoothed. Lengths are in metres."""

    segmentation: dict[str, Any] = field(default_factory=dict)
    resolution: float | None = None
    samples: int = MAX_SAMPLES
    smoothing: float | None = None


@dataclass(frozen=True)
class UseOptions:
    """How the use of buildings is learnt: with a `backbone`, or with a `classifier`."""

    backbone: str = ""
    classifier: str = ""
    pretrained: bool = True
    weights: str | None = None
    trained_layers: int = 7
    epochs: int = 10
    side: int = 224
    folds: int = 5


@dataclass(frozen=True)
class ZoneOptions:
    """How climate zones are learnt. Lengths are in metres."""

    classifier: str = AUTOMATIC
    resolution: float = 100.0
    smoothing: float = 0.0
    indices: bool = False
    vote: bool = True
    balancing: str = BALANCING[0]
    group: str = ""
    epochs: int = 8
