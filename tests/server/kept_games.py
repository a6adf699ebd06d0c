"""Games as the scorekeeper holds them."""

import json
from typing import Any

import httpx

from goldmines import Game
from tests.server.running import Client

Json = dict[str, Any]


def kept(moves: list[str] | str = "", players: int = 2, ended: bool = False, **rules: Any) -> Json:
    """Moves may come as one text, with semicolons between them."""
    if isinstance(moves, str):
        moves = [move.strip() for move in moves.split(";") if move.strip()]
    seats = [{"name": None, "colour": colour} for colour in range(players)]
    setup = {"seats": seats, "expansions": ["gold"], "farmers": True, "tiny_city": 4, **rules}
    return {"setup": setup, "moves": moves, "ended": ended}


def ask(server: Client, route: str, body: Json) -> httpx.Response:
    return server.http.post(f"/page/scorekeeper/{route}", content=json.dumps(body))


def position(server: Client, game: Json, **more: Any) -> Any:
    return ask(server, "position", {"game": game, **more}).raise_for_status().json()


def texts_of(game: Game) -> list[str]:
    return [str(move) for move in game.moves]


def at_a_real_table(record: Json) -> Game:
    """A reference game with manual draw, and with picks of gold that reach its recorded totals."""
    game = Game(record["players"], expansions=record["expansions"], manual_draw=True)
    turns, dice = iter(record["turns"]), iter(record.get("dice", ()))
    for tile in record["deck"]:
        game.play(f"draw {tile}")
        if game.phase == "tile":
            turn = next(turns)
            for move in turn["moves"]:
                game.play(move)
                if game.phase == "roll":
                    game.play(f"roll {next(dice)}")
            game = next(_sharings(game, turn["gold"]))
    return game


def _sharings(game: Game, gold: list[int]) -> Any:
    if game.phase != "take":
        if list(game.gold) == gold:
            yield game
        return
    for take in game.legal_moves():
        picked = game.copy()
        picked.play(take)
        yield from _sharings(picked, gold)
