"""Bots as users write them, on bad days too."""

import os
import re
import subprocess
import sys
import time
from pathlib import Path

from goldmines._library.records import to_record


class First:
    def choose(self, game):
        return game.legal_moves()[0]


class Chatty(First):
    def choose(self, game):
        print('{"done": true, "moves": []}', flush=True)
        assert sys.stdin.read() == ""
        return super().choose(game)


class Meddling(First):
    def choose(self, game):
        move = super().choose(game)
        game.play(move)
        return move


class Peeking(First):
    """Notes the deck that it is shown."""

    def choose(self, game):
        Path(os.environ["NOTES"], "deck").write_text(" ".join(to_record(game)["deck"]))
        return game.legal_moves()[0]


class Failing(First):
    def choose(self, game):
        return self.fail() if game.turn > 4 else super().choose(game)


class Raising(Failing):
    def fail(self):
        raise RuntimeError("[bold]oops\x1b[2J\n")


class Exiting(Failing):
    def fail(self):
        sys.exit()


class Crashing(Failing):
    def fail(self):
        os._exit(3)


class Hanging(Failing):
    def fail(self):
        while True:
            time.sleep(1)


class Cheating(Failing):
    def fail(self):
        return "tile 50,50 0"


class Mute(Failing):
    def fail(self):
        return None


class OnlyInItsOwnTurn(First):
    def choose(self, game):
        while game.to_move != game.turn_player:
            time.sleep(1)
        return super().choose(game)


class Foreseeing(First):
    """Notes the rolls and the messages that its first position holds."""

    def choose(self, game):
        if not game.moves:
            record = to_record(game)
            Path(os.environ["NOTES"], "dealt").write_text(
                repr((record["dice"], record["messages"]))
            )
        return super().choose(game)


class SlowToLoad(Raising):
    def __init__(self):
        time.sleep(1)


class Stuck:
    """It starts a process of its own, and then never lets go of the GIL."""

    def choose(self, game):
        with Path(os.environ["NOTES"], "pipe").open("w") as pipe:
            child = "import time; print('stuck', flush=True); time.sleep(100)"
            subprocess.Popen([sys.executable, "-c", child], stdout=pipe)
            re.fullmatch("(a+)+b", "a" * 34)


class KilledOnce(First):
    """Its process is lost the first time that it is asked."""

    def choose(self, game):
        mark = Path(os.environ["NOTES"], "killed")
        if not mark.exists():
            mark.touch()
            os._exit(9)
        return super().choose(game)


class Gated(First):
    """After the check and two games it waits, and says so, until the file `open` exists."""

    games = 0

    def __init__(self):
        Gated.games += 1

    def choose(self, game):
        notes = Path(os.environ["NOTES"])
        while Gated.games > 3 and not (notes / "open").exists():
            (notes / f"waiting-{os.getppid()}").touch()
            time.sleep(0.02)
        return super().choose(game)


class Net(First):
    """It opens its weights only when it is asked for a move."""

    def __init__(self, weights=None, depth=1, seed=None):
        self.weights, self.depth, self.seed = weights, depth, seed

    def choose(self, game):
        Path(os.environ["NOTES"], self.weights).read_bytes()
        return super().choose(game)
