import ast

from goldmines import EXPANSIONS, load
from goldmines._library.records import to_record


def test_three_play_everything_and_no_bot_is_shown_a_roll_or_a_message_to_come(arena, tmp_path):
    bots = ("contestants:Foreseeing", "random", "random")
    rules = ("--players", 3, "--expansions", "everything", "--games", 1)
    games = arena.json(*bots, *rules, "--out", tmp_path / "run")["games"]
    records = [load(tmp_path / "run" / f"game-{game['number']:05}.json") for game in games]
    assert [(list(r.scores), r.ending) for r in records] == [
        (g["scores"], "played_out") for g in games
    ]
    assert set(records[0].expansions) == set(EXPANSIONS)
    ((dice, messages),) = {
        (tuple(r["dice"]), tuple(r["messages"])) for r in map(to_record, records)
    }
    shown = ast.literal_eval((tmp_path / "dealt").read_text())
    assert tuple(shown[0]) != dice and tuple(shown[1]) != messages


def test_a_bot_that_hangs_out_of_turn_forfeits_and_not_the_one_whose_turn_it_is(arena, tmp_path):
    rules = ("--expansions", "dragon", "--games", 2, "--timeout", 2, "--out", tmp_path)
    for game in arena.json("random", "contestants:OnlyInItsOwnTurn", *rules, status=1)["games"]:
        seat = game["seats"].index("contestants:OnlyInItsOwnTurn")
        record = load(tmp_path / f"game-{game['number']:05}.json")
        assert (game["forfeit"], game["winners"]) == (seat, [1 - seat])
        assert (record.forfeits, record.ending) == ({seat: "time"}, "forfeit")
        assert (record.moves[-1].kind, record.turn_player) == ("dragon", 1 - seat)
