"""Puts the service, the routes and their guards together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request, Response
from starlette.exceptions import HTTPException

from ..bot_seats import BotSeats
from ..errors import Refusal, refusal
from ..games import Games
from ..live import Watchers
from ..storage import Store
from .answers import refusal_answer
from .api import api_routes
from .files import file_routes
from .guard import Guard
from .page_api import page_routes
from .socket import socket_routes


def create_app(store: Store, *, loopback_only: bool = True) -> FastAPI:
    games = Games(store)

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        bot_seats = BotSeats(games)
        await bot_seats.resume()
        yield
        await bot_seats.stop()

    app = FastAPI(
        lifespan=lifespan,
        openapi_url=None,  # The pages that FastAPI builds on it load scripts from a CDN.
        redirect_slashes=False,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
        exception_handlers={Refusal: _refused, HTTPException: _no_route, Exception: _failed},
    )
    app.add_middleware(Guard, loopback_only=loopback_only)
    app.include_router(api_routes(games))
    app.include_router(socket_routes(games, Watchers(games)))
    app.include_router(page_routes(games))
    app.include_router(file_routes())
    return app


async def _refused(_request: Request, error: Refusal) -> Response:
    return refusal_answer(error)


async def _no_route(_request: Request, error: HTTPException) -> Response:
    code = "method_not_allowed" if error.status_code == 405 else "not_found"
    answer = refusal_answer(refusal(code))
    answer.headers.update(error.headers or {})
    return answer


async def _failed(_request: Request, _error: Exception) -> Response:
    return refusal_answer(refusal("internal"))
