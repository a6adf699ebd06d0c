"""From the evaluator's numbers to things that a player can be told.

The `itemised` estimates before and after a turn give the `turn_effects`, and `gambles` their mean
over a roll. Each has `facts` behind it, mostly from a `feature_change`. The boards that two turns
leave give `contrasts`. The weightiest of both are the `reasons`, which `english` puts into words.
"""
