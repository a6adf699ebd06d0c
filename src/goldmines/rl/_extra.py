"""Importing this says what to install, if the extra is missing."""

from importlib.util import find_spec

ADVICE = 'the extra "rl": pip install ".[rl]" in a clone'

for _name in ("numpy", "gymnasium", "pettingzoo"):
    if find_spec(_name) is None:
        raise ModuleNotFoundError(f"goldmines.rl needs {_name}, from {ADVICE}", name=_name)
