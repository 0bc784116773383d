"""The Python API: one function for each algorithm, which takes paths and publishes its outputs.

Each toolbox group is a folder, with a file for each function and the groups of parameters that only
they share. `parameters` has the kinds of parameter, `groups` those that many functions take, and
`operation` turns a function's signature into what Python and QGIS offer. Nothing here needs QGIS.

A new algorithm is a file in a group's folder and a name in `FUNCTIONS`.
"""

from importlib import import_module
from typing import Any

# By toolbox group. An algorithm's id is its function's name without the underscores.
FUNCTIONS = {
    "accuracy": ("accuracy", "sample_points", "table_accuracy"),
    "buildings": (
        "building_changes", "building_heights", "extract_buildings", "fcn", "footprints",
        "hog_elm", "hog_svm", "update_register",
    ),
    "climate": ("lcz", "lcz_importance"),
    "fusion": ("f1_rank_fusion", "fuzzy_fusion", "majority_vote"),
    "imagery": ("indices", "ndvi", "satellite_stack", "segments", "textures"),
    "landcover": (
        "compare_variables", "impervious", "land_cover", "parcel_impervious", "pixel_classifier",
        "segment_classifier",
    ),
    "models": ("apply_model", "describe_model"),
    "points": ("ground_filter", "lidar_features", "surfaces"),
    "setup": ("install_encoder", "sample_town"),
    "use": ("building_use", "match_photos", "predict_use"),
}  # fmt: skip
GROUP_OF = {name: group for group, names in FUNCTIONS.items() for name in names}


def function_named(name: str) -> Any:
    """Import one of the `FUNCTIONS`."""
    return getattr(import_module(f".{GROUP_OF[name]}.{name}", __name__), name)
