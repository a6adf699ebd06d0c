"""The shapes of a tile's cities, river, roads and fields. `plan` puts them together."""
