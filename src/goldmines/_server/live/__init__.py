"""The games in play: the one authority on them, their bots, and the sockets that watch."""
