"""From the evaluator's numbers to things that a player can be told.

The `itemised` estimates before and after a turn give the `turn_effects`, and `gambles` their mean
over a roll. Each has `facts` behind it, mostly from a `feature_change`. Those in which two turns
differ most are the `reasons`.
"""
