"""`goldmines serve`, and the bare `goldmines`."""

import threading
import webbrowser
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from enum import StrEnum
from typing import Annotated

import typer

from .endings import fail
from .output import say

Database = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        help="A SQLAlchemy URL, for SQLite or PostgreSQL. Without it, your data folder.",
    ),
]


class LogLevel(StrEnum):
    INFO = "info"
    WARNING = "warning"
    ERROR = "error"


def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on; 0.0.0.0 serves the network too.")
    ] = "127.0.0.1",
    port: Annotated[
        int | None, typer.Option(help="The port. Without it, the first free one from 8421.")
    ] = None,
    db: Database = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="The address at which a proxy serves it. Links carry it."),
    ] = None,
    limit: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME=NUMBER", help="Change a limit, as in chat-length=80. Repeatable."
        ),
    ] = None,
    log_level: Annotated[LogLevel, typer.Option(help="What to log.")] = LogLevel.INFO,
    members_only: Annotated[
        bool, typer.Option("--members-only", help="Serve only players whom the owner invited.")
    ] = False,
) -> None:
    """Serve the game, set up by hand."""
    start(host, port, db, not no_browser, public_url, limit or (), log_level, members_only)


def start(
    host: str,
    port: int | None = None,
    db: str | None = None,
    open_browser: bool = True,
    public_url: str | None = None,
    limit_settings: Sequence[str] = (),
    log_level: LogLevel = LogLevel.WARNING,
    members_only: bool = False,
) -> None:
    # Imported here, so that the other commands start without the web and database packages.
    from .._server.errors import StartError
    from .._server.limits import read_limits
    from .._server.listening import listen, reach_of
    from .._server.running import create_server, run
    from .._server.storage import default_url, open_database, shown_url

    with ExitStack() as cleanup, suppress(KeyboardInterrupt):
        try:
            limits = read_limits(limit_settings)
            listener = cleanup.enter_context(listen(host, port))
            reach = reach_of(listener, public_url, members_only)
            engine = open_database(default_url() if db is None else db)
        except StartError as error:
            fail(error)
        cleanup.callback(engine.dispose)
        server = create_server(engine, reach, limits)

        say(f"Play at {reach.own_url}")
        for url in reach.network_urls():
            say(f"On your network: {url}")
        if reach.public_url:
            say(f"Links lead to {reach.public_url}")
        if members_only:
            say("Only members can play. To invite them, get a key with: goldmines owner")
        say(f"Games are kept in {shown_url(engine)}. Press Ctrl-C to stop.")
        if open_browser:
            # The socket already listens, so the browser's request waits until the server runs.
            threading.Thread(target=webbrowser.open, args=[reach.own_url], daemon=True).start()
        run(server, listener, log_level)
