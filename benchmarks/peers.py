"""Orfeo ToolBox and GRASS from the system's packages, outside our environment."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from .measure import RUNS, timed_command

PACKAGES = {"otbcli_ImageClassifier": "otb-bin", "grass": "grass-core"}
CORES = os.cpu_count() or 1
SYSTEM = {
    "PATH": "/usr/bin:/bin",
    "HOME": os.environ.get("HOME", "/"),
    "PROJ_NETWORK": "OFF",
    "GDAL_NUM_THREADS": str(CORES),
    "ITK_GLOBAL_DEFAULT_NUMBER_OF_THREADS": str(CORES),
    "OTB_MAX_RAM_HINT": "1024",
}


def install() -> None:
    missing = [
        name for tool, name in PACKAGES.items() if not shutil.which(tool, path=SYSTEM["PATH"])
    ]
    if missing:
        apt = [*["sudo"] * (os.geteuid() != 0), "apt-get"]
        for step in (["update"], ["install", "--yes", "--no-install-recommends", *missing]):
            subprocess.run([*apt, *step], stdout=sys.stderr, check=True)


def orfeo(application: str, **parameters: object) -> float:
    """Seconds. An underscore in a name is Orfeo's dot."""
    install()
    options = [
        part
        for k, v in parameters.items()
        for part in (f"-{k.replace('_', '.')}", *(v if isinstance(v, list) else [v]))
    ]
    return timed_command([f"otbcli_{application}", *options], SYSTEM)[0]


class Grass:
    """A project in which the bands of an image are linked as `image.1`, `image.2`, and so on."""

    def __init__(self, image: Path, bands: int, folder: Path) -> None:
        install()
        self.project = folder / f"grass_{image.stem}"
        shutil.rmtree(self.project, ignore_errors=True)
        timed_command(["grass", "-c", image, "-e", self.project], SYSTEM)
        names = [f"image.{number}" for number in range(1, bands + 1)]
        self.link = [
            *(
                f"r.external -o -r input={shlex.quote(str(image))} band={n[6:]} output={n}"
                for n in names
            ),
            f"i.group group=image subgroup=image input={','.join(names)}",
        ]
        self.run(*self.link)

    def run(self, *steps: str, runs: int = 1) -> float:
        script = ["bash", "-ec", "\n".join(steps)]
        session = ["grass", self.project / "PERMANENT", "--exec", *script]
        return timed_command(session, SYSTEM | {"GRASS_OVERWRITE": "1"}, runs)[0]


def export(name: str, path: Path) -> str:
    """The step that writes a GRASS raster or group, as tightly as we do."""
    options = f"COMPRESS=DEFLATE,ZLEVEL=1,TILED=YES,NUM_THREADS={CORES},INTERLEAVE=BAND"
    return f"r.out.gdal -c -m -f input={name} output={shlex.quote(str(path))} createopt={options}"


def qgis_tool(algorithm: str, **parameters: object) -> float:
    arguments = [f"{name}={value}" for name, value in parameters.items()]
    return timed_command(["qgis_process", "run", algorithm, "--", *arguments], runs=RUNS)[0]
