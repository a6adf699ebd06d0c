"""`goldmines serve`, and the bare `goldmines`."""

import threading
import webbrowser
from contextlib import ExitStack, suppress
from typing import Annotated

import typer


def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on; 0.0.0.0 serves the network too.")
    ] = "127.0.0.1",
    port: Annotated[
        int | None, typer.Option(help="The port. Without it, the first free one from 8421.")
    ] = None,
    db: Annotated[
        str | None,
        typer.Option(
            metavar="URL", help="A SQLAlchemy URL. Without it, SQLite in your data folder."
        ),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
) -> None:
    """Serve the game, set up by hand."""
    start(host, port, db, open_browser=not no_browser)


def start(host: str, port: int | None, db: str | None, open_browser: bool) -> None:
    # Imported here, so that the other commands start without the web and database packages.
    from goldmines._server.errors import StartError
    from goldmines._server.listening import listen, network_urls, own_url
    from goldmines._server.running import create_server
    from goldmines._server.storage import default_url, open_database

    with ExitStack() as cleanup, suppress(KeyboardInterrupt):
        try:
            listener = cleanup.enter_context(listen(host, port))
            engine = open_database(default_url() if db is None else db)
        except StartError as error:
            typer.echo(f"goldmines: {error}", err=True)
            raise typer.Exit(1) from None
        cleanup.callback(engine.dispose)
        server = create_server(engine, listener)

        typer.echo(f"Play at {own_url(listener)}")
        for url in network_urls(listener):
            typer.echo(f"On your network: {url}")
        typer.echo(f"Games are kept in {engine.url}. Press Ctrl-C to stop.")
        if open_browser:
            # The socket already listens, so the browser's request waits until the server runs.
            threading.Thread(target=webbrowser.open, args=[own_url(listener)], daemon=True).start()
        server.run([listener])
