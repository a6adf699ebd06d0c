"""Reads a position. Each value is checked before the engine is given it."""

from dataclasses import replace
from functools import lru_cache

from ..._engine import arranging, driver
from ..._engine import codes as c
from ..._engine.names import by_code
from ..._engine.shapes import TYPE_OF
from ..._tiles import EXPANSIONS
from ..errors import brief
from ..expansions import ALL
from ..parts import ACTIONS, CELL, TILE, word_among
from ..results import ENDED_EARLY, FORFEIT, PLAYED_OUT, Result
from ..setup import Setup
from ..values import Cell, Phase
from . import decision, tiles
from .draft import Draft
from .faults import fault
from .sections import COUNT, COUNTS, MAX_POINTS, Sections, check_distinct, several
from .start import Start
from .writer import A_FIGURE, parts_in_play, text_of_position

_OF_EVERY_GAME = (
    *("players", "expansions", "farmers", "tiny_city", "tiles", "figures", "scores"),
    *("bag", "out", "player", "to_move", "hand", "laid", "phase"),
)
_PARTS = [(name, part) for name, expansion in ALL.items() for part in expansion.position]
SECTIONS = {*_OF_EVERY_GAME, *(section for _, part in _PARTS for section in part.sections)}

_EXPANSION_NAMES = several(word_among({name: at for at, name in enumerate(EXPANSIONS)}))
_YES_OR_NO = word_among({"no": 0, "yes": 1})
_TINY_CITY = word_among({"2": 2, "4": 4})
_PHASE = replace(word_among({phase: at for at, phase in enumerate(Phase)}), example="tile")
_OBJECTIONS = by_code("WHY_")


def read_position(text: object) -> Start:
    if not isinstance(text, str):
        raise TypeError(f"a position is text, not {brief(text)}")
    return _read(str(text))


@lru_cache(maxsize=16)  # A game is read again whenever its record is, which a server does often.
def _read(text: str) -> Start:
    sections = Sections(text, SECTIONS)
    setup = read_rules(sections)
    phase = read_phase(sections)
    _check_expansions(sections, phase, setup.expansions)
    draft = Draft(
        sections=sections,
        state=arranging.empty(setup.players, setup.rules),
        players=setup.players,
        phase=phase,
        board=(board := tiles.read_board(sections, setup.expansions)),
        laid=_read_laid(sections, phase),
    )
    draft.allow_only_in("hand", Phase.TILE)
    draft.allow_only_if("laid", phase not in decision.WITH_NO_TILE_LAID)
    hand = sections.one("hand", TILE) if phase == Phase.TILE else []
    bag = tiles.read_bag(sections, setup.expansions, [tile for tile, _ in board.values()] + hand)
    drawn = tiles.lay_board(draft.state, board, draft.laid, setup.expansions)
    drawn += bytes(TYPE_OF[tile] for tile in hand)
    driver.stack(draft.state, drawn + bag)

    _read_figures(draft)
    _read_scores(draft)
    for part in parts_in_play(setup.expansions):
        part.read(draft)
    player = sections.number("player", 0, setup.players - 1, 0)
    is_laid = draft.laid is not None
    tile_type = drawn[-1] if hand or is_laid else c.NONE
    arranging.whose_turn(draft.state, player, tile_type, is_laid, len(drawn))
    decision.check_figures(draft)
    decision.ask(draft)
    result = _read_out(draft)
    return Start(
        text=text_of_position(draft.state, setup),
        setup=replace(setup, manual_draw=phase in decision.BY_CHANCE),
        state=draft.state,
        drawn=drawn,
        bag=bag,
        dice=draft.dice,
        messages=draft.messages,
        scores=draft.scores,
        result=result,
        ending=_ending(result, bag) if phase == Phase.OVER else None,
    )


def read_rules(sections: Sections) -> Setup:
    players = sections.number("players", 2, c.MAX_PLAYERS)
    named = sections.one("expansions", _EXPANSION_NAMES)[0] if sections.get("expansions") else []
    return Setup(
        players=players,
        expansions=tuple(name for name in EXPANSIONS if name in named),
        manual_draw=False,
        farmers="farmers" not in sections or sections.one("farmers", _YES_OR_NO) == ["yes"],
        tiny_city=int(sections.one("tiny_city", _TINY_CITY)[0]) if "tiny_city" in sections else 4,
        names=None,
    )


def read_phase(sections: Sections) -> Phase:
    return Phase(sections.one("phase", _PHASE)[0])


def _check_expansions(sections: Sections, phase: Phase, expansions: tuple[str, ...]) -> None:
    """A state has no room for the pieces of an expansion that is not in play."""
    for expansion, part in _PARTS:
        if part not in parts_in_play(expansions):
            if phase in part.phases:
                raise fault("needs_expansion", name=f"phase {phase}", expansion=expansion)
            for section in part.sections:
                if section in sections:
                    raise fault("needs_expansion", name=section, expansion=expansion)


def _read_laid(sections: Sections, phase: Phase) -> Cell | None:
    may_lack = phase in decision.WITH_NO_TILE_LAID or phase in decision.IN_PAYOUT
    return None if may_lack and "laid" not in sections else sections.one("laid", CELL)[0]


def _read_figures(draft: Draft) -> None:
    for kind, spot, cell, player in draft.sections.each("figures", *A_FIGURE):
        segment = draft.segment_on("figures", cell, spot)
        owner = draft.player("figures", player)
        objection = arranging.stand(draft.state, owner, ACTIONS[kind], segment)
        if objection != c.LEGAL:
            raise fault(_OBJECTIONS[objection], cell, figure=kind, spot=spot, player=owner)


def _read_scores(draft: Draft) -> None:
    draft.scores = draft.for_each_player("scores", MAX_POINTS)
    for player, points in enumerate(draft.scores):
        arranging.set_score(draft.state, player, points)


def _read_out(draft: Draft) -> Result:
    """The text does not say why a player is out."""
    named = draft.sections.one("out", COUNTS)[0] if "out" in draft.sections else []
    out = sorted(draft.player("out", player) for player in named)
    check_distinct("out", COUNT, out)
    if draft.players - len(out) < (1 if draft.phase == Phase.OVER else 2):
        raise fault("nobody_left", phase=draft.phase.value)
    for player in out:
        driver.forfeit(draft.state, player)
    return Result(draft.players, tuple((player, "resigned") for player in out))


def _ending(result: Result, bag: bytes) -> str:
    if len(result.forfeits) == result.players - 1:
        return FORFEIT
    return ENDED_EARLY if bag else PLAYED_OUT
