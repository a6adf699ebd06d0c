"""One module of rules for each expansion. `turn`, `choices` and `scoring` call them."""
