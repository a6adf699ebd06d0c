"""All that the scorekeeper's screen shows of a game, as the board is turned there."""

from goldmines import Feature, Game

from ..json_text import Json
from ..model.table import Table
from ..views.fields import city_places_beside
from ..views.survey import survey
from ..views.view import view
from .facing import Facing
from .turns import Turn, moves_before_undo, turns_of


def position(table: Table, degrees: int) -> Json:
    game = table.game
    facing = Facing(game, degrees)
    turns = turns_of(game)
    return {
        "view": facing.view(view(table)),
        "survey": facing.survey(survey(table)),
        "turns": [_turn(turn, facing) for turn in turns],
        "placements": _placements(game, facing),
        "rotations": _other_rotations(game, turns, facing),
        "fields": _scored_fields(game, facing),
        "undo_leaves": moves_before_undo(game),
    }


def _turn(turn: Turn, facing: Facing) -> Json:
    cell = turn.moves[1].cell if len(turn.moves) > 1 else None
    return {
        "number": turn.number,
        "player": turn.player,
        "start": turn.start,
        "tile": turn.tile,
        "moves": [facing.move(move, cell) for move in turn.moves],
        "finished": turn.finished,
        "discarded": turn.discarded,
    }


def _placements(game: Game, facing: Facing) -> dict[str, list[str]]:
    """For each tile that can be drawn now, the moves that would lay it."""
    placements = {}
    for draw in game.legal_moves() if game.phase == "draw" else []:
        drawn = game.copy()
        drawn.play(draw)
        moves = drawn.legal_moves() if drawn.phase == "tile" else []
        placements[str(draw.tile)] = [facing.move(move) for move in moves]
    return placements


def _other_rotations(game: Game, turns: list[Turn], facing: Facing) -> list[str]:
    """Every way in which the tile just laid can lie on its cell, until it is scored."""
    if game.phase not in ("gold", "figure"):
        return []
    earlier = game.copy()
    for _ in turns[-1].moves[1:]:
        earlier.undo()
    cell = turns[-1].moves[1].cell
    return [facing.move(move) for move in earlier.legal_moves() if move.cell == cell]


def _scored_fields(game: Game, facing: Facing) -> list[Json]:
    """For each field of the final scoring, a place in every city that counted for it."""
    events = game.events if game.is_over else ()
    places = [event.spot for event in events if event.subject == "field" and event.spot]
    return [
        {
            "place": facing.place(*place),
            "cities": [
                facing.place(*city.spots[0])
                for city in _cities_beside(game, game.feature_at(*place))
                if city.complete
            ],
        }
        for place in dict.fromkeys(places)
    ]


def _cities_beside(game: Game, field: Feature) -> list[Feature]:
    places = city_places_beside(field, game.board)
    return list(dict.fromkeys(game.feature_at(*place) for place in places))
