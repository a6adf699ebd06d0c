"""All of this is promised to users. Add to these lists freely; never take from them."""

import dataclasses
import inspect
import pkgutil
import re

import pytest
import typer

import goldmines
from goldmines import analysis, bots, rl
from goldmines._cli import app
from goldmines._engine.names import by_word
from goldmines._library.refusals import REASONS
from goldmines._server.web.public.socket import socket_routes
from tests.server.running import Server
from tests.support.manual import prose
from tests.support.positions import FAULTS

NAMES = {
    goldmines: "COMPILED EXPANSIONS TILES Event Feature Figure Game IllegalMove Move Phase"
    " PositionError RecordError Segment Term Tile gold_points load save",
    analysis: "Line PlayerReview Review Totals TurnReview Verdict analyse review",
    bots: "NAMES Baseline Bot create",
    rl: "Batch Layout SingleSeat Step TrainingSet TrainingSetError env self_play training_examples"
    " GraphEncoder PlaneEncoder Symmetry symmetries",
}
MEMBERS = {
    "Game": "board board_gold breakdown copy discarded events expansions farmers feature_at"
    " features figures fits gold goods is_over legal_moves manual_draw moves names open_cells phase"
    " play players playout projected_scores remaining reserve reshuffled scores supply svg tile"
    " tiny_city to_move turn turn_player undo winners end_now ending forfeit forfeits tags"
    " chance_outcomes is_chance rolls ferries mage witch dragon dragon_path fairy fairy_follower"
    " markers robbers message message_pile from_position key position with_manual_draw",
    "Move": "cell figure kind number parse rotation spot tile edges player word",
    "Event": "cells final kind nuggets player points spot subject terms turn",
    "Term": "count each name points",
    "Feature": "awards cells complete figures kind nuggets open_cells owners points"
    " points_if_complete spots",
    "Figure": "cell kind player spot",
    "Tile": "count edges gold id marks replaces river segments set",
    "Segment": "borders edges kind marks rotated spot",
}
ERROR_MEMBERS = {
    "PositionError": "code params",
    "IllegalMove": "code params",
    "RecordError": "code move_number params",
}
RL_MEMBERS = {
    rl.env: "action_of game layout move_of",
    rl.SingleSeat: "action_masks action_of game layout move_of",
    rl.Batch: "game layout load reset sample step",
    rl.Step: "action_mask done observation rewards scores to_move",
    rl.Layout: "action_count action_of columns deck_size expansions legal_actions move_of"
    " observation_size observe of players split split_actions tile_ids version",
    rl.TrainingSet: "game layout reports",
    rl.GraphEncoder: "columns encode expansions kinds phases places players tile_ids transform"
    " version",
    rl.PlaneEncoder: "action_planes encode numbers other_actions planes transform"
    " transform_actions version",
    rl.Symmetry: "cell game inverse mirrored move rotation",
    bots.Baseline: "evaluate features names weights",
}
BOT_MEMBERS = {
    **dict.fromkeys(["random", "easy"], "choose"),
    **dict.fromkeys(["medium", "hard", "expert", "master"], "choose stop"),
    "cmd:goldmines engine easy": "choose move_report stop",
}
RULES = "deck=None, farmers=True, tiny_city=4, reward='win'"
SIGNATURES = {
    goldmines.Game: "players=2, *, expansions=('gold',), seed=None, deck=None, manual_draw=False,"
    " farmers=True, tiny_city=4, names=None, dice=None, messages=None",
    goldmines.Game.play: "self, move",
    goldmines.Game.forfeit: "self, player, reason='resigned'",
    goldmines.Game.end_now: "self, score=True",
    goldmines.Game.playout: "self, seed=None",
    goldmines.Game.reshuffled: "self, seed=None",
    goldmines.Game.from_position: "text, seed=None",
    goldmines.Game.position: "self",
    goldmines.Game.with_manual_draw: "self",
    goldmines.Game.feature_at: "self, cell, spot",
    goldmines.Game.fits: "self, cell",
    goldmines.Move.parse: "text",
    goldmines.Segment.rotated: "self, rotation",
    goldmines.gold_points: "n",
    goldmines.save: "game, path",
    goldmines.load: "path",
    analysis.analyse: "game, *, seconds=None, simulations=None, top=5, seed=0",
    analysis.review: "game, *, seconds=None, simulations=None, seed=0, jobs=None",
    analysis.Line: "*, moves, win, lead, exact, reasons",
    bots.create: "name, *, seed=None, seconds=None, simulations=None, threads=None",
    rl.env: f"players=2, expansions=('gold',), *, {RULES}, render_mode=None",
    rl.SingleSeat.__init__: "self, players=2, expansions=('gold',), *, opponent='random',"
    f" seat=None, {RULES}, render_mode=None",
    rl.Batch: f"size, players=2, expansions=('gold',), *, {RULES}, threads=None",
    rl.env.action_of: "self, move",
    rl.env.move_of: "self, action",
    rl.Batch.reset: "self, seed=None, decks=None",
    rl.Batch.step: "self, actions",
    rl.Batch.game: "self, number",
    rl.Step: "observation, action_mask, to_move, rewards, done, scores",
    rl.Layout: "players=2, *, expansions=('gold',), deck_size=0",
    rl.Layout.of: "game",
    rl.Layout.observe: "self, game, player=None",
    rl.Layout.legal_actions: "self, game",
    rl.Layout.action_of: "self, game, move",
    rl.Layout.move_of: "self, game, action",
    rl.Layout.split: "self, observation",
    rl.Layout.split_actions: "self, values",
    rl.TrainingSet: "folder",
    rl.TrainingSet.game: "self, item",
    rl.training_examples: "game",
    rl.TrainingSet.reports: "self, item",
    rl.Batch.load: "self, games, seed=None",
    rl.GraphEncoder: "players=2, *, expansions=('gold',)",
    rl.GraphEncoder.encode: "self, games",
    rl.GraphEncoder.transform: "self, graph, symmetry",
    rl.PlaneEncoder: "players=2, *, expansions=('gold',), size=None",
    rl.PlaneEncoder.encode: "self, games",
    rl.PlaneEncoder.transform: "self, seen, symmetry",
    rl.PlaneEncoder.transform_actions: "self, values, seen, symmetry",
    rl.Symmetry: "rotation=0, mirrored=False",
    rl.Symmetry.cell: "self, cell",
    rl.Symmetry.game: "self, game",
    rl.Symmetry.move: "self, game, move",
    rl.symmetries: "expansions=('gold',)",
    bots.Baseline.evaluate: "self, game",
    bots.Baseline.features: "self, game",
    bots.Baseline.weights: "self, game",
    rl.self_play: "bots, folder, *, games=100, seconds=None, simulations=None, players=2,"
    " expansions=('gold',), farmers=True, tiny_city=4, seed=0, timeout=None, jobs=None,"
    " scheduler=None, progress=True",
}
FLAGS = {
    "": "--lan --version --install-completion --show-completion",
    "serve": "--host --port --db --no-browser --public-url --limit --log-level --members-only",
    "owner": "--db",
    "replay": "file --json --svg",
    "review": "file --seconds --simulations --seed --jobs --json",
    "analyse": "file_or_position --seconds --simulations --top --seed --json",
    "arena": "bots --games --seconds --simulations --players --expansions --farmers --no-farmers"
    " --tiny-city --seed --timeout --jobs --scheduler --out --plot --json --sprt --gauntlet",
    "engine": "bot",
    "self-play": "bots --out --games --seconds --simulations --players --expansions --farmers"
    " --no-farmers --tiny-city --seed --timeout --jobs --scheduler",
    "train": "folder --generations --games --window --steps --learning-rate --width --test-games"
    " --start --seed --jobs --scheduler",
    "bench": "--json",
}
ROUTES = {
    "POST /api/games",
    "GET /api/games/{id}",
    "POST /api/games/{id}/moves",
    "POST /api/games/{id}/seats",
    "POST /api/games/{id}/resignation",
    "GET /api/games/{id}/next-tile",
    "GET /api/games/{id}/record",
    "POST /api/players",
    "GET /api/players/{id}",
    "POST /api/events",
    "GET /api/events/{id}",
    "POST /api/events/{id}/players",
    "POST /api/events/{id}/guests",
    "DELETE /api/events/{id}/players/{player}",
    "POST /api/events/{id}/rounds",
    "DELETE /api/events/{id}/rounds/{round}",
    "PUT /api/events/{id}/rounds/{round}/tables/{table}",
    "GET /health",
    "WS /api/games/{id}/live",
}
EVENT_KINDS = (
    "tile discard nugget figure return score take goods extra_turn leftover roll"
    " ferry mage witch dragon fairy robber advance message crop"
)
TERMS = (
    "tiles pennants cities nuggets wine grain cloth inn cathedral pig tiny_city"
    " mage witch fairy loot robber seal knights farmers"
)
ILLEGAL_MOVE_CODES = (
    "game_over wrong_phase not_in_bag river_first cell_taken not_adjacent edge_mismatch"
    " river_not_continued river_u_turn not_a_neighbour no_such_spot no_figure occupied no_farmers"
    " wrong_feature no_abbot_out feature_complete no_own_follower no_claim"
    " no_such_roll wrong_tile no_machine cannot_fly not_the_flier no_such_follower"
    " new_ferry_first ferry_fixed no_such_roads ferry_there magic_there magic_has_a_place"
    " not_on_board robber_there no_marker_there no_such_loot message_not_next pick_a_follower"
    " other_message no_majority other_circle cannot_be_added nobody_to_join volcano_first"
    " dragon_there not_a_step dragon_was_there no_fairy fairy_there fairy_with_it"
    " not_through_portal no_princess not_her_city"
)
POSITION_ERROR_CODES = (
    "too_long unknown_section repeated_section missing_section unreadable bad_value out_of_range"
    " wrong_count repeated needs_expansion not_in_phase too_many_tiles too_many_copies"
    " no_start_tile wrong_start_tile not_connected not_last edge_mismatch no_tile no_such_spot"
    " no_figure occupied wrong_feature no_farmers no_own_follower figure_too_early"
    " feature_complete fits_nowhere empty_bag nobody_left no_such_decision too_many_nuggets"
    " no_nugget river_not_continued river_u_turn too_many_goods no_lake no_such_roads no_ferry"
    " ferry_too_early ferry_fixed magic_together markers_differ awards_differ no_volcano no_dragon"
    " dragon_not_on_volcano dragon_there no_such_follower not_a_walk"
)


