"""`goldmines owner`."""

from .endings import fail
from .output import say
from .serve import Database


def owner(db: Database = None) -> None:
    """Make the key with which a server's owner invites members, and looks after the club.

    Any earlier key stops working. The server may be running.
    """
    # Imported here, so that the other commands start without the database packages.
    import asyncio

    from .._server.club.owner import new_owner_key
    from .._server.errors import StartError
    from .._server.storage import Store, default_url, open_database, shown_url
    from .._tables.errors import Refusal

    try:
        engine = open_database(default_url() if db is None else db)
    except StartError as error:
        fail(error)
    try:
        key = asyncio.run(Store(engine).write(new_owner_key))
    except Refusal as error:
        fail(error)
    finally:
        engine.dispose()
    say(f"The owner's key for {shown_url(engine)} is:")
    say(key)
    say("It is shown only now. Enter it on the server's page, under Club, then Server owner.")
