"""The toolbox group Imagery: indices, textures, segments and satellite products."""
