"""Web Push: telling a player of their turn, or of a challenge, when no tab is open."""
