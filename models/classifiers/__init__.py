"""Classifiers of rows of features. A new one is a subclass of `Classifier` and a line here."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .base import Classifier

# By name, because dialogs list them before scikit-learn is loaded. The first is the default.
CLASSIFIERS = {
    "random forest": "forest.Forest",
    "svm": "svm.Svm",
    "maximum likelihood": "likelihood.MaximumLikelihood",
    "knn": "knn.Knn",
    "mars": "mars.Mars",
    "pls": "pls.Pls",
    "elm": "elm.Elm",
}


def classifier_named(name: str, **settings: Any) -> "Classifier":
    module, _, kind = CLASSIFIERS[name].partition(".")
    return getattr(import_module(f".{module}", __name__), kind)(**settings)