def public(names):
    return {name for name in names if not name.startswith("_")}


def test_the_public_modules():
    modules = public(module.name for module in pkgutil.iter_modules(goldmines.__path__))
    assert modules == {"analysis", "bots", "rl"}
    assert public(module.name for module in pkgutil.iter_modules(rl.__path__)) == {"openspiel"}
    assert not public(module.name for module in pkgutil.iter_modules(bots.__path__))


@pytest.mark.parametrize("module", NAMES, ids=lambda module: module.__name__)
def test_the_public_names(module):
    found = public(vars(module)) - {"analysis", "bots", "rl", "openspiel"}
    assert set(module.__all__) == found == set(NAMES[module].split())


@pytest.mark.parametrize("name", MEMBERS)
def test_the_public_members(name):
    holder = getattr(goldmines, name)
    assert public(dir(holder)) == set(MEMBERS[name].split())


@pytest.mark.parametrize("name", ["Event", "Term", "Feature", "Figure", "Tile", "Segment"])
def test_a_value_cannot_be_changed_and_its_fields_have_no_order(name):
    holder = getattr(goldmines, name)
    assert holder.__dataclass_params__.frozen
    assert all(field.kw_only for field in dataclasses.fields(holder))


def test_the_tiles_cannot_be_changed():
    with pytest.raises(TypeError):
        goldmines.TILES["D"] = goldmines.TILES["U"]
    assert len(set(goldmines.TILES.values())) == len(goldmines.TILES)  # No list would hash.


