"""Processing: the only code that knows QGIS. It offers each function of `api` as an algorithm.

`provider` lists them, and `algorithm` runs one. `definitions` and `kinds` build its dialog.
`values` and `layers` turn what QGIS gives into the function's arguments, and `outputs`, `sinks` and
`styles` hand its results back. The rest is what only a plugin needs: options, messages, the
modeler's workflows, and installing packages.
"""
