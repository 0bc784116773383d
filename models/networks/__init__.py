"""The program that trains networks in a child process.

It imports PyTorch, but neither QGIS nor GDAL nor anything outside this folder, so that any Python
with PyTorch can run it. The plugin itself imports only `task`, which says what to train.

A `segmenter` (`compact`, `adapted` or `fcn8s`) classifies every cell, and learns from `chips`.
`backbones` and `resnet` give a whole picture one class, and learn from `pictures`. All are trained
by `loop`, which may use the optimiser in `muon`, and are written by `export`.
"""
