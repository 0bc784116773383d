"""The satellite products among the real data."""

LANDSAT, NEW, OLD = "LC08_L2SP_008059*", "S2A_MSIL2A_2022*", "S2B_MSIL2A_2021*"


def product(data, pattern):
    return next((data / "products").glob(pattern))
