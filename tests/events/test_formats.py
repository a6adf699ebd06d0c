"""Pairing and standings, on events as values."""

import csv
import io
import random
from itertools import combinations

import pytest

from goldmines._server.club.events import entries, rounds
from goldmines._server.club.events.formats import is_over
from goldmines._server.club.events.model import Entrant, Event, Pairing, Result
from goldmines._server.club.events.spreadsheet import as_csv
from goldmines._server.club.events.views import event_view as view
from goldmines._tables.errors import Refusal
from tests.events import referee
from tests.support.slow import IS_SLOW_RUN

SEEDS = range(20 if IS_SLOW_RUN else 1)


def event_of(format, size, swiss_rounds=None, seed=0):
    entrants = tuple(Entrant(f"p{n}", f"Player {n}") for n in range(size))
    return Event(f"{seed}", "Cup", format, "tables", {}, "", swiss_rounds, entrants=entrants)


def decided(event, chance=None):
    """Without chance, the starters win."""
    for table in event.open_tables:
        scores = (chance.randrange(8), chance.randrange(8)) if chance else (1, 0)
        event = rounds.enter_result(event, len(event.rounds), table, Result(scores))
    return event


def played(event, count=None, seed=0):
    """For so many rounds, or to the end."""
    chance = random.Random(seed)
    event = decided(event, chance)
    for _ in range(count or 100):
        if not is_over(event):
            event = decided(rounds.pair_next(event), chance)
    return event


def late(event, player="late"):
    return entries.enter(event, Entrant(player, player))


def refusal_of(change, *arguments):
    with pytest.raises(Refusal) as refused:
        change(*arguments)
    return refused.value.code


def test_the_standings_of_a_small_event_are_those_worked_out_on_paper():
    tables = [
        [(("p0", "p1"), (50, 40)), (("p2", "p3"), (30, 30)), (("p4",), None)],
        [(("p4", "p0"), (10, 70)), (("p1", "p2"), (45, 44)), (("p3",), None)],
        [(("p3", "p0"), (20, 19)), (("p1", "p4"), (5, 9)), (("p2",), None)],
    ]
    paired = [[Pairing(who, scores and Result(scores)) for who, scores in one] for one in tables]
    event = Event(
        "", "", "swiss", "tables", {}, "", 3, False, event_of("swiss", 5).entrants, paired
    )
    assert [tuple(row.values()) for row in view(event)["standings"]] == [
        ("p3", 2.5, 3.5, 1),
        ("p0", 2, 4.5, 69),
        ("p4", 2, 3, -56),
        ("p2", 1.5, 3.5, -1),
        ("p1", 1, 4, -13),
    ]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_swiss_of_the_usual_length_keeps_starts_even(seed):
    for size in range(4, 34):
        over = view(played(event_of("swiss", size, seed=seed), seed=seed))
        assert 2 ** (len(over["rounds"]) - 1) < size <= 2 ** len(over["rounds"])
        assert referee.most_uneven_starts(over) <= 2
        referee.check_swiss(over)


def test_in_a_swiss_players_with_equal_wins_meet_and_the_last_has_the_bye():
    event = event_of("swiss", 32, 3)
    for _ in range(3):
        wins = {row["player"]: row["wins"] for row in view(event)["standings"]}
        event = rounds.pair_next(event)
        for table, (a, b) in enumerate((one.players for one in event.rounds[-1]), 1):
            assert wins[a] == wins[b]
            event = rounds.enter_result(event, len(event.rounds), table, Result((a < b, b < a)))
    event = played(event_of("swiss", 15), 1)
    wins = {row["player"]: row["wins"] for row in view(event)["standings"]}
    assert wins[rounds.pair_next(event).rounds[-1][-1].players[0]] == 0


