# Written by `./dev reference` from the signatures in `api`.
# fmt: off
from collections.abc import Sequence
from os import PathLike
from typing import Any, TypeAlias

from .api.run import Results, Settings
from .core.engine import Feedback
from .core.geometry import Extent

StrPath: TypeAlias = str | PathLike[str]

def classFactory(iface: Any) -> Any: ...

def accuracy(
    *, map: StrPath, reference: StrPath | None = ..., field: str = ...,
    reference_raster: StrPath | None = ..., area: StrPath | None = ...,
    probability: StrPath | None = ..., design: str = ..., extent: str | Extent | None = ...,
    lcz: bool = ..., crs: str = ..., threads: int | None = ..., tile_size: int | None = ...,
    scheduler: str = ..., shared_folder: StrPath | None = ..., report: StrPath | None = ...,
    table: StrPath | None = ..., error_map: StrPath | None = ..., feedback: Feedback | None = ...,
    settings: Settings | None = ...,
) -> Results:
    """Compares a class map with a reference, cell by cell, and gives the confusion matrix, the
    usual scores with intervals, and a map of the errors."""

def apply_model(
    *, model: StrPath, image: StrPath | None = ..., band_files: StrPath | Sequence[StrPath] = ...,
    image_folder: StrPath | None = ..., bands: str = ..., dsm: StrPath | None = ...,
    dtm: StrPath | None = ..., ndsm: StrPath | None = ..., dsm_folder: StrPath | None = ...,
    dtm_folder: StrPath | None = ..., height_unit: str = ...,
    images: StrPath | Sequence[StrPath] = ..., extra: StrPath | Sequence[StrPath] = ...,
    corrections: StrPath | None = ..., correction_field: str = ...,
    extent: str | Extent | None = ..., crs: str = ..., threads: int | None = ...,
    tile_size: int | None = ..., scheduler: str = ..., shared_folder: StrPath | None = ...,
    output: StrPath, probability: StrPath | None = ..., agreement: StrPath | None = ...,
    wrf: StrPath | None = ..., feedback: Feedback | None = ..., settings: Settings | None = ...,
) -> Results:
    """Maps classes with a model file from any of the training algorithms."""

def building_changes(
    *, detected: StrPath, register: StrPath, dsm: StrPath | None = ..., area: StrPath | None = ...,
    earlier_dsm: StrPath | None = ..., tolerance: float = ..., min_area: float = ...,
    height_unit: str = ..., extent: str | Extent | None = ..., crs: str = ...,
    threads: int | None = ..., output: StrPath, parts: StrPath | None = ...,
    report: StrPath | None = ..., feedback: Feedback | None = ..., settings: Settings | None = ...,
) -> Results:
    """Compares detected buildings with a register, and lists what is new, demolished, extended or
    reduced."""

def building_heights(
    *, footprints: StrPath, dsm: StrPath | None = ..., dtm: StrPath | None = ...,
    ndsm: StrPath | None = ..., dsm_folder: StrPath | None = ..., dtm_folder: StrPath | None = ...,
    height_unit: str = ..., points: StrPath | Sequence[StrPath] = ..., points_folder: StrPath = ...,
    crs: str = ..., threads: int | None = ..., output: StrPath, cityjson: StrPath | None = ...,
    feedback: Feedback | None = ..., settings: Settings | None = ...,
) -> Results:
    """Gives any footprints their ground, eaves and ridge height, their volume and their storeys,
    from a surface model or from point clouds."""

def building_use(
    *, footprints: StrPath | None = ..., field: str = ..., tag_map: StrPath = ...,
    matches: StrPath | None = ..., key: str = ..., image: StrPath | None = ...,
    band_files: StrPath | Sequence[StrPath] = ..., image_folder: StrPath | None = ...,
    bands: str = ..., dsm: StrPath | None = ..., dtm: StrPath | None = ...,
    ndsm: StrPath | None = ..., dsm_folder: StrPath | None = ..., dtm_folder: StrPath | None = ...,
    height_unit: str = ..., photos: StrPath | None = ..., backbone: str = ...,
    classifier: str = ..., pretrained: bool = ..., weights: StrPath | None = ...,
    trained_layers: int = ..., epochs: int = ..., picture_size: int = ..., folds: int = ...,
    seed: int = ..., crs: str = ..., threads: int | None = ..., model: StrPath,
    report: StrPath | None = ..., feedback: Feedback | None = ..., settings: Settings | None = ...,
) -> Results:
    """Learns the use of buildings from those whose use you know, and from one source: matched
    photos, an orthophoto, or heights or LiDAR features."""

