"""The exact search of the last few tiles. `bots/_endings.py` is its face."""