@pytest.mark.parametrize("seed", SEEDS)
def test_a_swiss_with_too_many_rounds_meets_no_dead_end_and_stops_when_all_have_met(seed):
    for size in range(2, 34 if IS_SLOW_RUN and seed < 2 else 15):
        event = played(event_of("swiss", size, 50, seed), seed=seed)
        assert len(referee.meetings(view(event))) == size * (size - 1) // 2
        referee.check_swiss(view(event))
        assert refusal_of(rounds.pair_next, event) == "event_over"


def test_a_large_swiss_is_paired_whole_however_small_its_brackets(monkeypatch):
    monkeypatch.setattr("goldmines._server.club.events.formats.swiss._SMALLEST_BRACKET", 2)
    for size in (40, 41):
        referee.check_swiss(view(played(event_of("swiss", size, 7))))


def test_a_swiss_gives_a_second_bye_only_when_it_must_and_says_when_no_round_is_left():
    event = event_of("swiss", 9, 9)
    event = played(event, 3)
    rested = set(referee.byes_of(view(event)))
    for player in set(event.active) - rested:
        event = entries.withdraw(event, player)
    event = played(event, 1)
    assert sorted(referee.byes_of(view(event)).values()) == [1, 1, 2]
    event = entries.withdraw(event, event.rounds[-1][-1].players[0])
    assert refusal_of(rounds.pair_next, event) == "no_pairing_left"
    assert is_over(rounds.stop(event, True))


def test_a_late_entry_to_a_swiss_plays_next_and_whoever_withdraws_loses_the_open_game():
    event = rounds.pair_next(late(played(event_of("swiss", 8, 4), 1)))
    [table] = [one for one in event.rounds[1] if "late" in one.players]
    assert not table.is_bye
    event = entries.withdraw(event, "late")
    [game] = [one for one in referee.games_of(view(event)) if one["scores"] and "forfeits" in one]
    assert (game["players"], game["forfeits"]) == (table.players, ["late"])
    event = played(event, 1)
    assert not [one for one in event.rounds[2] if "late" in one.players]
    event = rounds.pair_next(entries.bring_back(event, "late"))
    assert [one for one in event.rounds[3] if "late" in one.players]
    assert refusal_of(late, event, "later") == "entries_closed"
    referee.check_standings(view(event))


def test_in_a_round_robin_everyone_meets_once_and_starts_half_of_their_games():
    for size in range(2, 14):
        over = view(played(event_of("round_robin", size)))
        assert len(over["rounds"]) == size - 1 + size % 2
        assert len(referee.meetings(over)) == size * (size - 1) // 2
        assert referee.most_uneven_starts(over) == 1 - size % 2
        referee.check_swiss(over)


@pytest.mark.parametrize("size", [4, 5, 8, 9])
def test_a_round_robin_gives_everyone_the_same_chances_whoever_comes_or_goes(size):
    for comes, goes in [(True, False), (False, True), (True, True)]:
        event = played(event_of("round_robin", size), 2)
        event = late(event) if comes else event
        event = played(entries.withdraw(event, "p0") if goes else event)
        met, byes = referee.meetings(view(event)), referee.byes_of(view(event))
        assert set(met.values()) == {1}
        assert all(frozenset(pair) in met for pair in combinations(event.active, 2))
        chances = {byes[player] + sum(player in pair for pair in met) for player in event.active}
        assert chances == {size if comes else size - 1 + size % 2}
        assert len(event.rounds) <= size + 3


def test_a_knockout_leaves_one_winner_who_never_lost_and_has_byes_only_at_first():
    for size in range(2, 20):
        event = played(event_of("knockout", size), seed=size)
        over = view(event)
        losers = [
            game["players"][game["scores"][0] > game["scores"][1]]  # The starter loses a draw.
            for game in referee.games_of(over)
        ]
        assert sorted([*losers, *over["winners"]]) == sorted(event.active)
        assert 2 ** (len(event.rounds) - 1) < size <= 2 ** len(event.rounds)
        assert not [one for pairings in event.rounds[1:] for one in pairings if one.is_bye]
        referee.check_standings(over)