def compare_variables(
    *, image: StrPath | None = ..., band_files: StrPath | Sequence[StrPath] = ...,
    image_folder: StrPath | None = ..., bands: str = ..., labels: StrPath | None = ...,
    field: str = ..., label_raster: StrPath | None = ..., area: StrPath | None = ...,
    dsm: StrPath | None = ..., dtm: StrPath | None = ..., ndsm: StrPath | None = ...,
    dsm_folder: StrPath | None = ..., dtm_folder: StrPath | None = ..., height_unit: str = ...,
    extra: StrPath | Sequence[StrPath] = ..., classifier: str | Sequence[str] = ...,
    variables: str | Sequence[str] = ..., folds: int = ..., repeats: int = ..., samples: int = ...,
    method: str = ..., band_width: int = ..., neighbours: str = ..., distance: str = ...,
    compactness: float = ..., resolution: float | None = ..., seed: int = ..., crs: str = ...,
    threads: int | None = ..., report: StrPath, table: StrPath, feedback: Feedback | None = ...,
    settings: Settings | None = ...,
) -> Results:
    """Tries sets of variables with several classifiers on your labelled segments, and advises the
    smallest set that is as good as the best."""

def describe_model(
    *, model: StrPath, report: StrPath, feedback: Feedback | None = ...,
    settings: Settings | None = ...,
) -> Results:
    """Writes a page on what a model file needs, which classes it maps and how it scored."""

def extract_buildings(
    *, dsm: StrPath | None = ..., dtm: StrPath | None = ..., ndsm: StrPath | None = ...,
    dsm_folder: StrPath | None = ..., dtm_folder: StrPath | None = ..., height_unit: str = ...,
    points: StrPath | Sequence[StrPath] = ..., points_folder: StrPath = ...,
    image: StrPath | None = ..., band_files: StrPath | Sequence[StrPath] = ...,
    image_folder: StrPath | None = ..., bands: str = ..., model: StrPath | None = ...,
    split: str = ..., parcels: StrPath | None = ..., building_class: str = ..., outlines: str = ...,
    tolerance: float | None = ..., min_area: float = ..., extent: str | Extent | None = ...,
    crs: str = ..., threads: int | None = ..., tile_size: int | None = ..., scheduler: str = ...,
    shared_folder: StrPath | None = ..., output: StrPath, mask: StrPath | None = ...,
    cityjson: StrPath | None = ..., feedback: Feedback | None = ...,
    settings: Settings | None = ...,
) -> Results:
    """Finds the buildings in a surface model, in point clouds or in an orthophoto, with no training
    data."""

def f1_rank_fusion(
    *, layers: StrPath | Sequence[StrPath] = ..., key: str = ...,
    rasters: StrPath | Sequence[StrPath] = ..., reference: StrPath | None = ..., field: str = ...,
    reference_raster: StrPath | None = ..., mapping: str = ..., tag_map: StrPath = ...,
    extent: str | Extent | None = ..., scores: StrPath | None = ..., crs: str = ...,
    threads: int | None = ..., tile_size: int | None = ..., scheduler: str = ...,
    shared_folder: StrPath | None = ..., output: StrPath | None = ...,
    output_raster: StrPath | None = ..., source: StrPath | None = ...,
    disagreement: StrPath | None = ..., report: StrPath | None = ...,
    feedback: Feedback | None = ..., settings: Settings | None = ...,
) -> Results:
    """Where sources differ, the one that is best at the class that it names wins."""

