"""Help and shell completion."""

import os
import shutil
import subprocess
import sysconfig

import pytest
import typer
from typer.testing import CliRunner

from goldmines import EXPANSIONS
from goldmines._cli import app
from tests.support.needs import need

COMMANDS = typer.main.get_command(app).commands
OTHERS = [name for name in EXPANSIONS if name not in ("gold", "inns")]


def completions(line):
    asking = {"COMP_WORDS": f"goldmines {line}", "COMP_CWORD": str(line.count(" ") + 1)}
    environment = asking | {"_GOLDMINES_COMPLETE": "complete_bash"}
    return CliRunner().invoke(app, env=environment, prog_name="goldmines").output.split()


def test_the_help_lists_every_command_with_a_whole_sentence():
    lines = CliRunner().invoke(app, ["--help"]).output.partition("Commands:\n")[2].splitlines()
    assert [line.split()[0] for line in lines] == list(COMMANDS)
    assert not any(line.endswith("...") for line in lines)


@pytest.mark.parametrize("name", COMMANDS)
def test_each_option_is_explained_and_completed(name):
    parameters = COMMANDS[name].params
    assert all(parameter.help for parameter in parameters)
    options = {flag for parameter in parameters for flag in parameter.opts if flag[0] == "-"}
    assert options <= set(completions(f"{name} --"))
    for flag in ("-h", "--help"):
        assert options <= set(CliRunner().invoke(app, [name, flag]).output.split())


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("re", "replay review"),
        ("arena hard e", "easy expert"),
        ("self-play --expansions n", "none"),
        ("arena --expansions e", "everything"),
        ("arena --expansions gold,inns,", " ".join(f"gold,inns,{name}" for name in OTHERS)),
        ("serve --log-level w", "warning"),
        ("replay ", ""),  # The shell then offers files.
    ],
)
def test_values_are_completed(line, offered):
    assert completions(line) == offered.split()


@pytest.mark.skipif(os.name == "nt", reason="its bash may be another system's")
def test_completion_that_is_installed_works_in_bash(tmp_path):
    need(shutil.which("bash"), "there is no bash on PATH")
    script = """
        goldmines --install-completion >/dev/null && source ~/.bashrc
        COMP_WORDS=(goldmines sel) COMP_CWORD=1
        _goldmines_completion goldmines && echo "${COMPREPLY[@]}"
    """
    path = sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]
    environment = os.environ | {"HOME": str(tmp_path), "PATH": path}
    done = subprocess.run(["bash", "-c", script], env=environment, capture_output=True, text=True)
    assert done.stdout == "self-play\n", done.stderr
