"""How the commands talk: results on standard output, progress and errors on standard error."""

import json

import typer
from rich.console import Console


def console(*, stderr: bool = False) -> Console:
    """Users' text stays text: nothing in it is read as markup."""
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def print_json(value: object) -> None:
    typer.echo(json.dumps(value, indent=1))