def fcn(
    *, dsm: StrPath | None = ..., dtm: StrPath | None = ..., ndsm: StrPath | None = ...,
    dsm_folder: StrPath | None = ..., dtm_folder: StrPath | None = ..., height_unit: str = ...,
    labels: StrPath | None = ..., field: str = ..., label_raster: StrPath | None = ...,
    area: StrPath | None = ..., image: StrPath | None = ...,
    band_files: StrPath | Sequence[StrPath] = ..., image_folder: StrPath | None = ...,
    bands: str = ..., architecture: str = ..., pretrained: bool = ...,
    weights: StrPath | None = ..., base_model: StrPath | None = ..., steps: int | None = ...,
    resolution: float | None = ..., extent: str | Extent | None = ..., seed: int = ...,
    crs: str = ..., threads: int | None = ..., tile_size: int | None = ..., scheduler: str = ...,
    shared_folder: StrPath | None = ..., model: StrPath, report: StrPath | None = ...,
    output: StrPath | None = ..., probability: StrPath | None = ...,
    feedback: Feedback | None = ..., settings: Settings | None = ...,
) -> Results:
    """Trains a fully convolutional network on heights, on an image, or on both."""

def footprints(
    *, mask: StrPath, dsm: StrPath | None = ..., dtm: StrPath | None = ...,
    ndsm: StrPath | None = ..., dsm_folder: StrPath | None = ..., dtm_folder: StrPath | None = ...,
    height_unit: str = ..., parcels: StrPath | None = ..., value: int | None = ...,
    outlines: str = ..., tolerance: float | None = ..., min_area: float = ...,
    extent: str | Extent | None = ..., crs: str = ..., threads: int | None = ...,
    tile_size: int | None = ..., scheduler: str = ..., shared_folder: StrPath | None = ...,
    output: StrPath, feedback: Feedback | None = ..., settings: Settings | None = ...,
) -> Results:
    """Turns a building mask into polygons with straight walls and right angles."""

def fuzzy_fusion(
    *, layers: StrPath | Sequence[StrPath] = ..., key: str = ...,
    rasters: StrPath | Sequence[StrPath] = ..., reference: StrPath | None = ..., field: str = ...,
    reference_raster: StrPath | None = ..., mapping: str = ..., tag_map: StrPath = ...,
    extent: str | Extent | None = ..., k: int = ..., crs: str = ..., threads: int | None = ...,
    tile_size: int | None = ..., scheduler: str = ..., shared_folder: StrPath | None = ...,
    output: StrPath | None = ..., output_raster: StrPath | None = ..., source: StrPath | None = ...,
    disagreement: StrPath | None = ..., report: StrPath | None = ...,
    feedback: Feedback | None = ..., settings: Settings | None = ...,
) -> Results:
    """Weighs the probabilities that each source gives its few best classes."""

def ground_filter(
    *, points: StrPath | Sequence[StrPath] = ..., points_folder: StrPath = ..., method: str = ...,
    threshold: float | None = ..., cloth_size: float = ..., rigidness: int = ...,
    slope_handling: bool = ..., height_unit: str = ..., crs: str = ..., threads: int | None = ...,
    scheduler: str = ..., shared_folder: StrPath | None = ..., output: StrPath,
    feedback: Feedback | None = ..., settings: Settings | None = ...,
) -> Results:
    """Writes each file again with its ground points in class 2 and its low outliers in class 7."""

def hog_elm(
    *, dsm: StrPath | None = ..., dtm: StrPath | None = ..., ndsm: StrPath | None = ...,
    dsm_folder: StrPath | None = ..., dtm_folder: StrPath | None = ..., height_unit: str = ...,
    labels: StrPath | None = ..., field: str = ..., label_raster: StrPath | None = ...,
    area: StrPath | None = ..., features: str = ..., resolution: float | None = ...,
    extent: str | Extent | None = ..., neurons: int = ..., seed: int = ..., crs: str = ...,
    threads: int | None = ..., tile_size: int | None = ..., scheduler: str = ...,
    shared_folder: StrPath | None = ..., model: StrPath, report: StrPath | None = ...,
    output: StrPath | None = ..., probability: StrPath | None = ...,
    feedback: Feedback | None = ..., settings: Settings | None = ...,
) -> Results:
    """Learns buildings from the edges around each cell (HOG), its height above the ground and its
    roughness, with an extreme learning machine."""

