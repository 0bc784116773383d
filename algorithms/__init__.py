"""The Processing algorithms: the only code that knows QGIS. It imports nothing heavy until run."""
