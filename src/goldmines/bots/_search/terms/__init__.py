"""What the bots know of each expansion, beyond its moves and its points."""
