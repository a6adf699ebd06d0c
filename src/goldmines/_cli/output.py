"""How the commands talk: results on standard output, progress and errors on standard error."""

import json

import typer

from .._terminal import escaped


def say(line: object) -> None:
    typer.echo(escaped(str(line)))


def warn(line: object) -> None:
    typer.echo(escaped(str(line)), err=True)


def print_json(value: object) -> None:
    typer.echo(json.dumps(value, indent=1))
