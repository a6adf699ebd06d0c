"""The editor, the drill and the lessons answer alike on a server and in the site."""

import asyncio

import pytest

from tests.site.tabs import Tab

SKETCH = "players 2; tiles D 0,0 0; bag rest; phase draw"
SHARE = {"lesson": "sharing", "exercise": "share"}


@pytest.mark.parametrize(
    ("path", "body", "code"),
    [
        ("positions/edit", {"text": SKETCH, "edit": "lay U 1,0 90"}, None),
        ("positions/edit", {"text": SKETCH, "edit": "burn 0,0"}, "bad_request"),
        ("positions/edit", {"text": "<b>"}, "bad_position"),
        ("drill", {"seed": 1, "gold": True}, None),
        ("lessons", None, None),
        ("lessons", SHARE | {"moves": ["tile 1,-2 270"]}, None),
        ("lessons", SHARE | {"moves": ["tile 9,9 0"]}, "bad_move"),
        ("lessons", SHARE | {"exercise": "none", "moves": []}, "not_found"),
    ],
)
def test_both_hosts_answer_alike(server, path, body, code):
    method = "POST" if body else "GET"
    theirs = server.http.request(method, f"/page/{path}", json=body)
    ours = asyncio.run(Tab().reply(method, f"/page/{path}", body))
    assert theirs.json().get("code") == code
    assert ours == {"refusal" if code else "answer": theirs.json()}
