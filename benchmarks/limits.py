"""Jobs against what bounds them: the bare network, reading and writing, or one thread."""

import statistics
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import shapely
from osgeo import gdal

from ..core.raster.geotiff import COMPRESSION
from ..core.vectors.wkb import POLYGON
from ..models.modelfile import Model
from ..models.modelfile.session import Runner
from ..tools.toolbox import command, run
from .inputs import PLACE, Flair
from .landcover import ORFEO, SIDE, trained, trained_in_orfeo
from .measure import RUNS, heading, median_time, race, race_heading, row, timed, timed_command
from .peers import CORES

STARTING = """
import sys, time, qgis.utils
from qgis.core import QgsApplication
application = QgsApplication([], False)
application.initQgis()
sys.path.append(QgsApplication.pkgDataPath() + "/python/plugins")
from processing.core.Processing import Processing
Processing.initialize()
start = time.perf_counter()
import urbanfabric
urbanfabric.classFactory(None).initProcessing()
print(time.perf_counter() - start, flush=True)
application.exitQgis()
"""


def _bare(path: Path, count: int) -> float:
    """Seconds for so many inputs with a session on each core, at the best of three batch sizes."""
    model, rates = Model.open(path), []
    infer = Runner(model.graph, 1)
    for batch in (1, 8, 32):
        shape = [batch, *model.recipe.graph_shape]
        work = [np.random.default_rng(0).random(shape, np.float32)] * (640 // batch)
        with ThreadPoolExecutor(CORES) as pool:
            list(pool.map(infer, work[:CORES]))
            start = time.perf_counter()
            list(pool.map(infer, work))
        rates.append((time.perf_counter() - start) / 640)
    return count * min(rates)


def _against(job: str, ours: tuple[float, float], bound: str, seconds: float, aim: float) -> None:
    ratio = ours[0] / seconds
    verdict = aim if ratio <= aim else f"**{aim}, missed**"
    row(job, f"{ours[0]:.1f}", f"{ours[1]:.2f}", bound, f"{seconds:.1f}", f"{ratio:.2f}", verdict)


def report_bounds(data: Path, folder: Path) -> None:
    flair, output, model = Flair(data, folder), folder / "a.tif", folder / "a.onnx"
    heading("Job", "Seconds", "Peak GB", "Against", "Its seconds", "Ratio", "At most")

    maps = [flair.labels(SIDE), flair.shifted(SIDE, 3), flair.shifted(SIDE, 7)]
    start, options = time.perf_counter(), [*COMPRESSION, "TILED=YES", f"NUM_THREADS={CORES}"]
    for each in maps[1:]:
        gdal.Open(str(each)).ReadAsArray()
    gdal.Translate(str(output), str(maps[0]), creationOptions=options).Close()
    seconds = time.perf_counter() - start
    ours = median_time("majorityvote", RASTERS=maps, OUTPUT_RASTER=output)
    _against("Fusing three rasters of 100 Mpx", ours, "reading three, writing one", seconds, 2)

    corners = np.random.default_rng(0).uniform(20, 0.2 * SIDE - 20, (2, 20_000)) * [[1], [-1]]
    x, y = corners + np.array(PLACE[::3])[:, None]
    houses = shapely.box(x, y, x + 14, y + 10)
    many, few = (
        flair.layer(f"houses_{n}", houses[:n], [0, 1] * (n // 2), POLYGON) for n in (20_000, 40)
    )
    image = {"IMAGE": flair.image(SIDE), "MODEL": model}
    run("buildinguse", FOOTPRINTS=few, FIELD="code", EPOCHS=1, FOLDS=2, TRAINED_LAYERS=0, **image)
    ours = timed("predictuse", FOOTPRINTS=many, OUTPUT=folder / "a.gpkg", **image)
    _against("`predictuse`, 20,000 footprints", ours, "the network", _bare(model, 20_000), 1.3)

    scene, source = folder / "10m.tif", flair.image(5000, "uint16")
    place = [PLACE[0], PLACE[3], PLACE[0] + 50_000, PLACE[3] - 50_000]
    gdal.Translate(str(scene), str(source), outputBounds=place, creationOptions=options).Close()
    x, y = 20 * corners[:, :60] + np.array(PLACE[::3])[:, None]
    areas = flair.layer("10m_areas", shapely.box(x, y - 300, x + 300, y), [2, 6, 11] * 20, POLYGON)
    given = {"IMAGES": [scene], "MODEL": model}
    run("lcz", **given, LABELS=areas, FIELD="code", CLASSIFIER="resnet", VOTE="false", EPOCHS=1)
    ours = timed("applymodel", **given, OUTPUT=output)
    _against("One ResNet, 50 km square at 10 m", ours, "the network", _bare(model, 500**2), 1.3)


def report_training(data: Path, folder: Path) -> None:
    """The models are those whose accuracies `classifiers` compares."""
    flair = Flair(data, folder)
    given = {"IMAGE": flair.image(1536), "LABELS": flair.points(), "FIELD": "code"}
    plain = {"FEATURES": "bands", "TUNE": "false", "MODEL": folder / "a.onnx"}
    race_heading()
    for name in ORFEO:
        ours = median_time("pixelclassifier", **given, CLASSIFIER=name, **plain)
        seconds = trained_in_orfeo(flair, name, "uint8")[1]
        race(f"Training {name}, 7,000 samples", ours, "Orfeo", seconds, 1, "ours validates too")


def report_threads(data: Path, folder: Path) -> None:
    flair, output = Flair(data, folder), folder / "a.tif"
    heading("Job", "One core", "`THREADS=1`", "Two", "Gain on one core", "On `THREADS=1`")
    for name, given in (
        ("applymodel", {"IMAGE": flair.image(5000), "MODEL": trained(flair, "random forest")}),
        ("textures", {"IMAGE": flair.image(5000)}),
        ("segments", {"IMAGE": flair.image(SIDE)}),
    ):
        one, two = (timed(name, **given, THREADS=n, OUTPUT=output)[0] for n in (1, 2))
        core = timed_command(["taskset", "1", *command(name, **given, OUTPUT=output)])[0]
        row(
            f"`{name}`",
            *(f"{s:.1f}" for s in (core, one, two)),
            *(f"{s / two:.2f}" for s in (core, one)),
        )
    starts = (subprocess.check_output([sys.executable, "-c", STARTING]) for _ in range(RUNS))
    print(f"\nThe provider adds {statistics.median(map(float, starts)):.3f} s to QGIS's start.")
