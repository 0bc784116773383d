"""Each parcel's impervious area, its part of shared ground, and its fee."""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import shapely

from ...engine import Job
from ...errors import InputError
from ...geometry.coverage import Edges
from ...raster.retile import retiled
from ...vectors import Features, write_beside
from ...vectors.shapes import polygons_of
from ...vectors.wkb import is_polygonal
from .cover import Surface
from .shares import Shares
from .sharing import shared_ground
from .tariff import AREA_DECIMALS, AREA_UNITS, Tariff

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
    """Write the parcels with their bills, and return the totals.

    A selection is billed as a part of its whole layer, whose other parcels may share its ground.
    """
    grid = surface.mask.grid.upright()
    layer, selected = parcels.in_whole()
    shares = Shares.of(layer, billing.share_field)
    shapes = polygons_of(grid, layer, job.feedback)
    mask = retiled(surface.mask.single_band(), grid, grid.window, job.part(0, 0.1))
    surface, edges = replace(surface, mask=mask), Edges.of(shapes)
    observed, sealed, unsure = surface.under(shapes, edges, grid, job.part(0.1, 0.7))
    if not observed[selected].any():
        raise InputError(
            "No parcel of '{name}' lies on the data of '{mask}'. Check the layers and their CRS.",
            name=parcels.name,
            mask=mask.name,
        )
    shared = shared_ground(shapes, edges, grid.cell_size, job.part(0.7, 0.8))
    in_faces = surface.under(shared.faces, Edges.of(shared.faces), grid, job.part(0.8, 0.85))[1]
    parts, in_doubt = shares.divide(shared)
    in_doubt |= shared.on_face(shared.is_approximate[shared.parcel_of]) > 0

    def by_parcel(of_claims: np.ndarray) -> np.ndarray:
        return np.bincount(shared.parcel_of, of_claims, len(shapes))

    ending, square_metres = AREA_UNITS[billing.area_unit]
    cells, corners = shapely.area(shapes), np.nan_to_num(shapely.bounds(shapes))
    scale = grid.cell_areas((corners[:, :2] + corners[:, 2:]) / 2) / square_metres
    observed = np.where(observed > 1e-6 * cells, np.minimum(observed, cells), 0 * cells)
    sealed = np.minimum(sealed, observed)
    others_parts = by_parcel(in_faces[shared.face_of] * (1 - parts))
    billed = ((sealed[shared.plot_of] - others_parts).clip(0) * scale).round(AREA_DECIMALS)
    seen = np.where(observed > 0, observed, np.nan)
    unobserved, uncertain = 100 * (1 - observed / cells), 100 * unsure / seen
    # The corner of a neighbour's cell must not bring a parcel the minimum fee.
    least = np.minimum(scale, LEAST_BILLED / square_metres) * 0.999
    is_billable = sealed[shared.plot_of] * scale >= least
    chargeable = np.where(observed > 0, np.where(is_billable, billed, 0), np.nan)[selected]
    cents = billing.tariff.cents(chargeable)
    review = ~(unobserved <= billing.unobserved_limit) | (observed == 0)
    review |= by_parcel(in_faces[shared.face_of] * in_doubt) * scale >= least
    # A flat whose neighbours are missing from the layer would pay for them too.
    is_alone = np.bincount(shared.parcel_of, minlength=len(shapes)) == 0
    review |= is_alone & shares.are_proportions & (shares.weights < 1).any(axis=0)
    review |= shared.is_approximate | (uncertain > billing.uncertain_limit)
    shared_cells = by_parcel(shapely.area(shared.faces)[shared.face_of])
    columns = {
        f"area_{ending}": (cells * scale).round(3),
        f"imp_{ending}": np.where(observed > 0, sealed * scale, np.nan).round(3),
        "imp_pct": (100 * sealed / seen).round(3),
        "unobs_pct": unobserved.round(3),
        "unsure_pct": uncertain.round(1) * (1 if surface.probability else np.nan),
        "shared_pct": (100 * shared_cells / cells[shared.plot_of]).round(1),
        f"billed_{ending}": billed,
    }
    ours: dict[str, tuple[type, list]] = {
        **{name: (float, values[selected].tolist()) for name, values in columns.items()},
        "units": (float, billing.tariff.units(chargeable).tolist()),
        "fee": (float, (cents / 100).tolist()),
        "review": (bool, review[selected].tolist()),
    }
    outlines = [wkb if is_polygonal(wkb) else None for wkb in parcels.geometries]
    write_beside(path, replace(parcels, geometries=outlines), ours, job)
    return {
        "billed_area": round(float(np.nansum(billed[selected])), AREA_DECIMALS),
        "total_fee": None if billing.tariff.rate is None else float(np.nansum(cents)) / 100,
        "to_review": int(review[selected].sum()),
    }
