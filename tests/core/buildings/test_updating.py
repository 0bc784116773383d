"""Applying decisions to a register, in towns that are drawn at random."""

from itertools import pairwise

import numpy as np
import pytest
import shapely
from shapely import affinity

import urbanfabric
from urbanfabric.core.buildings.changes.keys import new_ids
from urbanfabric.core.buildings.updating.snapping import fitted

from geodata import NORTH, WEST, read_layer, write_layer, write_rows
from reviews import accept_all, edit, save_as, stored, surface_of


def terraces(rng):
    """A register and the roofs of today, with rows of houses at any angle and every change."""
    register, roofs = [], []
    for street in range(5):
        angle, walls = rng.uniform(0, 360), np.cumsum(rng.uniform(5.5, 8, 9))

        def placed(left, front, right, back, angle=angle, street=street):
            turned = affinity.rotate(shapely.box(left, front, right, back), angle, (30, 5))
            return affinity.translate(turned, WEST + 90 * street, NORTH)

        for left, right in pairwise(walls):
            fate = rng.choice(["same", "new", "gone", "longer", "shorter"], p=[0.4, *[0.15] * 4])
            if fate != "new":
                register.append(placed(left, 0, right, 12))
            if fate != "gone":
                back = 12 + {"longer": 5, "shorter": -5}.get(fate, 0)
                inset = rng.uniform(0, 0.4) if fate == "new" else 0
                roofs.append(placed(left + inset, -0.2, right - inset, back + 0.2))
    return register, roofs


@pytest.mark.parametrize("seed", range(20, 30))
def test_what_is_not_accepted_stays_identical_and_the_rest_fits(tmp_path, seed):
    rng = np.random.default_rng(seed)
    houses, roofs = terraces(rng)
    rows = [{"id": 100 + 3 * n, "use": f"u{n}", "shape": each} for n, each in enumerate(houses)]
    register, changes = write_rows(tmp_path / "register.gpkg", rows), tmp_path / "changes.gpkg"
    urbanfabric.building_changes(
        detected=write_layer(tmp_path / "roofs.gpkg", roofs),
        register=register,
        dsm=surface_of(tmp_path / "dsm.tif", roofs),
        area=write_layer(tmp_path / "area.gpkg", [shapely.Point(WEST, NORTH).buffer(1000)]),
        output=changes,
    )
    edit(changes, lambda *_: {"decision": ["accept", "accept", "reject", None][rng.integers(4)]})
    decided = read_layer(changes)
    accepted = [row for row in decided if row["decision"] == "accept" and row["priority"]]
    if seed % 2:
        changes = save_as(tmp_path / "changes.shp", changes, "-t_srs EPSG:4326")
    output, removed = tmp_path / "updated.gpkg", tmp_path / "removed.gpkg"
    urbanfabric.update_register(changes=changes, register=register, output=output, removed=removed)

    before, after, gone = stored(register), stored(output), stored(removed)
    updated = dict(zip(after, read_layer(output), strict=True))
    for fid, (own, change) in enumerate(zip(rows, decided, strict=False), 1):
        if change in accepted and change["status"] == "demolished":
            assert (gone.pop(fid), fid in after) == (before[fid], False)
            continue
        row = updated.pop(fid)
        assert (row["id"], row["use"]) == (own["id"], own["use"])
        assert (after[fid] == before[fid]) == (change not in accepted) == (not row["changed_on"])
    assert not gone
    new = [row["id"] for row in updated.values()]
    assert new == [rows[-1]["id"] + 1 + n for n in range(sum(not r["id"] for r in accepted))]

    result = read_layer(output)
    shapes = np.array([row["shape"] for row in result])
    assert shapely.is_valid(shapes).all()
    assert shapely.union_all(shapes).area == pytest.approx(shapely.area(shapes).sum(), abs=1e-3)
    assert shapely.get_num_coordinates(shapes).max() < 20
    apart = shapely.distance(*np.meshgrid(shapes, shapes))
    assert not ((apart > 1e-6) & (apart < 0.7)).any()


@pytest.mark.parametrize("ending", ["gpkg", "shp"])
def test_a_register_in_a_utm_zone_of_feet_stays_in_feet(tmp_path, ending):
    houses, roofs = terraces(np.random.default_rng(20))
    feet = '-t_srs "+proj=utm +zone=31 +datum=WGS84 +units=us-ft"'
    register = save_as(tmp_path / "feet.shp", write_layer(tmp_path / "r.gpkg", houses), feet)
    changes, output = tmp_path / "changes.gpkg", tmp_path / f"updated.{ending}"
    urbanfabric.building_changes(
        detected=write_layer(tmp_path / "roofs.gpkg", roofs),
        register=register,
        dsm=surface_of(tmp_path / "dsm.tif", roofs),
        output=changes,
    )
    urbanfabric.update_register(changes=accept_all(changes), register=register, output=output)
    in_metres = read_layer(save_as(tmp_path / "metres.gpkg", output, "-t_srs EPSG:32631"))
    assert all(shapely.union_all(roofs).contains(row["shape"].centroid) for row in in_metres)


def test_a_house_in_a_gap_takes_its_neighbours_corners_and_a_passage_stays():
    neighbours = shapely.box([0, 12], 0, [6, 18], 10)
    house = fitted(shapely.box(5.8, -0.2, 11.8, 10.1), None, neighbours, 0.8)
    assert (house ^ shapely.box(6, 0, 12, 10)).area < 1e-6
    apart = shapely.box(7, 0, 11, 10)
    assert fitted(apart, None, neighbours, 0.8) == apart


@pytest.mark.parametrize(
    ("existing", "expected"),
    [
        (["0363100012160007", "0363100012169999"], "0363100012170000"),
        (["NL.Pand.09", "NL.Pand.10", "old 77"], "NL.Pand.11"),
        (["town hall", None], "new-1"),
    ],
)
def test_a_new_id_continues_the_registers_own(existing, expected):
    assert next(new_ids(existing, str, "")) == expected


def test_a_register_of_uuids_gets_uuids():
    ids = new_ids(["{0A1B2C3D-0000-4000-8000-00000000000F}"], str, "seed")
    first, second = next(ids), next(ids)
    assert first != second
    assert (len(first), first[0], first.upper()) == (38, "{", first)
