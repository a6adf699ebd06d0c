"""Puts the service, the routes and their guards together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import Depends, FastAPI

from goldmines import __version__
from goldmines._library.records import MAX_RECORD_BYTES
from goldmines._tables.backup import MAX_ENTRY_BYTES

from ..limits import Limits
from ..listening import Reach
from ..storage import Store
from .failures import HANDLERS
from .guard import Guard
from .members import check_member
from .private.backup import backup_routes
from .private.coach import coach_routes
from .private.editor import editor_routes
from .private.events import event_page_routes
from .private.files import file_routes
from .private.games import game_routes
from .private.lobby import lobby_routes
from .private.owner import owner_routes
from .private.players import own_routes
from .private.push import push_routes
from .private.scorekeeper import MAX_BYTES, scorekeeper_routes
from .private.sharing import sharing_routes
from .private.social import social_routes
from .private.study import MAX_LINE_BYTES, study_routes
from .private.teaching import teaching_routes
from .public.events import event_routes
from .public.players import player_routes
from .public.reference import INTRODUCTION, reference_routes
from .public.routes import api_routes
from .public.socket import socket_routes
from .services import Services


def create_app(store: Store, reach: Reach, limits: Limits) -> FastAPI:
    services = Services(store, limits, reach)

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        async with services.running():
            yield

    app = FastAPI(
        title="goldmines HTTP API",
        version=__version__,
        description=INTRODUCTION,
        lifespan=lifespan,
        dependencies=[Depends(check_member)] if reach.members_only else [],
        docs_url=None,  # FastAPI's own pages load scripts from a CDN.
        redoc_url=None,
        redirect_slashes=False,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
        exception_handlers=HANDLERS,
    )
    body_bytes = {
        "/page/records": MAX_RECORD_BYTES,
        "/page/studies": MAX_RECORD_BYTES,
        "/page/backup/": MAX_ENTRY_BYTES,
        "/page/scorekeeper/": MAX_BYTES,
        "/page/positions/": MAX_LINE_BYTES,
    }
    app.add_middleware(
        Guard,
        reach=reach,
        requests=services.requests,
        body_bytes=body_bytes | {"": limits.body_bytes},
    )
    app.state.store = store
    app.include_router(api_routes(services))
    app.include_router(player_routes(services))
    app.include_router(event_routes(services))
    for unlisted in (
        social_routes(services),
        socket_routes(services),
        game_routes(services),
        lobby_routes(services),
        coach_routes(services),
        sharing_routes(services, reach),
        push_routes(services),
        scorekeeper_routes(services),
        backup_routes(services),
        own_routes(services),
        owner_routes(services),
        event_page_routes(services),
        study_routes(services),
        editor_routes(),
        teaching_routes(),
        reference_routes(app),
        file_routes(),
    ):
        app.include_router(unlisted, include_in_schema=False)
    return app
