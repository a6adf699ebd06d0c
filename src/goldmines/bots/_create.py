"""Makes a bot from its name."""

import importlib
import inspect
from numbers import Real
from typing import Any

from .._cores import usable_cores
from .._library.checking import checked_integer, checked_seed
from .._library.errors import brief
from ._bot import Bot, BuiltInBot
from ._easy import EasyBot
from ._names import COMMAND_PREFIX, name_and_arguments
from ._random import RandomBot
from ._thinking import STYLES, MasterBot, ThinkingBot

_SIMPLE: dict[str, type[BuiltInBot]] = {"random": RandomBot, "easy": EasyBot}
NAMES = (*_SIMPLE, *STYLES, "master")
TAKING_TIME = ("expert", "master")
"""Those that think for as long as they may."""
OPTIONS = ("seed", "seconds", "simulations", "threads")
"""The keywords of `create`, which a name's arguments and a request may give too."""
_MAX_THREADS = 1024
_MAX_SECONDS = 24 * 60 * 60


def create(
    name: str,
    *,
    seed: int | None = None,
    seconds: float | None = None,
    simulations: int | None = None,
    threads: int | None = None,
) -> Bot:
    """One of `NAMES`, a class of your own as `package.module:Class`, or a program as `cmd:…`.

    Keyword arguments may follow a name, as in `mybot:Net(depth=2)`, and win over the options.

    `seconds` or `simulations` is the budget for one whole turn, which only `expert` and `master`
    need. With seconds alone `master` thinks on every core, or on so many `threads`.
    Your own class is handed those of the first three options that are set and that it takes.
    """
    if not isinstance(name, str):
        raise TypeError(f"a bot's name is text, not {brief(name)}")
    name, arguments = name_and_arguments(name)
    if name in NAMES and arguments:
        if unknown := arguments.keys() - OPTIONS:
            raise ValueError(f"{name} takes {', '.join(OPTIONS)}, and no {min(unknown)}")
        if "seconds" not in arguments and "simulations" not in arguments:
            arguments |= {"seconds": seconds, "simulations": simulations}
        return create(name, **{"seed": seed, "threads": threads, **arguments})
    check_budget(seconds, simulations)
    fixed_seed = checked_seed(seed)
    if threads is not None:
        threads = checked_integer("threads", threads, 1, _MAX_THREADS)
    if name == "master":
        return MasterBot(fixed_seed, seconds, simulations, threads or usable_cores())
    if name in _SIMPLE:
        return _SIMPLE[name](fixed_seed)
    if name in STYLES:
        return ThinkingBot(STYLES[name], fixed_seed, seconds, simulations)
    if ":" not in name:
        raise ValueError(
            f"unknown bot {brief(name)}: there are {', '.join(NAMES)}, or name your own as"
            " package.module:Class"
        )
    if name.startswith(COMMAND_PREFIX):
        from ._outside.bot import OutsideBot  # Not at the top: the site can start no program.

        budget = {
            "seconds": seconds and float(seconds),
            "simulations": simulations and int(simulations),
        }
        given = {"seed": fixed_seed, **budget, "threads": threads}
        return OutsideBot(name.removeprefix(COMMAND_PREFIX), given)
    return _load(name, {"seed": seed, "seconds": seconds, "simulations": simulations}, arguments)


def check_budget(seconds: object, simulations: object) -> None:
    if seconds is not None:
        if isinstance(seconds, bool) or not isinstance(seconds, Real):
            raise TypeError(f"seconds must be a number, not {brief(seconds)}")
        if seconds <= 0 or not seconds <= _MAX_SECONDS:
            raise ValueError(f"seconds must be above 0 and at most a day, not {brief(seconds)}")
    if simulations is not None:
        checked_integer("simulations", simulations, 1, 2**31 - 1)


def _load(name: str, options: dict[str, Any], arguments: dict[str, Any]) -> Bot:
    module_name, _, class_name = name.partition(":")
    try:
        bot_class = getattr(importlib.import_module(module_name), class_name)
        takes = inspect.signature(bot_class).parameters
    except (ImportError, AttributeError, TypeError, ValueError) as error:
        raise ValueError(f"cannot load the bot {brief(name)}: {error}") from error
    takes_any = any(parameter.kind is parameter.VAR_KEYWORD for parameter in takes.values())
    given = {key: value for key, value in options.items() if value is not None}
    taken = {key: value for key, value in given.items() if takes_any or key in takes}
    if not takes_any and (unknown := arguments.keys() - takes):
        raise ValueError(f"{name} takes no argument {min(unknown)}")
    bot = bot_class(**taken | arguments)
    if not isinstance(bot, Bot):
        raise ValueError(f"{brief(name)} is no bot: it has no method choose(game)")
    return bot
