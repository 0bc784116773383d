"""Urban Fabric: buildings, land cover, building use and climate zones from remote sensing.

Every algorithm is a function of this package, which is loaded at its first use:

    urbanfabric.extract_buildings(dsm="dsm.tif", output="buildings.gpkg")
"""

from typing import Any

from .api import GROUP_OF, function_named

__all__ = sorted(GROUP_OF)


def __getattr__(name: str) -> Any:
    if name not in GROUP_OF:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return function_named(name)


def __dir__() -> list[str]:
    return __all__


def classFactory(iface: Any) -> Any:
    """Give the plugin to QGIS, which calls this as it starts."""
    from .plugin import UrbanFabricPlugin

    return UrbanFabricPlugin(iface)
