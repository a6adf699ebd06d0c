"""Web Push: telling a player of their turn when no tab is open."""
