"""The toolbox group Buildings: finding them, training on them, and their changes."""
