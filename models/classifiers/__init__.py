"""Classifiers of rows of features, each of which can write itself as an ONNX graph.

`base` holds what they all provide, and `graph` the means to write a graph. `layered` is the common
form of SVM, ELM, MARS and PLS, and `splines` is the regression under MARS. Every other module is
one classifier. A new one is a subclass of `Classifier` and a line in `CLASSIFIERS`.
"""

from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .base import Classifier

# By name, because dialogs list them before scikit-learn is loaded. The first is the default.
CLASSIFIERS = {
    "random forest": "forest:Forest",
    "svm": "svm:Svm",
    "maximum likelihood": "likelihood:MaximumLikelihood",
    "knn": "knn:Knn",
    "mars": "mars:Mars",
    "pls": "pls:Pls",
    "elm": "elm:Elm",
}


def classifier_named(name: str, **settings: Any) -> "Classifier":
    """Give an unfitted classifier of `CLASSIFIERS` with these settings."""
    return resolve_name(f"{__name__}.{CLASSIFIERS[name]}")(**settings)
