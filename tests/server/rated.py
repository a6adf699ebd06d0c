"""Rated games on a server, and what the ratings should then be."""

import math

from tests.server.running import Client, Match, Member

OPEN = {"open": True}


def offer(server: Client, host: Member, players: int = 2, **settings: object) -> Match:
    body = {"seats": [{}, *[OPEN] * (players - 1)], "rated": True, **settings}
    return Match(server, server.http.post("/api/games", json=body, headers=host.headers))


def accept(match: Match, member: Member, rated: bool = True):
    path = f"{match.path}/seats"
    answer = match.server.http.post(path, json={"rated": rated}, headers=member.headers)
    if answer.is_success:
        match.tokens[answer.json()["seat"]] = member.token
    return answer


def rated_game(server: Client, *members: Member, **settings: object) -> Match:
    match = offer(server, members[0], len(members), **settings)
    for member in members[1:]:
        accept(match, member).raise_for_status()
    return match


def standing(server: Client, member: Member) -> tuple[int, int]:
    """The rating, and the number of rated games."""
    shown = server.http.get(f"/api/players/{member.id}").raise_for_status().json()
    return shown["rating"], shown["games"]


def ratings_after(winners: list[int]) -> list[int]:
    """Of two newcomers who play only each other, by Weng and Lin's formulas for two."""
    means, variance = [1500.0, 1500.0], 250.0**2
    for winner in winners:
        variance += 2.5**2
        scale = math.sqrt(2 * variance + 2 * 125**2)
        upset = 1 / (1 + math.exp((means[winner] - means[1 - winner]) / scale))
        means[winner] += variance / scale * upset
        means[1 - winner] -= variance / scale * upset
        variance *= 1 - (math.sqrt(variance) / scale) ** 3 * upset * (1 - upset)
    return [round(mean) for mean in means]
