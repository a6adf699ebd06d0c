"""What a score sheet shows of an expansion's own pieces: one module for each that has any."""

from . import crops, dragon, ferries, flier, gold, mage, messengers, robbers, traders

DEEDS = {
    kind: deeds
    for expansion in (gold, traders, flier, ferries, mage, robbers, messengers, crops, dragon)
    for kind, deeds in expansion.DEEDS.items()
}
"""For a kind of event, what turns a run of them into who did what."""
SINGULARS = gold.SINGULARS | messengers.SINGULARS
"""Of the terms of a sum that count things."""
HOLDINGS = gold.HOLDINGS
"""For an expansion, the heading of a row under the totals, and how to read its numbers."""
