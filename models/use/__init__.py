"""The use of buildings: `learning` it, and its `prediction`.

Both get rows of features or pictures from the `subjects`, which are footprints or photos.
"""
