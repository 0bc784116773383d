"""Buildings as objects: their `footprints`, their `changes` against a register, and their `use`."""
