"""Urban Fabric: buildings, land cover, building use and climate zones from remote sensing."""

from typing import Any


def classFactory(iface: Any) -> Any:
    """The entry point that QGIS calls."""
    from .plugin import UrbanFabricPlugin

    return UrbanFabricPlugin(iface)
