"""The public HTTP routes. Their docstrings are the reference that the server shows at /docs."""

from fastapi import APIRouter, Request, Response

from goldmines._tables.changes import moves, seats
from goldmines._tables.model.tokens import new_token
from goldmines._tables.views.records import record_of
from goldmines._tables.views.social import own_next_tile

from ..answers import json_answer
from ..bodies import GameBody, JoinBody, MoveBody
from ..offers import OFFER_ERRORS, table_asked_for
from ..services import Services
from ..tokens import PlayerOrGuest, PlayerToken, Token
from . import shapes
from .shapes import BODY_ERRORS, documented

_SEAT_ERRORS = ("token_missing", "token_unknown", "not_started", "game_over")


def api_routes(services: Services) -> APIRouter:
    router = APIRouter()

    @router.post(
        "/api/games",
        **documented(shapes.Created, 201, *BODY_ERRORS, *OFFER_ERRORS, "too_many_games"),
    )
    async def create_a_game(body: GameBody, given: PlayerToken, request: Request) -> Response:
        """The tokens are told only this once. People watch or join at `/#/game/{id}`.

        With `rated`, `listed` or `challenge` it needs a player's token. The one person's seat is
        then that player's, and other people take open seats.
        """
        seated = await table_asked_for(services, body, given, by_page=False)
        more = {"first": seated.first} if "first" in body.model_fields_set else {}
        return await services.store_new(request, seated, **more)

    @router.get("/api/games/{id}", **documented(shapes.View, 200, "game_not_found"))
    async def look_at_a_game(id: str) -> Response:
        """It needs no token: whoever knows the id may watch."""
        return services.view_answer(await services.games.get(id))

    @router.post(
        "/api/games/{id}/seats",
        **documented(
            shapes.Joined,
            201,
            *BODY_ERRORS,
            "game_not_found",
            "no_open_seat",
            "colour_taken",
            "seat_kept",
            "rating_not_agreed",
            "player_missing",
            "player_unknown",
        ),
    )
    async def take_a_seat(
        id: str, body: JoinBody, player: PlayerOrGuest, given: PlayerToken
    ) -> Response:
        """Takes the first open seat. The token is told only this once.

        With a player's token the seat is that player's, under their name, and has no other token.
        """
        if player:
            table = await services.games.change(
                id,
                lambda t: seats.seat_player(
                    t, player.id, player.name, body.colour, rated=body.rated
                ),
            )
            seat = [each.player for each in table.seats].index(player.id)
            return json_answer({"seat": seat, "token": given}, 201)
        token = new_token()
        services.check_names(body.name)
        table = await services.games.change(
            id, lambda t: seats.sit_down(t, token, body.name, body.colour)
        )
        return json_answer({"seat": table.seat_of(token), "token": token}, 201)

    @router.post(
        "/api/games/{id}/moves",
        **documented(
            shapes.View,
            200,
            *BODY_ERRORS,
            *("game_not_found", *_SEAT_ERRORS, "not_your_move", "bot_has_seat", "stale_version"),
        ),
    )
    async def make_a_move(id: str, body: MoveBody, token: Token) -> Response:
        """Answers once the move is stored. Sending it again cannot play it twice.

        An illegal move gets a 422 whose code names the rule that it breaks.
        """
        table = await services.games.change(
            id, lambda table: moves.play(table, table.seat_of(token), body.move, body.version)
        )
        return services.view_answer(table)

    @router.post(
        "/api/games/{id}/resignation",
        **documented(shapes.View, 200, "game_not_found", *_SEAT_ERRORS),
    )
    async def resign(id: str, token: Token) -> Response:
        """If others play on, a bot plays the seat, which can no longer win."""
        table = await services.games.change(
            id, lambda table: seats.resign(table, table.seat_of(token))
        )
        return services.view_answer(table)

    @router.get(
        "/api/games/{id}/next-tile",
        **documented(
            shapes.NextTile,
            200,
            "game_not_found",
            "token_missing",
            "token_unknown",
            "next_tile_off",
        ),
    )
    async def see_your_next_tile(id: str, token: Token) -> Response:
        """In a game with `next_tile`. Nobody else is told."""
        return json_answer(own_next_tile(await services.games.get(id), token))

    @router.get("/api/games/{id}/record", **documented(shapes.Record, 200, "game_not_found"))
    async def get_the_record(id: str) -> Response:
        """What `goldmines.load` reads. While the game is in play it hides the deck's order."""
        return json_answer(record_of(await services.games.get(id)))

    @router.get("/health", **documented(shapes.Health, 200))
    async def check_the_health() -> Response:
        """A 200 while the database answers and stores what it is given, and otherwise a 503."""
        await services.games.check_health()
        sockets = sum(len(services.watchers.of(game)) for game in services.watchers.games())
        return json_answer(
            {"status": "ok", "games_in_memory": len(services.games.cache), "sockets": sockets}
        )

    return router
