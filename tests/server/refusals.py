"""Checking an error."""

import httpx


def refused(answer: httpx.Response) -> tuple[int, str]:
    """The status and the code of an answer, which must have the shape of every error."""
    error = answer.json()
    assert sorted(error) == ["code", "message", "params"]
    assert error["message"]
    assert isinstance(error["params"], dict)
    return answer.status_code, error["code"]
