"""Checks an event from the API's answer alone, with none of the product's code."""

from collections import Counter
from fractions import Fraction


def games_of(view):
    return [one for round in view["rounds"] for one in round["pairings"] if len(one["players"]) > 1]


def byes_of(view):
    pairings = [one["players"] for round in view["rounds"] for one in round["pairings"]]
    return Counter(players[0] for players in pairings if len(players) == 1)


def meetings(view):
    return Counter(frozenset(game["players"]) for game in games_of(view))


def most_uneven_starts(view):
    starts = Counter(game["players"][0] for game in games_of(view))
    starts.subtract(game["players"][1] for game in games_of(view))
    return max(map(abs, starts.values()))


def check_everyone_is_paired(view):
    everyone = sorted(player["id"] for player in view["players"])
    for round in view["rounds"]:
        tables = round["pairings"]
        assert sorted(player for one in tables for player in one["players"]) == everyone
        assert [one["table"] for one in tables] == list(range(1, (len(everyone) + 1) // 2 + 1))


def check_standings(view):
    played, byes = [game for game in games_of(view) if game["scores"]], byes_of(view)

    def sides(player):
        """For each of their games: the opponent, the lead, and what it was worth."""
        for game in played:
            if player in game["players"]:
                scores = dict(zip(game["players"], game["scores"], strict=True))
                own = scores.pop(player)
                [(opponent, theirs)] = scores.items()
                by_points = Fraction(1 + (own > theirs) - (own < theirs), 2)
                out = game.get("forfeits")
                yield opponent, own - theirs, (player not in out) if out else by_points

    ids = [player["id"] for player in view["players"]]
    wins = {player: byes[player] + sum(worth for *_, worth in sides(player)) for player in ids}
    expected = {}
    for player in ids:
        theirs = [wins[opponent] for opponent, *_ in sides(player)] + [0] * byes[player]
        difference = sum(lead for _, lead, _ in sides(player))
        expected[player] = (wins[player], sum(theirs) - min(theirs, default=0), difference)
    rows = [(r["player"], (r["wins"], r["buchholz"], r["difference"])) for r in view["standings"]]
    assert dict(rows) == expected
    assert [row for _, row in rows] == sorted(expected.values(), reverse=True)


def check_swiss(view):
    check_everyone_is_paired(view)
    assert set(meetings(view).values()) == {1}
    assert set(byes_of(view).values()) <= {1}
    check_standings(view)
