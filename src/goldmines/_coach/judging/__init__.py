"""Numbers from the bots' search: the best turn, its gain, and chances to win or to finish."""