def hog_svm(
    *, dsm: StrPath | None = ..., dtm: StrPath | None = ..., ndsm: StrPath | None = ...,
    dsm_folder: StrPath | None = ..., dtm_folder: StrPath | None = ..., height_unit: str = ...,
    labels: StrPath | None = ..., field: str = ..., label_raster: StrPath | None = ...,
    area: StrPath | None = ..., features: str = ..., resolution: float | None = ...,
    extent: str | Extent | None = ..., cost: float = ..., gamma: float = ..., seed: int = ...,
    crs: str = ..., threads: int | None = ..., tile_size: int | None = ..., scheduler: str = ...,
    shared_folder: StrPath | None = ..., model: StrPath, report: StrPath | None = ...,
    output: StrPath | None = ..., probability: StrPath | None = ...,
    feedback: Feedback | None = ..., settings: Settings | None = ...,
) -> Results:
    """Learns buildings from the edges around each cell (HOG), its height above the ground and its
    roughness, with a support vector machine."""

def impervious(
    *, image: StrPath | None = ..., band_files: StrPath | Sequence[StrPath] = ...,
    image_folder: StrPath | None = ..., bands: str = ..., labels: StrPath | None = ...,
    field: str = ..., label_raster: StrPath | None = ..., area: StrPath | None = ...,
    dsm: StrPath | None = ..., dtm: StrPath | None = ..., ndsm: StrPath | None = ...,
    dsm_folder: StrPath | None = ..., dtm_folder: StrPath | None = ..., height_unit: str = ...,
    extra: StrPath | Sequence[StrPath] = ..., impervious: str = ...,
    corrections: StrPath | None = ..., correction_field: str = ..., classifier: str = ...,
    features: str = ..., smoothing: float = ..., min_patch: float = ..., compare: bool = ...,
    priors: str = ..., tune: bool = ..., samples: int = ..., resolution: float | None = ...,
    extent: str | Extent | None = ..., seed: int = ..., crs: str = ..., threads: int | None = ...,
    tile_size: int | None = ..., scheduler: str = ..., shared_folder: StrPath | None = ...,
    model: StrPath | None = ..., report: StrPath | None = ..., output: StrPath | None = ...,
    probability: StrPath | None = ..., suggestions: StrPath | None = ...,
    landcover: StrPath | None = ..., feedback: Feedback | None = ...,
    settings: Settings | None = ...,
) -> Results:
    """Maps land cover in an image, and sums the impervious classes into a mask: 1 is impervious and
    0 is not."""

def indices(
    *, image: StrPath | None = ..., band_files: StrPath | Sequence[StrPath] = ...,
    image_folder: StrPath | None = ..., bands: str = ..., indices: str | Sequence[str] = ...,
    extent: str | Extent | None = ..., crs: str = ..., threads: int | None = ...,
    tile_size: int | None = ..., scheduler: str = ..., shared_folder: StrPath | None = ...,
    output: StrPath, feedback: Feedback | None = ..., settings: Settings | None = ...,
) -> Results:
    """Computes indices of vegetation, water, soil and built-up land, each as a named band."""

def install_encoder(
    *, file: StrPath | None = ..., feedback: Feedback | None = ..., settings: Settings | None = ...,
) -> Results:
    """Downloads DINOv2-small (88 MB) from the Hugging Face model hub."""

def land_cover(
    *, image: StrPath | None = ..., band_files: StrPath | Sequence[StrPath] = ...,
    image_folder: StrPath | None = ..., bands: str = ..., dsm: StrPath | None = ...,
    dtm: StrPath | None = ..., ndsm: StrPath | None = ..., dsm_folder: StrPath | None = ...,
    dtm_folder: StrPath | None = ..., height_unit: str = ..., corrections: StrPath | None = ...,
    correction_field: str = ..., extent: str | Extent | None = ..., crs: str = ...,
    threads: int | None = ..., tile_size: int | None = ..., scheduler: str = ...,
    shared_folder: StrPath | None = ..., output: StrPath, probability: StrPath | None = ...,
    feedback: Feedback | None = ..., settings: Settings | None = ...,
) -> Results:
    """Maps building, paved, bare, low vegetation, tree and water, with no training data."""

