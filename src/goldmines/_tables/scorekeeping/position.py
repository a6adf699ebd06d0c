"""All that the scorekeeper's screen shows of a game, as the board is turned there."""

from goldmines import Feature, Game, Move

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
    is_draft = bool(turns) and turns[-1].is_draft and not game.is_over
    return {
        "view": facing.view(view(table)),
        "survey": facing.survey(survey(table)),
        "turns": [_turn(turn, facing) for turn in turns],
        "placements": _placements(game, facing),
        "is_chance": game.is_chance,
        "is_draft": is_draft,
        "rotations": _other_rotations(game, turns[-1], facing) if is_draft else [],
        "fields": _scored_fields(game, facing),
        "undo_leaves": moves_before_undo(game),
    }


def _turn(turn: Turn, facing: Facing) -> Json:
    cell = turn.placement.cell if turn.placement else None
    return {
        "number": turn.number,
        "player": turn.player,
        "start": turn.start,
        "tile": turn.tile,
        "moves": [str(facing.move(move, cell)) for move in turn.moves],
        "phases": [step.phase for step in turn.steps],
        "finished": turn.finished,
        "discarded": turn.discarded,
    }


def _placement(move: Move, facing: Facing) -> Json:
    seen = facing.move(move)
    return {"move": str(seen), "cell": seen.cell, "rotation": seen.rotation}


def _placements(game: Game, facing: Facing) -> dict[str, list[Json]]:
    """For each tile that can be drawn now, the moves that would lay it."""
    placements = {}
    for draw in game.legal_moves():
        if draw.tile:
            drawn = game.copy()
            drawn.play(draw)
            moves = [] if drawn._is_between_turns else drawn.legal_moves()
            placements[draw.tile] = [_placement(move, facing) for move in moves]
    return placements


def _other_rotations(game: Game, turn: Turn, facing: Facing) -> list[Json]:
    """Every way in which the tile of a draft can lie on its cell."""
    if not (laid := turn.placement):
        return []
    moves = game._at(turn.start + turn.moves.index(laid)).legal_moves()
    return [_placement(move, facing) for move in moves if move.cell == laid.cell]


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
