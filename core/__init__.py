"""The numeric core, which runs without QGIS.

Its folders are layers: each imports only from those below it in docs/design.md. Beside them lie
the few things that all share: errors, the legend of a map, and the reading of typed text, typed
numbers and stored JSON.
"""
