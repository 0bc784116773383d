"""Classifiers of single cells. A new one is a subclass of `Classifier` and a line here."""

from .base import Classifier
from .elm import Elm
from .svm import Svm

CLASSIFIERS: dict[str, type[Classifier]] = {"elm": Elm, "svm": Svm}
