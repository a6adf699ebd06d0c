"""The page's routes for notifications that need no open tab."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import Field

from goldmines._tables.errors import refusal

from ...push import subscriptions
from ...push.delivery import Subscription, is_known_service, is_public_key
from ...push.messages import LANGUAGES
from ..answers import json_answer
from ..bodies import Body
from ..rate_limiter import RateLimiter
from ..services import Services

MOST_TOKENS = 150


class BrowserBody(Body):
    endpoint: str = Field(pattern=r"^[!-~]+$", max_length=2000)
    auth: str = Field(pattern=r"^[A-Za-z0-9_-]{22}$")


class SubscriptionBody(BrowserBody):
    p256dh: str = Field(pattern=r"^B[A-Za-z0-9_-]{86}$")
    language: str = Field(pattern=f"^({'|'.join(LANGUAGES)})$")
    tokens: list[Annotated[str, Field(max_length=80)]] = Field(max_length=MOST_TOKENS)
    """Of the seats and the players that the browser holds."""


def push_routes(services: Services) -> APIRouter:
    router = APIRouter(prefix="/page/push")
    limits = services.limits
    rate = RateLimiter("too_many_requests", limits.game_burst, limits.games_per_hour / 3600)

    @router.get("/key")
    async def key() -> Response:
        return json_answer({"key": await services.notifier.public_key()})

    @router.put("/subscription")
    async def subscribe(body: SubscriptionBody, request: Request) -> Response:
        rate.spend(request.scope)
        if not is_known_service(body.endpoint):
            raise refusal("unknown_push_service")
        if not await asyncio.to_thread(is_public_key, body.p256dh):
            raise refusal("bad_request", field="p256dh", reason="should be a point of P-256")
        wanted = Subscription(body.endpoint, body.p256dh, body.auth, body.language)
        await services.store.write(subscriptions.subscribe, wanted, body.tokens)
        return json_answer({})

    @router.delete("/subscription")
    async def unsubscribe(body: BrowserBody) -> Response:
        await services.store.write(subscriptions.unsubscribe, body.endpoint, body.auth)
        return json_answer({})

    return router
