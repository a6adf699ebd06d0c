"""Finds the list of packets in whichever wrapper it was saved."""

from ..fields import as_written
from .refusals import damaged, foreign
from .values import Json, as_number, objects, text

_WRAPPERS = ("g_gamelogs", "logs", "data")


def is_log(content: object) -> bool:
    return _is_failure(content) or _holder(content) is not None


def unwrapped(content: object) -> tuple[list[Json], list[Json]]:
    """The packets, each of them once, and the players that are listed beside them."""
    if isinstance(content, dict) and _is_failure(content):
        raise foreign("bga_failure", error=text(content["error"]))
    listed, players = _holder(content) or ([], [])
    packets: list[Json] = []
    by_id: dict[int | None, Json] = {}
    for packet in listed:
        if not isinstance(packet, dict):
            raise damaged("bga_value", key="packet", value=as_written(packet))
        packet_id = as_number(packet.get("packet_id"))
        if packet_id is None or by_id.get(packet_id) != packet:
            packets.append(packet)
            by_id[packet_id] = packet
    if len({as_number(packet.get("table_id")) for packet in packets} - {None}) > 1:
        raise damaged("bga_two_tables")
    return packets, players


def _is_failure(content: object) -> bool:
    return isinstance(content, dict) and content.get("status") in (0, "0") and "error" in content


def _holder(content: object) -> tuple[list[object], list[Json]] | None:
    if isinstance(content, list):
        return (content, []) if any(map(_is_packet, objects(content))) else None
    if not isinstance(content, dict):
        return None
    if _is_packet(content):
        return [content], []
    for key in _WRAPPERS:
        if found := _holder(content.get(key)):
            return found[0], found[1] or objects(content.get("players"))
    if any(map(_is_packet, objects(content))):
        return list(content.values()), []
    is_empty_log = content.get("logs") == [] or ("valid" in content and not content.get("data"))
    return ([], []) if is_empty_log else None


def _is_packet(content: Json) -> bool:
    notifications = content.get("data")
    return isinstance(notifications, list) and (
        "packet_id" in content
        or any("type" in each and "args" in each for each in objects(notifications))
    )