@pytest.mark.parametrize("name", ERROR_MEMBERS)
def test_the_public_members_of_the_errors(name):
    error = getattr(goldmines, name)("why")
    assert isinstance(error, ValueError)
    assert public(dir(error)) - set(dir(ValueError)) == set(ERROR_MEMBERS[name].split())


def test_the_manual_names_all_that_the_library_promises():
    promised = [NAMES[goldmines], *MEMBERS.values(), *ERROR_MEMBERS.values(), EVENT_KINDS, TERMS]
    manual = prose("docs/library.md") + prose("docs/records.md")
    named = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`]+)`", manual))))
    assert set(" ".join(promised).split()) - named == set()


@pytest.mark.parametrize("holder", RL_MEMBERS, ids=lambda holder: holder.__name__)
def test_the_public_members_that_rl_adds_to_its_libraries(holder):
    foreign = [base for base in holder.__mro__ if not base.__module__.startswith("goldmines")]
    inherited = {name for base in foreign for name in [*dir(base), *inspect.get_annotations(base)]}
    assert public(dir(holder)) - inherited == set(RL_MEMBERS[holder].split())


@pytest.mark.parametrize("name", BOT_MEMBERS)
def test_the_public_members_of_a_bot(name):
    assert public(dir(bots.create(name))) == set(BOT_MEMBERS[name].split())


