"""Urban Fabric: building footprints and land cover from height models and images."""

from typing import Any


def classFactory(iface: Any) -> Any:
    """The entry point that QGIS calls."""
    from .plugin import UrbanFabricPlugin

    return UrbanFabricPlugin()
