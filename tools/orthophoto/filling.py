"""One round's network fills the gaps in the labels, for the next round to learn from."""

from dataclasses import replace

import numpy as np
import torch
from scipy import ndimage
from skimage.segmentation import slic

from ...models.networks.adapted import Adapted
from . import labels
from .sheets import COLOURS, LABEL, SIDE, Sheet

CLASSES = len(labels.BITS)
SURE = 0.55  # the probability that narrows a label down
# Masks lack sheds, and in Accra whole blocks. This probability of a roof casts doubt on them.
DOUBT, SMALLEST_SHED = 0.25, 10  # cells
SUPERPIXEL, COLOUR_STEP = 6, 8  # cells across; bytes in a bin of the histogram of colours
# Paving is what the network takes all unlabelled ground for, so its odds are lowered: further
# where few streets are paved, and by a factor of e for so many levels that a cell is green.
PAVED_ODDS, UNPAVED_ODDS, UNPAVED, GREEN = 0.35, 0.1, ("accra", "kampala", "zanzibar"), 6


def filled(network: Adapted, sheet: Sheet) -> Sheet:
    """Give the sheet with its labels narrowed down wherever the network is sure."""
    picture = sheet.picture.copy()
    bits, colours = picture[..., LABEL], picture[..., COLOURS]
    with torch.no_grad():
        scores = network(torch.tensor(colours[None]).permute(0, 3, 1, 2).float())
    probabilities = scores[0, :CLASSES].float().softmax(dim=0).permute(1, 2, 0).numpy()
    roof = probabilities[..., 0].copy()
    is_missed = (bits == labels.ANY - labels.BUILDING) & (roof > DOUBT)
    is_missed = ndimage.grey_opening(is_missed, SMALLEST_SHED)  # and no rim of a labelled roof
    if sheet.place in labels.REGISTERS:  # there, what touches a labelled roof is its shadow
        beside = ndimage.maximum_filter(bits == labels.BUILDING, 5)
        is_missed &= ~ndimage.binary_propagation(is_missed & beside, mask=is_missed)
    is_hidden = (bits == labels.BUILDING) & (roof < DOUBT / 2) & (sheet.place in labels.REGISTERS)
    greenness = colours[..., 1] - colours[..., ::2].max(axis=2).astype(float) - GREEN / 2
    probabilities[..., 1] *= UNPAVED_ODDS if sheet.place in UNPAVED else PAVED_ODDS
    probabilities[..., 1] *= np.exp(-greenness.clip(0) / GREEN)
    allowed = bits[..., None] >> np.arange(CLASSES) & 1
    probabilities = _along_colours(_normalised(probabilities * allowed), colours) * allowed
    is_sure = (_normalised(probabilities).max(axis=2) > SURE) & colours.any(axis=2)
    bits[is_sure] = 1 << probabilities.argmax(axis=2)[is_sure]
    bits[is_missed | is_hidden] = labels.ANY
    bits[is_missed & (roof > SURE)] = labels.BUILDING
    return replace(sheet, picture=picture)


def _along_colours(probabilities: np.ndarray, colours: np.ndarray) -> np.ndarray:
    """Move the edges of probabilities (rows, columns, classes) to where the colour changes."""
    red, green, blue = colours.astype(int).transpose(2, 0, 1)
    axes = (green // (2 * COLOUR_STEP), (green - red) // 4 + 64, (green - blue) // COLOUR_STEP + 32)
    bins = np.ravel_multi_index(axes, (16, 128, 64))
    of_colour = _means(probabilities, np.unique(bins, return_inverse=True)[1].reshape(bins.shape))
    likelihood = (of_colour + 0.01) / (probabilities.mean(axis=(0, 1)) + 0.01) ** 0.7
    around = (probabilities + ndimage.gaussian_filter(probabilities, (5, 5, 0))) / 2
    superpixels = slic(colours, (SIDE // SUPERPIXEL) ** 2, compactness=8, max_num_iter=3)
    return _means(_normalised((around + 0.002) ** 0.7 * likelihood), superpixels)


def _means(values: np.ndarray, groups: np.ndarray) -> np.ndarray:
    """Give each cell the mean of its group, for values of (rows, columns, classes)."""
    sums = [np.bincount(groups.ravel(), plane.ravel()) for plane in values.transpose(2, 0, 1)]
    return (np.array(sums) / np.bincount(groups.ravel()).clip(1)).T[groups]


def _normalised(weights: np.ndarray) -> np.ndarray:
    return weights / (weights.sum(axis=2, keepdims=True) + 1e-12)
