"""Puts the service, the routes and their guards together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request, Response
from starlette.exceptions import HTTPException

from goldmines._tables.errors import Refusal, refusal

from ..limits import Limits
from ..listening import Reach
from ..storage import Store
from .answers import refusal_answer
from .guard import Guard
from .private.coach import coach_routes
from .private.company import company_routes
from .private.files import file_routes
from .private.games import game_routes
from .private.scorekeeper import scorekeeper_routes
from .private.sharing import sharing_routes
from .public.reference import reference_routes
from .public.routes import api_routes
from .public.socket import socket_routes
from .services import Services


def create_app(store: Store, reach: Reach, limits: Limits) -> FastAPI:
    services = Services(store, limits)

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        async with services.running():
            yield

    app = FastAPI(
        lifespan=lifespan,
        openapi_url=None,  # The pages that FastAPI builds on it load scripts from a CDN.
        redirect_slashes=False,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
        exception_handlers={Refusal: _refused, HTTPException: _no_route, Exception: _failed},
    )
    app.add_middleware(Guard, reach=reach, requests=services.requests)
    api = api_routes(services)
    app.include_router(api)
    app.include_router(socket_routes(services))
    app.include_router(game_routes(services))
    app.include_router(company_routes(services))
    app.include_router(coach_routes(services))
    app.include_router(sharing_routes(services, reach))
    app.include_router(scorekeeper_routes(services))
    app.include_router(reference_routes(api))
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
