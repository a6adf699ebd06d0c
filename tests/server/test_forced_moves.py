"""A move with no alternative is made for a page's seat, and sent by a program's."""

from goldmines._tables.changes import moves
from goldmines._tables.model.seating import seat_players
from goldmines._tables.model.table import Options, Seat
from tests.server.positions import before_a_mine, random_until

PAGE_TOKEN = "t" * 32


def is_forced(game):
    return len(game.legal_moves()) == 1


def test_forced_moves_that_finish_a_page_s_turn_come_with_its_move():
    table = seat_players([Seat(0), Seat(1)], Options(), before_a_mine()).table
    by_page = moves.play(table, 0, "tile 2,0 0", 0, by_page=True)
    assert (by_page.version, str(by_page.game.moves[-1]), by_page.waits_for) == (2, "gold 1,0", 0)
    by_program = moves.play(table, 0, "tile 2,0 0", 0)
    assert (by_program.version, by_program.waits_for, is_forced(by_program.game)) == (1, 0, True)


def test_a_forced_tile_is_laid_with_no_page_open(server):
    game = random_until(lambda g: g.turn > 1 and g.tile and is_forced(g), expansions=["river"])
    assert game.phase == "tile"
    tile, last = game.legal_moves()[0], game.moves[-1]
    game.undo()
    match = server.open(game)
    match.play(str(last))
    assert match.await_person()["moves"][-2:] == [str(last), str(tile)]


def test_only_the_program_at_a_page_s_table_is_asked_for_forced_moves(server):
    match = server.invite(seats=[{"colour": 0}, *({"open": True, "colour": c} for c in (1, 2))])
    match.join()
    match.ask("POST", "seat", token=PAGE_TOKEN).raise_for_status()
    match.tokens[2] = PAGE_TOKEN
    asked = set()
    while not (view := match.await_person())["is_over"] and view["page"]["turn"] < 40:
        seat, choices = view["to_move"], view["legal_moves"]
        if len(choices) == 1:
            asked.add(seat)
        move = next((move for move in choices if move != "pass"), "pass")
        if seat == 1:
            match.play(move)
        else:
            match.ask("POST", "moves", seat, move=move, version=view["version"]).raise_for_status()
    assert asked == {1}
