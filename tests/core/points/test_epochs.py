"""Which overlapping files are taken for one survey."""

from contextlib import nullcontext
from zipfile import ZipFile

import numpy as np
import pytest

from urbanfabric.core.errors import InputError
from urbanfabric.core.points.cloud import Cloud
from urbanfabric.core.points.epochs import require_one_survey
from urbanfabric.core.points.files import PointFile
from urbanfabric.core.points.index import PointIndex

from clouds import HAMLET, write_cloud

X = HAMLET["x"]
EVEN = np.arange(len(X)) % 2 == 0


def written(path, which):
    if path.parent.suffix != ".zip":
        return write_cloud(path, which)
    with ZipFile(path.parent, "w") as archive:
        archive.write(write_cloud(path.parent.with_name("member.las"), which), path.name)
    return path.parent


@pytest.mark.parametrize(
    ("files", "are_picked", "is_refused"),
    [
        ({"a.las": EVEN, "2015/a.las": ~EVEN}, False, True),
        ({"a.las": EVEN, "2015/patch.las": ~EVEN & (X < 30)}, False, True),
        ({"2015.zip/a.las": EVEN, "2020.zip/b.las": ~EVEN}, True, True),
        ({"ground/a.las": EVEN, "objects/b.las": ~EVEN}, True, False),
        ({"strip1.las": EVEN, "strip2.las": ~EVEN}, False, False),
        ({"strip1.zip/strip1.las": EVEN, "strip2.zip/strip2.las": ~EVEN}, False, False),
        ({"day1/a.las": EVEN & (X < 70), "day2/b.las": ~EVEN & (X > 30)}, False, False),
        ({"west/a.las": X < 60, "east/b.las": X > 40}, False, False),
        ({"west/a.las": X < 98, "mostly buffer/b.las": X > 70}, False, False),
    ],
)
def test_only_other_points_from_another_folder_are_refused(
    job, tmp_path, files, are_picked, is_refused
):
    paths = [written(tmp_path / name, which) for name, which in files.items()]
    opened = [PointFile.open(path) for path in paths]
    cloud = Cloud.of(opened, picked=paths if are_picked else (), feedback=job.feedback)
    index = PointIndex.of(cloud, (), job)
    assert len(index.chunks) == 2
    with pytest.raises(InputError, match="same ground") if is_refused else nullcontext():
        require_one_survey(index)
