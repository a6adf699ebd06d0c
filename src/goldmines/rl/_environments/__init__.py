"""One module for each interface, and the settings, episodes and rendering that they share."""
