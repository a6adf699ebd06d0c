"""What anyone who knows a game's id may see. The order of the deck is never part of it."""

from collections.abc import Mapping

from goldmines import Event, Game, Move
from goldmines._library import showing

from ..json_text import Json
from ..model.guide import next_step
from ..model.table import Table, flat, rules_of
from .features import features_on_offer, has_aids
from .moves import offered
from .social import social_details, social_summary


def view(table: Table) -> Json:
    shown = view_without_events(table)
    shown["page"]["events"] = [event_json(event, table.game) for event in table.game.events]
    return shown


def view_without_events(table: Table) -> Json:
    game, is_over, remaining = table.game, table.is_over, table.game.remaining
    legal_moves = game.legal_moves() if table.is_in_play else []
    position = _position(table, remaining, legal_moves)
    return {
        "version": table.version,
        "phase": game.phase,
        "to_move": game.to_move,
        "tile": game.tile,
        "legal_moves": [choice["move"] for choice in position["choices"]],
        "moves": game._move_texts,
        "scores": game.scores,
        "gold": game.gold,
        "is_over": is_over,
        "winners": game.winners,
        "open_seats": table.open_seats,
        "clock": table.clock and flat(table.clock),
        "page": _summary(table, remaining) | social_details(table) | position,
    }


def summary(table: Table) -> Json:
    """A game as one line of a list."""
    return _summary(table, table.game.remaining)


def event_json(event: Event, game: Game) -> list[object]:
    """A list, not an object: a game has hundreds of events, and every view carries them all.

    A scoring ends with the segments of its feature, which the page lights as it tells of it.
    """
    return [
        event.kind,
        event.turn,
        event.player,
        event.subject,
        event.cells,
        event.spot,
        event.points,
        [[term.name, term.count, term.each] for term in event.terms],
        event.final,
        _scored_segments(event, game),
    ]


def _scored_segments(event: Event, game: Game) -> tuple[object, ...]:
    """None for what may change later: a road to a lake, or a feature that a message scored."""
    if event.kind != "score" or event.subject in ("fairy", "message") or not event.spot:
        return ()
    if event.subject == "road" and not game.ferries.keys().isdisjoint(event.cells):
        return ()
    return game.feature_at(*event.spot).spots


def _summary(table: Table, remaining: Mapping[str, int]) -> Json:
    game = table.game
    return {
        "id": table.id,
        **social_summary(table),
        "rules": rules_of(game),
        "scores": game.scores,
        "winners": game.winners,
        "is_over": table.is_over,
        "tiles_left": sum(remaining.values()),
        "ending": game.ending,
        "date": game.tags.get("date"),
        "phase": game.phase,
        "turn": game.turn,
        "move_count": game._move_count,
        "aids": has_aids(table),
    }


def _position(table: Table, remaining: Mapping[str, int], legal_moves: list[Move]) -> Json:
    game, options, board = table.game, table.options, table.game.board
    offers = has_aids(table) and not table.bot_to_move
    step = next_step(table)
    choices = [offered(move, game) for move in legal_moves]
    return {
        "turn_player": game.turn_player,
        "choices": choices,
        "lesson": step and {"move": step[0], "tip": step[1]},
        "board": [[*cell, tile, rotation] for cell, (tile, rotation) in board.items()],
        "figures": [[f.kind, f.player, f.cell, f.spot] for f in game.figures],
        "pieces": showing.pieces(game),
        "marks": showing.marks(game),
        "extras": showing.extras(game),
        "holdings": showing.holdings(game),
        "reserve": dict(game.reserve),
        "breakdown": dict(game.breakdown),
        "projected": game.projected_scores if options.show_projected else None,
        "remaining": dict(remaining) if options.show_remaining else None,
        "discarded": game.discarded,
        "dead_cells": game._dead_cells() if options.show_remaining and not table.is_over else [],
        "on_offer": features_on_offer(choices, game, board) if offers else [],
    }
