"""The program that trains networks in a child process.

It imports PyTorch, but neither QGIS nor GDAL nor anything outside this folder, so that any Python
with PyTorch can run it. The plugin itself imports only `task`.
"""
