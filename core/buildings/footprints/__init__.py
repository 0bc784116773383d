"""From a mask to building footprints: traced, joined across tiles, straightened and measured."""
