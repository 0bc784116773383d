"""Whether this QGIS has a Python and a GDAL that are new enough.

One version of QGIS comes with different ones on each system. This file is read before any other
of its folder, so it must run on Python 3.9 and GDAL 3.3, and import nothing of ours.
"""

import sys

from osgeo import gdal
from qgis.PyQt.QtCore import QCoreApplication

OLDEST_PYTHON, OLDEST_GDAL = (3, 10), (3, 8)


def tr(text: str) -> str:
    return QCoreApplication.translate("UrbanFabric", text)


def unmet_requirements() -> str:
    """What to tell the user, or "" if the plugin can run."""
    number = int(gdal.VersionInfo("VERSION_NUM"))  # 3080400 is 3.8.4
    python_version, gdal_version = sys.version_info[:2], (number // 10**6, number // 10**4 % 100)
    if python_version >= OLDEST_PYTHON and gdal_version >= OLDEST_GDAL:
        return ""
    return tr(
        "Urban Fabric needs Python {oldest_python} and GDAL {oldest_gdal} or later, but this QGIS "
        "has Python {python} and GDAL {gdal}, so its algorithms are not loaded. Install a QGIS "
        "that has them: on macOS 3.44 or later, and on Linux that of a newer release of the "
        "system, or of conda-forge."
    ).format(
        oldest_python="{}.{}".format(*OLDEST_PYTHON),
        oldest_gdal="{}.{}".format(*OLDEST_GDAL),
        python="{}.{}".format(*python_version),
        gdal="{}.{}".format(*gdal_version),
    )
