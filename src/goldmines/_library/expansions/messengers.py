"""The Messengers: their moves and events, and the pile as far as it has been seen."""

from typing import Any

from ..._engine import codes as c
from ..._engine import driver, reading
from ..._engine.names import by_code, by_word
from ..._engine.state import State
from ..checking import checked_texts
from ..errors import brief
from ..parts import BARE, ON_A_FOLLOWER, word_among
from ..position_text.draft import Draft, InAPosition
from ..position_text.sections import Written, check_distinct, several
from ..values import Phase
from . import track
from .expansion import Details, Expansion

CODES = by_word("MESSAGE_")
IDS = by_code("MESSAGE_")


def checked_messages(messages: Any) -> bytes:
    ids = checked_texts("messages", messages, c.MESSAGES, "message ids")
    for message in ids:
        if message not in CODES:
            raise ValueError(f"unknown message {brief(message)}: there are {', '.join(CODES)}")
        if ids.count(message) > 1:
            raise ValueError(f"messages holds {message!r} twice, and there is one of each")
    return bytes(CODES[message] for message in ids)


def being_read(state: State) -> str | None:
    return IDS[state.messages.on_top()] if state.phase == c.PHASE_MESSAGE else None


def seen(state: State) -> bytes:
    """In the order in which they first came."""
    return bytes(map(state.messages.message_at, range(state.messages.seen)))


def pile(state: State) -> tuple[str | None, ...]:
    if not state.rules & c.WITH_MESSENGERS:
        return ()
    known, top = seen(state), state.messages.top
    ring = [IDS[message] for message in known] + [None] * (c.MESSAGES - len(known))
    return tuple(ring[top + (being_read(state) is not None) :] + ring[:top])


def _shown(state: State, players: int) -> Details:
    messages = {
        "reading": being_read(state),
        "pile": pile(state),
        "extra_turns": state.messages.extra_turns,
        "every": c.DARK_SPACES,
    }
    return track.shown(state, players) | {"messages": messages}


_MESSAGE = word_among(CODES)
_MESSAGES = several(_MESSAGE)
_MARKERS = several(word_among(track.MARKERS))


def _write(state: State, _: int) -> Written:
    if state.phase == c.PHASE_OVER:
        return {}
    moved = [name for name, marker in track.MARKERS.items() if state.track.moved >> marker & 1]
    return {
        "moved": " ".join(moved) or None,
        "messages": " ".join(filter(None, pile(state))) or None,
        "message": being_read(state),
        "extra_turns": str(state.messages.extra_turns) if state.messages.extra_turns else None,
    }


def _read(draft: Draft) -> None:
    state, sections = draft.state, draft.sections
    for section in ("messages", "extra_turns"):
        draft.allow_only_if(section, draft.phase != Phase.OVER)
    draft.allow_only_in("message", Phase.MESSAGE)
    draft.allow_only_in("moved", Phase.ADVANCE, Phase.ROB)
    under = sections.one("messages", _MESSAGES)[0] if "messages" in sections else []
    known = under + (sections.one("message", _MESSAGE) if draft.phase == Phase.MESSAGE else [])
    check_distinct("messages", _MESSAGE, known)
    draft.messages = bytes(CODES[message] for message in known)
    unseen = bytes(code for code in range(c.MESSAGES) if code not in draft.messages)
    driver.load_messages(state, draft.messages + unseen)
    state.messages.seen, state.messages.top = len(known), len(under) % c.MESSAGES
    state.messages.extra_turns = sections.number("extra_turns", 0, c.MAX_DECK, 0)
    moved = sections.one("moved", _MARKERS)[0] if "moved" in sections else []
    state.track.moved = sum({1 << track.MARKERS[name] for name in moved})


_IN_A_POSITION = InAPosition(
    sections=("moved", "messages", "message", "extra_turns"),
    phases=(Phase.ADVANCE, Phase.REVEAL, Phase.MESSAGE),
    write=_write,
    read=_read,
)


EXPANSION = Expansion(
    forms={
        "advance": [(word_among(track.MARKERS),)],
        "reveal": [(word_among(CODES),)],
        "act": BARE,
        "seal": BARE,
        "remove": ON_A_FOLLOWER,
    },
    words={
        "advance": "advances, avansează, înaintează",
        "advance marker": "pion, pionul, marcaj, marcajul",
        "advance messenger": "mesager, mesagerul",
        "reveal": "reveals, message, mesaj, mesajul",
        "reveal road": "shortest road, drum, drumul",
        "reveal city": "smallest city, oraș, orașul",
        "reveal monastery": "cloister, mănăstire, mănăstirea",
        "reveal tile": "extra turn, extra tile, cartonaș, cartonașul, tur suplimentar",
        "reveal pennants": "pennant, blazon, blazoane",
        "reveal knights": "knight, cavaler, cavaleri",
        "reveal farmers": "farmer, țăran, țărani",
        "reveal return": "follower, supus, retragere, întoarcere",
        "act": "acts, obey, obeys, urmează, ascultă",
        "seal": "take seal, takes seal, sigiliu, sigiliul, ia sigiliul",
    },
    refusals={
        "message_not_next": "that message has been seen, and is not on top of the pile",
        "pick_a_follower": "this message needs a follower, as in 'remove follower road E at 1,0'",
        "other_message": "this message takes no follower back",
        "no_majority": "player {player} does not hold or share the majority there",
    },
    events={
        c.LOG_MESSAGE: lambda _state, message, _: {"subject": IDS[message]},
        c.LOG_ADVANCE: track.advanced,
    },
    unwritten={
        "act": lambda state, _: {"points": reading.message_worth(state)},
        "seal": lambda *_: {"points": c.POINTS_A_MESSAGE},
    },
    categories=("message",),
    extras=_shown,
    position=(track.IN_A_POSITION, _IN_A_POSITION),
)
