"""Plays a log's turns, and holds our score against the log's after each."""

import random
from collections import Counter
from collections.abc import Sequence

from ...errors import IllegalMove, RecordError
from ...game import Game
from ...setup import tiles_in_play
from ..faults import bad_move
from .log import Award, Log, Turn
from .refusals import damaged, unsupported


def replayed(log: Log) -> Game:
    replay = _Replay(log)
    number = 0
    try:
        for number, turn in enumerate(log.turns, start=1):
            replay.play(turn, is_last=number == len(log.turns))
        number += 1
        replay.discard(log.last_discards)
    except (IllegalMove, RecordError) as error:
        raise bad_move(number, error) from None
    return replay.finish()


class _Replay:
    """Tiles are drawn by hand. A spare one keeps final scoring apart from the last turn's."""

    def __init__(self, log: Log) -> None:
        self._log = log
        self._bag = Counter(tiles_in_play(()))
        self._drawn: list[str] = []
        self._game = self._new_game([*self._bag.elements(), "U"], manual_draw=True)
        self._totals = dict.fromkeys(log.names, 0)

    def _new_game(self, deck: list[str], *, manual_draw: bool = False) -> Game:
        names = list(self._log.names.values())
        return Game(len(names), expansions=(), names=names, deck=deck, manual_draw=manual_draw)

    def play(self, turn: Turn, *, is_last: bool) -> None:
        game, names = self._game, self._log.names
        self.discard(turn.discards)
        if not self._draw(turn.tile):
            raise damaged("bga_fits_nowhere", tile=turn.tile)
        if turn.player != (due := list(names)[game.turn_player]):
            raise damaged("bga_out_of_turn", name=names[turn.player], due=names[due])
        game.play(f"tile {turn.cell[0]},{turn.cell[1]} {turn.rotation}")
        if is_last and self._log.awaits_figure:
            return
        game.play(f"follower {turn.spot}" if turn.spot else "pass")
        if self._log.has_scores:
            self._add(turn.awards)
            # Where nothing marks the start of final scoring, its points come with the last turn.
            is_unmarked = is_last and self._log.final_awards is None
            totals = tuple(self._totals.values())
            if is_unmarked and game.scores != totals == game.projected_scores:
                self._log.final_awards = []
            else:
                self._compare("bga_score", self._totals, game.scores)

    def discard(self, tiles: list[str]) -> None:
        for tile in tiles:
            if self._draw(tile):
                raise damaged("bga_discard_fits", tile=tile)

    def finish(self) -> Game:
        log, game = self._log, self._dealt()
        if log.is_given_up and not game.is_over:
            return game
        if log.final_awards is not None:
            if not game.is_over:
                game.end_now()
            self._add(log.final_awards)
            self._compare("bga_final_score", self._totals, game.scores)
        if game.is_over and not log.is_given_up:
            self._compare("bga_final_score", log.results, game.scores)
        return game

    def _draw(self, tile: str) -> bool:
        """Whether it fits anywhere."""
        if not self._bag[tile]:
            raise damaged("bga_none_left", tile=tile)
        self._bag[tile] -= 1
        self._drawn.append(tile)
        self._game.play(f"draw {tile}")
        return not self._game.is_chance

    def _dealt(self) -> Game:
        """The tiles whose order is unknown are shuffled, the same way each time."""
        in_hand = [tile for tile in [self._log.in_hand] if tile and self._bag[tile]]
        rest = list((self._bag - Counter(in_hand)).elements())
        random.Random("".join(self._drawn)).shuffle(rest)
        game = self._new_game(self._drawn + in_hand + rest)
        game._replay([move._code for move in self._game.moves if move.kind != "draw"])
        game.tags = self._log.tags
        return game

    def _add(self, awards: list[Award]) -> None:
        for player, points, total in awards:
            if player not in self._totals:
                raise damaged("bga_value", key="player_id", value=player)
            if (before := self._totals[player]) + points != total:
                name = self._log.names[player]
                raise damaged("bga_sum", name=name, points=points, before=before, total=total)
            self._totals[player] = total

    def _compare(self, fault: str, theirs: dict[str, int], scores: Sequence[int]) -> None:
        for (player, name), ours in zip(self._log.names.items(), scores, strict=True):
            if theirs.get(player, ours) != ours:
                raise unsupported(fault, name, theirs=theirs[player], ours=ours)
