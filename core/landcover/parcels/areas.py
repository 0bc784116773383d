"""Each parcel's areas: what the map shows, the range of that, and its part of shared ground."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np
import shapely

from ...engine import Job
from ...geometry.coverage import Edges
from .cover import Surface
from .ranges import area_range
from .shares import Shares
from .sharing import shared_ground
from .tariff import AREA_DECIMALS, AreaUnit

LEAST_BILLED = 1.0  # m², or one cell if that is less


@dataclass(frozen=True)
class Areas:
    """Arrays with a value for each parcel. Areas are in the user's unit, and NaN is unknown."""

    shapes: np.ndarray  # in the cell coordinates of the map
    plot_of: np.ndarray  # the parcel whose outline stands for its stack
    whole: np.ndarray
    observed: np.ndarray
    impervious: np.ndarray
    low: np.ndarray  # without a probability, the range allows only for the outlines
    high: np.ndarray
    roof: np.ndarray
    unsure: np.ndarray
    corrected: np.ndarray  # (2, parcels): the ground that is corrected to 0, and to 1
    shared_pct: np.ndarray
    own_part: np.ndarray  # of its ground, from 0 to 1: what is left once others have their shares
    share: np.ndarray  # of the impervious area, which is what it pays for
    share_in_doubt: np.ndarray
    least: np.ndarray  # a plot with less impervious area than this is not billed

    @property
    def unobserved_pct(self) -> np.ndarray:
        return 100 * (1 - self.observed / self.whole)

    def percent_of_observed(self, areas: np.ndarray) -> np.ndarray:
        return 100 * areas / np.where(self.observed > 0, self.observed, np.nan)

    @property
    def doubt(self) -> tuple[np.ndarray, np.ndarray]:
        """Give how much less and how much more than its share each parcel may truly have."""
        below, above = self.impervious - self.low, self.high - self.impervious
        return below * self.own_part, above * self.own_part


def measure(
    surface: Surface, shapes: np.ndarray, shares: Shares, unit: AreaUnit, job: Job
) -> Areas:
    """Sum the map under shapes that are in its cell coordinates, and divide what they share."""
    measuring, sharing = job.stages({"Measuring areas": 2, "Dividing shared ground": 1})
    finding, summing = sharing.steps(2)
    grid, edges = surface.grid, Edges.of(shapes)
    sums = surface.under(shapes, edges, measuring)
    cells, corners = shapely.area(shapes), np.nan_to_num(shapely.bounds(shapes))
    scale = grid.cell_areas((corners[:, :2] + corners[:, 2:]) / 2) / unit.square_metres
    observed = sums["inside"] - sums["missing"]
    observed = np.where(observed > 1e-6 * cells, np.minimum(observed, cells), 0 * cells)
    sealed = np.minimum(sums["sealed"], observed)
    expected, *ends = (sums.get(name, sealed) for name in ("expected", "low", "high"))
    low, high = area_range(sealed, expected, np.array(ends), sums["outline"], grid.cell_size)

    shared = shared_ground(shapes, edges, grid.cell_size, finding)
    plain = replace(surface, roofs=(), probability=None, with_outlines=False)
    claimed = plain.under(shared.faces, Edges.of(shared.faces), summing)["sealed"][shared.face_of]
    parts, in_doubt = shares.divide(shared)
    in_doubt |= shared.on_face(shared.is_approximate[shared.parcel_of]) > 0
    share = (sealed[shared.plot_of] - shared.by_parcel(claimed * (1 - parts))).clip(0)
    face_cells, plot_cells = shapely.area(shared.faces)[shared.face_of], cells[shared.plot_of]

    # The corner of a neighbour's cell must not bring a parcel the minimum fee.
    least = np.minimum(scale, LEAST_BILLED / unit.square_metres) * 0.999
    share_in_doubt = shared.is_approximate | (shared.by_parcel(claimed * in_doubt) * scale >= least)
    # A flat whose neighbours are missing from the layer would pay for them too.
    is_alone = np.bincount(shared.parcel_of, minlength=len(shapes)) == 0
    share_in_doubt |= is_alone & shares.are_proportions & (shares.weights < 1).any(axis=0)

    corrected = np.zeros((2, len(shapes)))
    if surface.corrections:
        corrected = surface.corrections.cells_on(shapes)

    def where_observed(counts: np.ndarray) -> np.ndarray:
        return np.where(observed > 0, counts * scale, np.nan).round(AREA_DECIMALS)

    return Areas(
        shapes=shapes,
        plot_of=shared.plot_of,
        whole=cells * scale,
        observed=observed * scale,
        impervious=where_observed(sealed),
        low=where_observed(low),
        high=where_observed(np.minimum(high, observed)),
        roof=where_observed(np.minimum(sums["roof"], sealed) if surface.roofs else np.nan * cells),
        unsure=where_observed(sums["unsure"] if surface.probability else np.nan * cells),
        corrected=(corrected * scale).round(AREA_DECIMALS),
        shared_pct=100 * shared.by_parcel(face_cells) / plot_cells,
        own_part=(1 - shared.by_parcel(face_cells * (1 - parts)) / plot_cells).clip(0),
        share=(share * scale).round(AREA_DECIMALS),
        share_in_doubt=share_in_doubt,
        least=least,
    )