def lcz(
    *, images: StrPath | Sequence[StrPath], bands: str = ..., labels: StrPath | None = ...,
    field: str = ..., label_raster: StrPath | None = ..., area: StrPath | None = ...,
    extra: StrPath | Sequence[StrPath] = ..., classifier: str = ..., group: str = ...,
    balancing: str = ..., epochs: int = ..., indices: bool = ..., vote: bool = ...,
    smoothing: float | None = ..., resolution: float | None = ...,
    extent: str | Extent | None = ..., seed: int = ..., crs: str = ..., threads: int | None = ...,
    tile_size: int | None = ..., scheduler: str = ..., shared_folder: StrPath | None = ...,
    model: StrPath, report: StrPath | None = ..., output: StrPath | None = ...,
    probability: StrPath | None = ..., agreement: StrPath | None = ..., wrf: StrPath | None = ...,
    feedback: Feedback | None = ..., settings: Settings | None = ...,
) -> Results:
    """Learns the 17 Local Climate Zones from your training areas and maps them at 100 m, on your
    own computer."""

def lcz_importance(
    *, images: StrPath | Sequence[StrPath], bands: str = ..., labels: StrPath | None = ...,
    field: str = ..., label_raster: StrPath | None = ..., area: StrPath | None = ...,
    extra: StrPath | Sequence[StrPath] = ..., classifier: str = ..., group: str = ...,
    balancing: str = ..., epochs: int = ..., resolution: float | None = ..., seed: int = ...,
    crs: str = ..., threads: int | None = ..., report: StrPath, table: StrPath,
    feedback: Feedback | None = ..., settings: Settings | None = ...,
) -> Results:
    """Scores each image alone, with its spectral indices, and with each extra layer, overall and
    for each zone."""

def lidar_features(
    *, points: StrPath | Sequence[StrPath] = ..., points_folder: StrPath = ...,
    resolution: float | None = ..., refilter: bool = ..., height_unit: str = ...,
    extent: str | Extent | None = ..., crs: str = ..., threads: int | None = ...,
    tile_size: int | None = ..., scheduler: str = ..., shared_folder: StrPath | None = ...,
    output: StrPath, feedback: Feedback | None = ..., settings: Settings | None = ...,
) -> Results:
    """Writes 13 named bands of statistics over 3 x 3 cells: of the first and last returns' heights
    above the ground, the intensity, the slope and the nDSM."""

def majority_vote(
    *, layers: StrPath | Sequence[StrPath] = ..., key: str = ...,
    rasters: StrPath | Sequence[StrPath] = ..., reference: StrPath | None = ..., field: str = ...,
    reference_raster: StrPath | None = ..., mapping: str = ..., tag_map: StrPath = ...,
    extent: str | Extent | None = ..., crs: str = ..., threads: int | None = ...,
    tile_size: int | None = ..., scheduler: str = ..., shared_folder: StrPath | None = ...,
    output: StrPath | None = ..., output_raster: StrPath | None = ..., source: StrPath | None = ...,
    disagreement: StrPath | None = ..., report: StrPath | None = ...,
    feedback: Feedback | None = ..., settings: Settings | None = ...,
) -> Results:
    """The class that most sources name wins."""

def match_photos(
    *, photos: StrPath, footprints: StrPath, key: str = ..., max_distance: float = ...,
    nearest: float = ..., crs: str = ..., threads: int | None = ..., output: StrPath,
    feedback: Feedback | None = ..., settings: Settings | None = ...,
) -> Results:
    """Finds the footprint that each geotagged photo shows: the first along its heading, or the
    nearest if it has none."""

def ndvi(
    *, image: StrPath | None = ..., band_files: StrPath | Sequence[StrPath] = ...,
    image_folder: StrPath | None = ..., bands: str = ..., red: int | None = ...,
    nir: int | None = ..., threshold: float = ..., extent: str | Extent | None = ...,
    crs: str = ..., threads: int | None = ..., tile_size: int | None = ..., scheduler: str = ...,
    shared_folder: StrPath | None = ..., output: StrPath, mask: StrPath | None = ...,
    feedback: Feedback | None = ..., settings: Settings | None = ...,
) -> Results:
    """Computes the vegetation index (near infrared - red) / (near infrared + red), and if you like
    a mask of the cells that reach a threshold."""