def test_a_knockout_follows_a_correction_until_the_next_game_is_decided():
    event = rounds.pair_next(decided(rounds.pair_next(event_of("knockout", 4))))
    (wrong, right), (other, _) = (one.players for one in event.rounds[0])
    assert set(event.rounds[1][0].players) == {wrong, other}
    event = decided(rounds.enter_result(event, 1, 1, Result((3, 4))))
    assert set(event.rounds[1][0].players) == {right, other}
    assert rounds.enter_result(event, 1, 1, Result((3, 40))).rounds[1] == event.rounds[1]
    assert refusal_of(rounds.enter_result, event, 1, 1, Result((5, 4))) == "later_round_depends"
    again = rounds.pair_next(rounds.enter_result(rounds.take_back(event, 2), 1, 1, Result((5, 4))))
    assert set(again.rounds[1][0].players) == {wrong, other}


def test_in_a_knockout_a_late_entry_takes_a_bye_and_absentees_make_one():
    event = late(rounds.pair_next(event_of("knockout", 7)))
    assert (event.open_tables, event.rounds[0][3].players[1]) == ([1, 2, 3, 4], "late")
    assert refusal_of(late, event, "later") == "entries_closed"
    event = decided(rounds.enter_result(event, 1, 1, Result((0, 0), (0, 1))))
    event = decided(rounds.pair_next(event))
    assert [len(one.players) for one in event.rounds[1]] == [2, 1]
    finalists = [one.players[0] for one in event.rounds[1]]
    assert view(entries.withdraw(event, finalists[0]))["winners"] == finalists[1:]


@pytest.mark.parametrize("format", ["swiss", "round_robin", "knockout"])
def test_whatever_the_organiser_does_nobody_sits_at_two_tables_or_meets_twice(format):
    for seed in range(300 if IS_SLOW_RUN else 15):
        chance = random.Random(seed)
        event = event_of(format, chance.randrange(2, 9), 5 if format == "swiss" else None, seed)
        for step in range(40):
            player, last = f"p{chance.randrange(10)}", len(event.rounds)
            place = chance.randint(max(last - 1, 0), last), chance.randint(1, 3)
            change, *arguments = chance.choice(
                [
                    *[(lambda event: rounds.pair_next(decided(event)),)] * 3,
                    (late, player),
                    (entries.withdraw, player),
                    (rounds.take_back, last),
                    (rounds.reopen, *place),
                    (rounds.enter_result, *place, Result((1, step % 3), (0, 1)[: step % 5 // 2])),
                ]
            )
            try:
                event = change(event, *arguments)
            except Refusal:
                continue
            for pairings in event.rounds:
                seated = [player for one in pairings for player in one.players]
                assert len(seated) == len(set(seated)) > 0
            assert set(referee.meetings(view(event)).values()) <= {1}
        referee.check_standings(view(event))


@pytest.mark.parametrize(
    ("language", "delimiter", "half"), [("en", ",", "0.5"), ("ro", ";", "0,5")]
)
def test_in_the_csv_names_stay_text_and_numbers_stay_numbers(language, delimiter, half):
    kept = ["Ștefan", 'Ana "A", Pop', "Jean-Luc"]
    marked = ["=1+1", "+40", "-Bo", "@Bo", " =A1", "＝1", "007", "1/2", "TRUE", "May 5"]  # noqa: RUF001
    event = event_of("swiss", 0)
    for name in [*kept, *marked, "Bo;=1"]:
        event = late(event, name)
    event = decided(rounds.enter_result(rounds.pair_next(event), 1, 1, Result((7, 7))))
    text = as_csv(event, language)
    _, *rows = csv.reader(io.StringIO(text.encode().decode("utf-8-sig")), delimiter=delimiter)
    names = {*kept, *(f"'{name}" for name in marked), "Bo;'=1"}
    assert {row[1] for row in rows} == {row[5] for row in rows} == names
    assert [(row[0], row[2], row[4]) for row in rows[5:9]] == [
        ("1", "1", "1"),
        *[("7", half, "0")] * 2,
        ("9", "0", "-1"),
    ]
