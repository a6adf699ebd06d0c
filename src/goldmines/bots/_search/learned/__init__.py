"""The network that corrects the evaluation for `master`, and what it is shown."""
