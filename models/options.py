"""What users choose about training. Dialogs read it, so it imports nothing heavy."""

from dataclasses import dataclass

PIXEL_FEATURES = ("automatic", "bands and indices", "bands")
MAX_SAMPLES = 40_000  # shared equally by the classes


@dataclass(frozen=True)
class PixelOptions:
    classifier: str = "random forest"
    features: str = "automatic"
    resolution: float | None = None
    smoothing: float = 0.0
    min_patch: float = 0.0
    samples: int = MAX_SAMPLES
    tuned: bool = True
    equal_priors: bool = False
    compare: bool = False
