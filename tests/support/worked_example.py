"""The worked example of a published paper.

It is "Good practices for estimating area and assessing accuracy of land change".
"""

import numpy as np

COUNTS = np.array([[66, 0, 5, 4], [0, 55, 8, 12], [1, 0, 153, 11], [2, 1, 9, 313]])
CELLS = np.array([200_000, 150_000, 3_200_000, 6_450_000])
HECTARES = [[21_158, 11_686, 285_770, 581_386], [6158, 3756, 15_510, 16_282]]
