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
    """These are the user's rules for turning sealed ground into bills, and for flagging them."""

    tariff: Tariff
    area_unit: str = "square metres"
    share_field: str = ""
    unobserved_limit: float = 10.0  # % of a parcel, above which it is to be reviewed
    uncertain_limit: float = 25.0  # % of its observed part, likewise


def write_bills(
    surface: Surface, parcels: Features, billing: Billing, path: Path, job: Job
) -> dict[str, float | None]:
    """Write the parcels with their bills, and return the totals.

    A selection is billed as a part of its whole layer, whose other parcels may share its ground.
    """
    reading, measuring, sharing = job.stages(
        {"Reading": 1, "Measuring areas": 6, "Dividing shared ground": 3}
    )
    grid = surface.mask.grid.upright()
    layer, selected = parcels.in_whole()
    shares = Shares.of(layer, billing.share_field)
    shapes = polygons_of(grid, layer, job.feedback)
    mask = retiled(surface.mask.single_band(), grid, grid.window, reading)
    surface, edges = replace(surface, mask=mask), Edges.of(shapes)
    observed, sealed, unsure = surface.under(shapes, edges, grid, measuring)
    if not observed[selected].any():
        raise InputError(
            "No parcel of '{name}' lies on the data of '{mask}'. Check the layers and their CRS.",
            name=parcels.name,
            mask=mask.name,
        )
    finding, summing = sharing.steps(2)
    shared = shared_ground(shapes, edges, grid.cell_size, finding)
    claimed = surface.under(shared.faces, Edges.of(shared.faces), grid, summing)[1, shared.face_of]
    parts, in_doubt = shares.divide(shared)
    in_doubt |= shared.on_face(shared.is_approximate[shared.parcel_of]) > 0

    suffix, square_metres = AREA_UNITS[billing.area_unit]
    cells, corners = shapely.area(shapes), np.nan_to_num(shapely.bounds(shapes))
    scale = grid.cell_areas((corners[:, :2] + corners[:, 2:]) / 2) / square_metres
    observed = np.where(observed > 1e-6 * cells, np.minimum(observed, cells), 0 * cells)
    sealed = np.minimum(sealed, observed)
    others_parts = shared.by_parcel(claimed * (1 - parts))
    billed = ((sealed[shared.plot_of] - others_parts).clip(0) * scale).round(AREA_DECIMALS)
    divisor = np.where(observed > 0, observed, np.nan)
    unobserved, uncertain = 100 * (1 - observed / cells), 100 * unsure / divisor
    # The corner of a neighbour's cell must not bring a parcel the minimum fee.
    least = np.minimum(scale, LEAST_BILLED / square_metres) * 0.999
    is_billable = sealed[shared.plot_of] * scale >= least
    chargeable = np.where(observed > 0, np.where(is_billable, billed, 0), np.nan)[selected]
    cents = billing.tariff.cents(chargeable)

    review = ~(unobserved <= billing.unobserved_limit) | (observed == 0)
    review |= shared.by_parcel(claimed * in_doubt) * scale >= least
    # A flat whose neighbours are missing from the layer would pay for them too.
    is_alone = np.bincount(shared.parcel_of, minlength=len(shapes)) == 0
    review |= is_alone & shares.are_proportions & (shares.weights < 1).any(axis=0)
    review |= shared.is_approximate | (uncertain > billing.uncertain_limit)

    shared_cells = shared.by_parcel(shapely.area(shared.faces)[shared.face_of])
    columns = {
        f"area_{suffix}": (cells * scale).round(3),
        f"imp_{suffix}": np.where(observed > 0, sealed * scale, np.nan).round(3),
        "imp_pct": (100 * sealed / divisor).round(3),
        "unobs_pct": unobserved.round(3),
        "unsure_pct": uncertain.round(1) if surface.probability else np.full(len(shapes), np.nan),
        "shared_pct": (100 * shared_cells / cells[shared.plot_of]).round(1),
        f"billed_{suffix}": billed,
    }
    fields: dict[str, tuple[type, list]] = {
        **{name: (float, values[selected].tolist()) for name, values in columns.items()},
        "units": (float, billing.tariff.units(chargeable).tolist()),
        "fee": (float, (cents / 100).tolist()),
        "review": (bool, review[selected].tolist()),
    }
    outlines = [wkb if is_polygonal(wkb) else None for wkb in parcels.geometries]
    write_beside(path, replace(parcels, geometries=outlines), fields, job)
    return {
        "billed_area": round(float(np.nansum(billed[selected])), AREA_DECIMALS),
        "total_fee": None if billing.tariff.rate is None else float(np.nansum(cents)) / 100,
        "to_review": int(review[selected].sum()),
    }
