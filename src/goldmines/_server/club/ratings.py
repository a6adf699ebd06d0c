"""Players' ratings, and how a rated game moves them.

The model is OpenSkill's Plackett-Luce, with its usual proportions on a scale like that of chess.
"""

import time
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from typing import Any

import sqlalchemy as sa
from openskill.models import PlackettLuce

from goldmines import Game
from goldmines._tables.json_text import Json
from goldmines._tables.model.table import Table

from ..storage import insert_if_new
from ..storage.schema import players, rated_seats, ratings, seeks

PROVISIONAL_GAMES = 5
RATED_PLAYERS = sa.select(players.c.id, players.c.name, ratings).outerjoin_from(players, ratings)
"""Each player's id and name, with the columns that `Rating.in_row` reads."""

_MODEL = PlackettLuce(mu=1500, sigma=250, beta=125, tau=2.5)


@dataclass(frozen=True, slots=True)
class Rating:
    mu: float = _MODEL.mu
    """The estimate of the player's strength, which is what they are shown."""
    sigma: float = _MODEL.sigma
    """How unsure that is. The more, the further one game moves it."""
    games: int = 0
    wins: int = 0

    @classmethod
    def in_row(cls, row: sa.Row[Any]) -> "Rating":
        return cls() if row.mu is None else cls(row.mu, row.sigma, row.games, row.wins)

    def as_json(self) -> Json:
        provisional = self.games < PROVISIONAL_GAMES
        return {"rating": round(self.mu), "games": self.games, "provisional": provisional}


def ratings_of(connection: sa.Connection, player_ids: Iterable[str]) -> dict[str, Rating]:
    """By id. Whoever has played no rated game has a newcomer's."""
    found = dict.fromkeys(player_ids, Rating())
    rows = connection.execute(ratings.select().where(ratings.c.player_id.in_(found)))
    return found | {row.player_id: Rating.in_row(row) for row in rows}


def rating_of(connection: sa.Connection, player_id: str) -> Rating:
    return ratings_of(connection, [player_id])[player_id]


def places_in(game: Game) -> list[int]:
    """From 1, and shared in a tie. Those who forfeited share the last, whatever a bot scored."""
    marks = [
        (1, 0) if seat in game.forfeits else (0, -score) for seat, score in enumerate(game.scores)
    ]
    return [1 + sum(other < mark for other in marks) for mark in marks]


def count_result(connection: sa.Connection, table: Table) -> None:
    """For the transaction that ends the game. A deleted player counts as a newcomer."""
    if not table.options.rated:
        return
    held = ratings_of(connection, _locked(connection, [seat.player for seat in table.seats]))
    before = [held.get(seat.player or "", Rating()) for seat in table.seats]
    places = places_in(table.game)
    teams = [[_MODEL.rating(old.mu, old.sigma)] for old in before]
    rated = _MODEL.rate(teams, ranks=[float(place) for place in places])
    about_game = {"game_id": table.id, "ended_at": time.time(), "is_public": table.options.listed}
    for seat, (old, (new,)) in enumerate(zip(before, rated, strict=True)):
        row = about_game | {
            "seat": seat,
            "place": places[seat],
            "score": table.game.scores[seat],
            "forfeit": table.game.forfeits.get(seat),
        }
        if (player_id := table.seats[seat].player) and player_id in held:
            has_won = table.game.winners == (seat,)
            _store(
                connection, player_id, Rating(new.mu, new.sigma, old.games + 1, old.wins + has_won)
            )
            row |= {"player_id": player_id, "number": old.games + 1}
            row |= {"rating": round(new.mu), "change": round(new.mu) - round(old.mu)}
        connection.execute(rated_seats.insert(), row)


def _locked(connection: sa.Connection, player_ids: list[str | None]) -> list[str]:
    """Those who still exist. Two games of one player then end one after the other."""
    existing = players.c.id.in_(player_ids), players.c.name.is_not(None)
    query = sa.select(players.c.id).where(*existing).order_by(players.c.id)
    return list(connection.scalars(query.with_for_update(key_share=True)))


def _store(connection: sa.Connection, player_id: str, rating: Rating) -> None:
    if not insert_if_new(connection, ratings, {"player_id": player_id, **asdict(rating)}):
        connection.execute(ratings.update().where(ratings.c.player_id == player_id), asdict(rating))


def export_player(connection: sa.Connection, player_id: str) -> Json:
    own = rated_seats.select().where(rated_seats.c.player_id == player_id)
    results = [row._asdict() for row in connection.execute(own.order_by(rated_seats.c.number))]
    return asdict(rating_of(connection, player_id)) | {"results": results}


def erase_player(connection: sa.Connection, player_id: str) -> None:
    """The seat's place and score stay, as part of the other players' histories."""
    _locked(connection, [player_id])
    for table in (ratings, seeks):
        connection.execute(table.delete().where(table.c.player_id == player_id))
    nobody = dict.fromkeys(("player_id", "number", "rating", "change"))
    connection.execute(
        rated_seats.update().where(rated_seats.c.player_id == player_id).values(nobody)
    )
