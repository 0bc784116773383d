"""Each parcel's impervious area, its part of shared ground, and its fee."""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import shapely

from ..edges import Edges
from ..engine import Job
from ..errors import InputError
from ..numerals import required_number
from ..retile import retiled
from ..shapes import polygons_of
from ..vectors import Features, write_beside
from .cover import Surface
from .sharing import SharedGround, shared_ground
from .tariff import AREA_UNITS, Tariff

LEAST_BILLED = 1.0  # m², or one cell if that is less


@dataclass(frozen=True)
class Billing:
    tariff: Tariff
    area_unit: str = "square metres"
    share_field: str = ""
    unobserved_limit: float = 10.0  # % of a parcel, above which it is to be reviewed
    uncertain_limit: float = 25.0


def write_bills(
    surface: Surface, parcels: Features, billing: Billing, path: Path, job: Job
) -> dict[str, float | None]:
    """Returns the totals."""
    grid = surface.mask.grid.upright()
    weights = _weights(parcels, billing.share_field)
    shapes = polygons_of(grid, parcels, job.feedback)
    mask = retiled(surface.mask.single_band(), grid, grid.window, job.part(0, 0.1))
    surface, edges = replace(surface, mask=mask), Edges.of(shapes)
    observed, sealed, unsure = surface.under(shapes, edges, grid, job.part(0.1, 0.7))
    if not observed.any():
        raise InputError(
            "No parcel of '{name}' lies on the data of '{mask}'. Check the layers and their CRS.",
            name=parcels.name,
            mask=mask.name,
        )
    shared = shared_ground(shapes, edges, grid.cell_size, job.part(0.7, 0.8))
    in_faces = surface.under(shared.faces, Edges.of(shared.faces), grid, job.part(0.8, 0.85))[1]
    shares, guessed = _shares(shared, weights)

    def by_parcel(of_claims: np.ndarray) -> np.ndarray:
        return np.bincount(shared.parcel_of, of_claims, len(shapes))

    ending, square_metres = AREA_UNITS[billing.area_unit]
    cells, corners = shapely.area(shapes), np.nan_to_num(shapely.bounds(shapes))
    scale = grid.cell_areas((corners[:, :2] + corners[:, 2:]) / 2) / square_metres
    observed = np.where(observed > 1e-6 * cells, np.minimum(observed, cells), 0 * cells)
    sealed = np.minimum(sealed, observed)
    billed = ((sealed - by_parcel(in_faces[shared.face_of] * (1 - shares))).clip(0) * scale).round(
        3
    )
    seen = np.where(observed > 0, observed, np.nan)
    unobserved, uncertain = 100 * (1 - observed / cells), 100 * unsure / seen
    # The corner of a neighbour's cell must not bring a parcel the minimum fee.
    noticeable = billed >= np.minimum(scale, LEAST_BILLED / square_metres) * 0.999
    units = billing.tariff.units(np.where(observed > 0, billed * noticeable, np.nan))
    fees = billing.tariff.fees(units)
    review = ~(unobserved <= billing.unobserved_limit) | (observed == 0) | (by_parcel(guessed) > 0)
    review |= uncertain > billing.uncertain_limit
    columns = {
        f"area_{ending}": (cells * scale).round(3),
        f"imp_{ending}": np.where(observed > 0, sealed * scale, np.nan).round(3),
        "imp_pct": (100 * sealed / seen).round(3),
        "unobs_pct": unobserved.round(3),
        "unsure_pct": uncertain.round(1) * (1 if surface.probability else np.nan),
        "shared_pct": (100 * by_parcel(shapely.area(shared.faces)[shared.face_of]) / cells).round(
            1
        ),
        f"billed_{ending}": billed,
        "units": units,
        "fee": fees,
    }
    ours = {name: (float, values.tolist()) for name, values in columns.items()}
    write_beside(path, parcels, {**ours, "review": (bool, review.tolist())}, job)
    return {
        "BILLED_AREA": round(float(np.nansum(billed)), 3),
        "TOTAL_FEE": None if billing.tariff.rate is None else round(float(np.nansum(fees)), 2),
        "TO_REVIEW": int(review.sum()),
    }


def _weights(parcels: Features, field: str) -> np.ndarray:
    if not field:
        return np.ones(len(parcels.geometries))
    return np.array(
        [
            np.nan if value is None or not str(value).strip() else required_number(value, field)
            for value in parcels.required_column(field)
        ]
    )


def _shares(shared: SharedGround, weights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each claim's share of its face, and whether it is equal only for lack of a weight."""
    given = weights[shared.parcel_of]
    guessed = ~(np.bincount(shared.face_of, given)[shared.face_of] > 0)
    given[guessed] = 1
    return given / np.bincount(shared.face_of, given)[shared.face_of], guessed