def parcel_impervious(
    *, mask: StrPath, parcels: StrPath, key: str = ..., probability: StrPath | None = ...,
    landcover: StrPath | None = ..., impervious: str = ..., runoff: str = ..., roofs: str = ...,
    corrections: StrPath | None = ..., correction_field: str = ..., unit_area: float | None = ...,
    rate: float | None = ..., area_unit: str = ..., tiers: str = ..., credit: str = ...,
    rounding: str = ..., round_to: float = ..., minimum: float = ..., share: str = ...,
    fee_tolerance: float = ..., max_review: float = ..., max_unobserved: float = ...,
    max_unsure: float | None = ..., previous: StrPath | None = ..., image: StrPath | None = ...,
    bands: str = ..., address: str = ..., sender: str = ..., note: str = ..., currency: str = ...,
    pages_per_file: int = ..., reissue: bool = ..., crs: str = ..., threads: int | None = ...,
    tile_size: int | None = ..., output: StrPath, statements: StrPath | None = ...,
    report: StrPath | None = ..., feedback: Feedback | None = ..., settings: Settings | None = ...,
) -> Results:
    """Measures the impervious area of each parcel, to exact fractions of cells, and turns it into
    units and a fee."""

def pixel_classifier(
    *, image: StrPath | None = ..., band_files: StrPath | Sequence[StrPath] = ...,
    image_folder: StrPath | None = ..., bands: str = ..., labels: StrPath | None = ...,
    field: str = ..., label_raster: StrPath | None = ..., area: StrPath | None = ...,
    dsm: StrPath | None = ..., dtm: StrPath | None = ..., ndsm: StrPath | None = ...,
    dsm_folder: StrPath | None = ..., dtm_folder: StrPath | None = ..., height_unit: str = ...,
    extra: StrPath | Sequence[StrPath] = ..., classifier: str = ..., features: str = ...,
    smoothing: float = ..., min_patch: float = ..., compare: bool = ..., priors: str = ...,
    tune: bool = ..., samples: int = ..., resolution: float | None = ...,
    extent: str | Extent | None = ..., seed: int = ..., crs: str = ..., threads: int | None = ...,
    tile_size: int | None = ..., scheduler: str = ..., shared_folder: StrPath | None = ...,
    model: StrPath, report: StrPath | None = ..., output: StrPath | None = ...,
    probability: StrPath | None = ..., suggestions: StrPath | None = ...,
    feedback: Feedback | None = ..., settings: Settings | None = ...,
) -> Results:
    """Learns your classes from an image and maps them."""

def predict_use(
    *, model: StrPath, footprints: StrPath | None = ..., matches: StrPath | None = ...,
    key: str = ..., image: StrPath | None = ..., band_files: StrPath | Sequence[StrPath] = ...,
    image_folder: StrPath | None = ..., bands: str = ..., dsm: StrPath | None = ...,
    dtm: StrPath | None = ..., ndsm: StrPath | None = ..., dsm_folder: StrPath | None = ...,
    dtm_folder: StrPath | None = ..., height_unit: str = ..., photos: StrPath | None = ...,
    crs: str = ..., threads: int | None = ..., output: StrPath, feedback: Feedback | None = ...,
    settings: Settings | None = ...,
) -> Results:
    """Gives each footprint a class, a confidence and the probability of every class."""

def sample_points(
    *, map: StrPath, design: str = ..., margin: float = ..., count: int | None = ...,
    expected_accuracy: float = ..., min_per_class: int = ..., extent: str | Extent | None = ...,
    seed: int = ..., crs: str = ..., threads: int | None = ..., output: StrPath,
    feedback: Feedback | None = ..., settings: Settings | None = ...,
) -> Results:
    """Draws random points on a class map, as many as an audit of a given precision needs."""

def sample_town(
    *, seed: int = ..., output: StrPath, feedback: Feedback | None = ...,
    settings: Settings | None = ...,
) -> Results:
    """Writes an invented town to try the algorithms on: heights, an image, and the true buildings
    and land cover."""

def satellite_stack(
    *, product: StrPath, bands: str = ..., resolution: float | None = ...,
    extent: str | Extent | None = ..., mask_clouds: bool = ..., threads: int | None = ...,
    tile_size: int | None = ..., output: StrPath, feedback: Feedback | None = ...,
    settings: Settings | None = ...,
) -> Results:
    """Turns a Sentinel-2 (L1C or L2A) or Landsat Collection 2 download into one raster of
    reflectance with named bands."""

