"""Following a game that is played elsewhere. The page keeps its moves, and nothing is kept here."""
