"""Computer players. Any object with `choose(game) -> Move` is one."""

from ._baseline import Baseline
from ._bot import Bot
from ._create import NAMES, create

__all__ = ["NAMES", "Baseline", "Bot", "create"]