def segment_classifier(
    *, image: StrPath | None = ..., band_files: StrPath | Sequence[StrPath] = ...,
    image_folder: StrPath | None = ..., bands: str = ..., labels: StrPath | None = ...,
    field: str = ..., label_raster: StrPath | None = ..., area: StrPath | None = ...,
    dsm: StrPath | None = ..., dtm: StrPath | None = ..., ndsm: StrPath | None = ...,
    dsm_folder: StrPath | None = ..., dtm_folder: StrPath | None = ..., height_unit: str = ...,
    extra: StrPath | Sequence[StrPath] = ..., classifier: str = ...,
    variables: str | Sequence[str] = ..., method: str = ..., band_width: int = ...,
    neighbours: str = ..., distance: str = ..., compactness: float = ...,
    smoothing: float | None = ..., samples: int = ..., resolution: float | None = ...,
    extent: str | Extent | None = ..., seed: int = ..., crs: str = ..., threads: int | None = ...,
    tile_size: int | None = ..., scheduler: str = ..., shared_folder: StrPath | None = ...,
    model: StrPath, report: StrPath | None = ..., output: StrPath | None = ...,
    probability: StrPath | None = ..., suggestions: StrPath | None = ...,
    polygons: StrPath | None = ..., feedback: Feedback | None = ...,
    settings: Settings | None = ...,
) -> Results:
    """Cuts an image into segments, learns your classes from their colour, texture, shape and
    heights, and maps them."""

def segments(
    *, image: StrPath | None = ..., band_files: StrPath | Sequence[StrPath] = ...,
    image_folder: StrPath | None = ..., bands: str = ..., method: str = ..., band_width: int = ...,
    neighbours: str = ..., distance: str = ..., compactness: float = ...,
    extent: str | Extent | None = ..., crs: str = ..., threads: int | None = ...,
    tile_size: int | None = ..., scheduler: str = ..., shared_folder: StrPath | None = ...,
    output: StrPath, polygons: StrPath | None = ..., feedback: Feedback | None = ...,
    settings: Settings | None = ...,
) -> Results:
    """Cuts an image into small patches of like colour."""

def surfaces(
    *, points: StrPath | Sequence[StrPath] = ..., points_folder: StrPath = ...,
    resolution: float | None = ..., refilter: bool = ..., height_unit: str = ...,
    extent: str | Extent | None = ..., crs: str = ..., threads: int | None = ...,
    tile_size: int | None = ..., scheduler: str = ..., shared_folder: StrPath | None = ...,
    dsm: StrPath, dtm: StrPath | None = ..., ndsm: StrPath | None = ...,
    slope: StrPath | None = ..., aspect: StrPath | None = ..., normals: StrPath | None = ...,
    colour: StrPath | None = ..., feedback: Feedback | None = ..., settings: Settings | None = ...,
) -> Results:
    """Grids point clouds into a DSM without pits, a DTM, and what follows from them."""

def table_accuracy(
    *, input: StrPath, predicted: str, reference: str, lcz: bool = ...,
    report: StrPath | None = ..., table: StrPath | None = ..., feedback: Feedback | None = ...,
    settings: Settings | None = ...,
) -> Results:
    """Compares the predicted and the true class in each row of a layer or table, and gives the
    confusion matrix and the usual scores with intervals."""

def textures(
    *, image: StrPath | None = ..., band_files: StrPath | Sequence[StrPath] = ...,
    image_folder: StrPath | None = ..., bands: str = ..., measures: str | Sequence[str] = ...,
    radius: int = ..., offset: int = ..., levels: int = ..., quantisation: str = ...,
    band: int | None = ..., minimum: float | None = ..., maximum: float | None = ...,
    extent: str | Extent | None = ..., crs: str = ..., threads: int | None = ...,
    tile_size: int | None = ..., scheduler: str = ..., shared_folder: StrPath | None = ...,
    output: StrPath, feedback: Feedback | None = ..., settings: Settings | None = ...,
) -> Results:
    """Measures how smooth or busy an image is around each cell: eight of Haralick's measures and
    two of run lengths, over four directions, each as a named band."""

def update_register(
    *, changes: StrPath, register: StrPath, key: str = ..., date: str = ..., snap: float = ...,
    crs: str = ..., output: StrPath, removed: StrPath | None = ..., feedback: Feedback | None = ...,
    settings: Settings | None = ...,
) -> Results:
    """Applies the changes whose 'decision' is accept, and writes a new register."""
