"""What anyone who knows a game's id may see. The order of the deck is never part of it."""

import json
from dataclasses import asdict

from goldmines import Event, Game, gold_points

from .guide import next_step
from .history import before_last_decision
from .table import Seat, Table

Json = dict[str, object]


def view_text(table: Table) -> str:
    return json.dumps(view(table), separators=(",", ":"))


def view(table: Table) -> Json:
    game = table.game
    return {
        "version": table.version,
        "phase": game.phase,
        "to_move": game.to_move,
        "tile": game.tile,
        "legal_moves": [str(move) for move in game.legal_moves()],
        "moves": [str(move) for move in game.moves],
        "scores": game.scores,
        "gold": game.gold,
        "is_over": game.is_over,
        "page": _for_the_page(table),
    }


def summary(table: Table) -> Json:
    """A game as one line of a list."""
    game = table.game
    return {
        "id": table.id,
        "seats": [seat_json(seat) for seat in table.seats],
        "rules": _rules(game),
        "scores": game.scores,
        "winners": game.winners,
        "is_over": game.is_over,
        "tiles_left": sum(game.remaining.values()),
    }


def seat_json(seat: Seat) -> Json:
    return {"name": seat.name, "bot": seat.bot, "colour": seat.colour}


def _for_the_page(table: Table) -> Json:
    game, options = table.game, table.options
    undone = before_last_decision(table)
    step = next_step(table)
    return {
        **summary(table),
        "options": asdict(options),
        "turn": game.turn,
        "turn_player": game.turn_player,
        "undo_seat": None if undone is None else undone.to_move,
        "lesson": step and {"move": step[0], "tip": step[1]},
        "board": [[*cell, tile, rotation] for cell, (tile, rotation) in game.board.items()],
        "board_gold": [[*cell, nuggets] for cell, nuggets in game.board_gold.items()],
        "figures": [[f.kind, f.player, f.cell, f.spot] for f in game.figures],
        "reserve": dict(game.reserve),
        "goods": dict(game.goods),
        "gold_worth": [gold_points(nuggets) for nuggets in game.gold],
        "breakdown": dict(game.breakdown),
        "projected": game.projected_scores if options.show_projected else None,
        "remaining": dict(game.remaining) if options.show_remaining else None,
        "discarded": game.discarded,
        "events": [_event(event) for event in game.events],
    }


def _rules(game: Game) -> Json:
    return {"expansions": game.expansions, "farmers": game.farmers, "tiny_city": game.tiny_city}


def _event(event: Event) -> list[object]:
    """A list, not an object: a game has hundreds of events, and every view carries them all."""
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
    ]
