"""The toolbox group Building use: matching photos, learning and predicting."""
