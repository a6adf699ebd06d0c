"""The page's routes for passing a link on."""

import segno
from fastapi import APIRouter, Response
from pydantic import Field

from ...listening import Reach
from ..answers import json_answer
from ..bodies import Body
from ..services import Services


class LinkBody(Body):
    link: str = Field(pattern=r"^[!-~]{1,500}$")


def sharing_routes(services: Services, reach: Reach) -> APIRouter:
    router = APIRouter(prefix="/page")

    @router.get("/server")
    async def about_the_server() -> Response:
        """The address is looked up each time, since a laptop changes networks."""
        address = reach.public_url or next(iter(reach.network_urls()), None)
        return json_answer(
            {
                "address": address,
                "is_public": reach.public_url is not None,
                "members_only": reach.members_only,
                "name_length": services.limits.name_length,
                "chat_length": services.limits.chat_length,
            }
        )

    @router.post("/qr")
    async def qr_code(body: LinkBody) -> Response:
        """The link comes in the body, since a private one must stay out of any proxy's log."""
        # Trying all eight masks takes five times as long, and any of them scans.
        code = segno.make_qr(body.link, error="m", mask=2)
        return json_answer(["".join(map(str, row)) for row in code.matrix])

    return router
