"""The `goldmines` command. Each subcommand has a file of its own."""

from typing import Annotated

import typer

from .. import __version__
from . import analyse, arena, bench, engine, owner, replay, review, self_play, serve, train
from .output import say
from .streams import watched_streams

app = typer.Typer(
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(serve.serve)
app.command(short_help="Make the key of a server's owner.")(owner.owner)
app.command()(replay.replay)
app.command(short_help="Say what each turn of a game cost.")(review.review)
app.command(short_help="Give the best turns in a position.")(analyse.analyse)
app.command()(arena.arena)
app.command(short_help="Play a bot over standard input and output.")(engine.engine)
app.command(short_help="Write bots' games as a training set.")(self_play.self_play)
app.command(short_help="Train the network of master on its own games.")(train.train)
app.command()(bench.bench)


@app.callback(invoke_without_command=True)
def play(
    context: typer.Context,
    lan: Annotated[bool, typer.Option("--lan", help="Serve your home network too.")] = False,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Carcassonne with The Gold Mines. With no command, opens a game in your browser."""
    if version:
        say(f"goldmines {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve.start("0.0.0.0" if lan else "127.0.0.1")
    elif lan:
        raise typer.BadParameter("it goes with no command; serve takes --host", param_hint="--lan")


def main() -> None:
    with watched_streams():
        app(prog_name="goldmines")