@pytest.mark.parametrize("function", SIGNATURES, ids=lambda function: function.__name__)
def test_the_public_signatures(function):
    parameters = inspect.signature(function).parameters.values()
    bare = inspect.Signature([each.replace(annotation=each.empty) for each in parameters])
    assert str(bare) == f"({SIGNATURES[function]})"


def test_the_public_words():
    assert " ".join(goldmines.Phase) == (
        "draw tile gold figure take over roll land"
        " magic robber ferry dragon advance rob reveal message crop add remove"
    )
    assert " ".join(goldmines.EXPANSIONS) == (
        "gold river abbot inns traders flier ferries mage robbers messengers crops dragon"
    )
    assert bots.NAMES == ("random", "easy", "medium", "hard", "expert", "master")
    assert set(REASONS) == set(ILLEGAL_MOVE_CODES.split())
    assert set(POSITION_ERROR_CODES.split()) == FAULTS
    assert set(by_word("LOG_")) - {"term", "end", "part", "turn"} == set(EVENT_KINDS.split())
    assert set(by_word("TERM_")) == set(TERMS.split())
    assert " ".join(goldmines.Game().breakdown) == "road city monastery field gold goods"
    everything = goldmines.Game(expansions=goldmines.EXPANSIONS)
    assert list(everything.breakdown)[6:] == ["fairy", "robber", "message"]


def test_the_commands_and_their_flags():
    group = typer.main.get_command(app)
    found = {
        name: {
            flag
            for parameter in command.params
            for flag in parameter.opts + parameter.secondary_opts
        }
        for name, command in {"": group, **group.commands}.items()
    }
    assert found == {name: set(flags.split()) for name, flags in FLAGS.items()}


def test_the_public_routes():
    with Server("sqlite://") as server:
        paths = server.http.get("/openapi.json").json()["paths"]
    found = {f"{verb.upper()} {path}" for path, verbs in paths.items() for verb in verbs}
    assert found | {f"WS {route.path}" for route in socket_routes(None).routes} == ROUTES
