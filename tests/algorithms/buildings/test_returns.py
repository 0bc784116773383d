"""What the returns of a laser scan add to its heights."""

import numpy as np
import pytest

from urbanfabric.core.points.cloud import Cloud, PointFile
from urbanfabric.core.points.surfaces import heights_from

from clouds import write_cloud
from geodata import column
from toolbox import run


def house_under_a_tree(path, *, numbered=True):
    """A house of 16 x 10 m, whose east end lies under a crown that half of the pulses pass."""
    rng = np.random.default_rng(0)
    x, y = rng.uniform(0.01, 59.99, (2, 36_000))
    hard = 20 + np.where((abs(x - 30) < 8) & (abs(y - 30) < 5), 6 - 0.4 * abs(y - 30), 0)
    distance = np.hypot(x - 39, y - 30)
    in_crown = distance < 7
    leaves = 35 - distance**2 / 12 - rng.exponential(0.8, len(x))
    passes = in_crown & (rng.random(len(x)) < 0.5)
    numbers = {
        "return_number": np.append(np.ones(len(x), int), np.full(passes.sum(), 2)),
        "number_of_returns": np.append(1 + passes, np.full(passes.sum(), 2)),
    }
    x, y = np.append(x, x[passes]), np.append(y, y[passes])
    z = np.append(np.where(in_crown, leaves, hard), hard[passes]) + rng.normal(0, 0.02, len(x))
    return write_cloud(
        path, x=x, y=y, z=z, kind=np.ones(len(x), int), **numbers if numbered else {}
    )


def test_returns_show_more_of_a_roof_under_a_tree(tmp_path):
    def area(numbered):
        cloud = house_under_a_tree(tmp_path / f"{numbered}.las", numbered=numbered)
        return sum(
            column(
                run("extractbuildings", POINTS=[cloud], OUTPUT=tmp_path / "a.gpkg")["OUTPUT"],
                "area_m2",
            )
        )

    in_the_open = 106  # m² of the 160
    assert area(False) == pytest.approx(in_the_open, abs=10)
    assert in_the_open + 20 < area(True) < 170


@pytest.mark.usefixtures("strict_gdal")
def test_the_returns_are_gridded_as_they_are(tmp_path, job):
    cloud = Cloud.of(
        [PointFile.open(house_under_a_tree(tmp_path / "a.las"))], feedback=job.feedback
    )
    returns = heights_from(cloud, job).returns
    last, passing = returns.read(returns.grid, returns.grid.window)
    under_crown, beside = np.s_[56:64, 80:88], np.s_[:20]
    assert np.nanmedian(last[under_crown]) == pytest.approx(20, abs=0.1)
    assert np.nanmean(passing[under_crown]) == pytest.approx(0.3, abs=0.07)
    assert np.nanmax(passing[beside]) == 0
