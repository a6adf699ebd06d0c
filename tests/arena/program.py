"""An outside bot that answers twice, and then does as its argument says. It has a child."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path


def main(habit):
    child = subprocess.Popen([sys.executable, "-S", "-c", "import time; time.sleep(100)"], stdout=2)
    with Path(os.environ["NOTES"], "processes").open("a") as notes:
        print(os.getpid(), child.pid, file=notes)

    for number, line in enumerate(sys.stdin):
        answer = json.dumps({"move": json.loads(line)["legal_moves"][0].upper(), "mood": "fine"})
        if number < 2 or habit == "plays":
            sys.stdout.buffer.write(f"{answer}\r\n".encode("utf-8-sig"))
        elif habit == "hangs":
            time.sleep(100)
        elif habit == "dies":
            sys.exit("no weights\x1b[2J")
        elif habit in ("floods", "grumbles"):
            while True:
                print("x" * 1000, end="", file=sys.stdout if habit == "floods" else sys.stderr)
        else:
            said = {"babbles": "hello", "cheats": '{"move": "tile 50,50 0"}'}
            print(said.get(habit, '{"error": "out of memory"}'))
        sys.stdout.flush()


if __name__ == "__main__":
    main(sys.argv[1])
