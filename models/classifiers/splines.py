"""Regression after "Multivariate Adaptive Regression Splines", for several targets at once."""

from typing import NamedTuple

import numpy as np

KNOTS, MOST_KNOTS = 12, 400  # tried on each column, and on all of them together
LEAST_GAIN = 1e-3  # of the targets' variance, for the forward pass to go on


class Hinge(NamedTuple):
    """The function max(0, sign * (x[column] - knot))."""

    column: int
    knot: float
    sign: int


Term = tuple[Hinge, ...]  # a product


def basis(X: np.ndarray, terms: list[Term]) -> np.ndarray:
    """Give the value of each term for each row, as (rows, terms)."""
    values = np.ones((len(terms), len(X)))
    for row, term in zip(values, terms, strict=True):
        for column, knot, sign in term:
            row *= (sign * (X[:, column] - knot)).clip(0)
    return values.T


def fit_splines(
    X: np.ndarray, Y: np.ndarray, most_terms: int, degree: int
) -> tuple[list[Term], np.ndarray]:
    """Give the terms, of which the first is the constant, and their weights as (terms, targets)."""
    terms = _ForwardPass(X, Y, degree).run(most_terms)
    return _pruned(basis(X, terms), Y, terms, penalty=2 if degree == 1 else 3)


class _ForwardPass:
    """Friedman's forward pass, which adds the pair of hinges times a parent that explains most.

    For every candidate it keeps its length and its product with the residual beside the terms so
    far. A new term then costs one matrix product, not a fit for each candidate.
    """

    def __init__(self, X: np.ndarray, Y: np.ndarray, degree: int) -> None:
        count = int(np.clip(MOST_KNOTS // X.shape[1], 3, KNOTS))
        knots = np.quantile(X, np.arange(count) / count, axis=0).T
        self.columns, self.knots = np.repeat(np.arange(X.shape[1]), count), knots.ravel()
        offsets = X[:, self.columns] - self.knots
        self.hinges = np.hstack([offsets.clip(0), (-offsets).clip(0)])
        self.squares, self.degree, self.residual = self.hinges**2, degree, Y.astype(float)
        self.terms: list[Term] = []
        self.axes = np.empty((len(X), 0))  # orthonormal, spanning the terms
        self.parents: list[Term] = []
        self.values = np.empty((0, len(X)))  # of the parents
        # Of the candidates' parts that are orthogonal to the terms, by parent, side and knot:
        # squared lengths, products with the residual, and the product of the two sides.
        self.floors, self.lengths = np.empty((2, 0, 2, len(self.knots)))
        self.products = np.empty((0, Y.shape[1], 2, len(self.knots)))
        self.overlaps = np.empty((0, len(self.knots)))

    def run(self, most_terms: int) -> list[Term]:
        self._add((), np.ones(len(self.axes)))
        total = (self.residual**2).sum()
        while len(self.terms) < min(most_terms, len(self.axes)) - 1:
            gains, count = self._gains(), len(self.terms)
            parent, pair = np.unravel_index(gains.argmax(), gains.shape)
            if not gains[parent, pair] > LEAST_GAIN * total:
                break
            for side, sign in enumerate((1, -1)):
                hinge = Hinge(int(self.columns[pair]), float(self.knots[pair]), sign)
                values = self.values[parent] * self.hinges[:, pair + side * len(self.knots)]
                self._add((*self.parents[parent], hinge), values)
            if len(self.terms) == count:
                break
        return self.terms

    def _gains(self) -> np.ndarray:
        """Give the fall in the squared residual that each pair would bring, as (parents, knots)."""
        # A hinge no longer than its floor repeats the terms so far. Infinite length voids its gain.
        rising, falling = self.lengths[:, 0], self.lengths[:, 1]
        per_rising = 1 / np.where(rising > self.floors[:, 0], rising, np.inf)
        slope = self.overlaps * per_rising  # makes the falling hinge orthogonal to the rising one
        falling = falling - slope * self.overlaps
        per_falling = 1 / np.where(falling > self.floors[:, 1], falling, np.inf)
        first = self.products[:, :, 0]
        second = self.products[:, :, 1] - slope[:, None] * first
        return (first**2).sum(axis=1) * per_rising + (second**2).sum(axis=1) * per_falling

    def _dots(self, rows: np.ndarray) -> np.ndarray:
        """Give the dot product of each row with every hinge, as (rows, sides, knots)."""
        return (rows @ self.hinges).reshape(len(rows), 2, -1)

    def _add(self, term: Term, values: np.ndarray) -> None:
        """Add a term with these values, unless the earlier terms span it."""
        axis = values - self.axes @ (values @ self.axes)
        if axis @ axis <= 1e-8 * (values @ values):
            return
        axis /= np.linalg.norm(axis)
        explained = axis @ self.residual
        if self.parents:
            dots = self._dots(self.values * axis)
            self.lengths -= dots**2
            self.overlaps -= dots[:, 0] * dots[:, 1]
            self.products -= explained[:, None, None] * dots[:, None]
        self.residual -= np.outer(axis, explained)
        self.axes = np.column_stack([self.axes, axis])
        self.terms.append(term)
        if len(term) < self.degree:
            self._add_parent(term, values)

    def _add_parent(self, parent: Term, values: np.ndarray) -> None:
        """Make candidates of a term's products with the hinges on all other columns."""
        whole = (values**2 @ self.squares).reshape(2, -1)
        dots = self._dots(self.axes.T * values)
        used = np.isin(self.columns, [hinge.column for hinge in parent])
        self.parents.append(parent)
        self.values = np.vstack([self.values, values])
        self.floors = np.vstack([self.floors, [np.where(used, np.inf, 1e-6 * whole + 1e-30)]])
        self.lengths = np.vstack([self.lengths, [whole - (dots**2).sum(axis=0)]])
        self.overlaps = np.vstack([self.overlaps, -(dots[:, 0] * dots[:, 1]).sum(axis=0)])
        self.products = np.vstack([self.products, [self._dots(self.residual.T * values)]])


def _pruned(
    values: np.ndarray, Y: np.ndarray, terms: list[Term], penalty: float
) -> tuple[list[Term], np.ndarray]:
    """Drop the least useful term again and again, and keep the set with the least GCV error.

    The generalised cross-validation error of M terms on N rows is RSS / (1 - C / N)², where C = M +
    `penalty` (M - 1) / 2.
    """
    lengths = np.linalg.norm(values, axis=0)
    gram, moments = (values / lengths).T @ (values / lengths), (values / lengths).T @ Y
    kept, fits = list(range(len(terms))), []
    while True:
        inverse = np.linalg.inv(gram[np.ix_(kept, kept)] + 1e-11 * np.eye(len(kept)))
        weights = inverse @ moments[kept]
        error = max((Y**2).sum() - (weights * moments[kept]).sum(), 1e-9)
        freedom = 1 - (len(kept) + penalty * (len(kept) - 1) / 2) / len(Y)
        fits.append((error / max(freedom, 0.05) ** 2, list(kept), weights / lengths[kept, None]))
        if len(kept) == 1:
            break
        losses = (weights**2).sum(axis=1) / np.diag(inverse)
        del kept[1 + losses[1:].argmin()]  # the constant stays
    _, kept, weights = min(fits, key=lambda fit: fit[0])
    return [terms[index] for index in kept], weights
