"""Usage: rogue_engine.py FAULT [PIDS-FOLDER]

An engine that plays its first legal move, until it commits the fault at its second `go`. A FAULT
that starts with "say:" is the lines to answer each `go` with, separated by "|".
"""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

from libmarbles import Game

fault = sys.argv[1]


def note(pid):
    for folder in sys.argv[2:]:
        Path(folder, str(pid)).touch()


def misbehave():
    if fault == "exit":
        sys.exit("out of marbles")
    if fault == "abort":
        os.kill(os.getpid(), signal.SIGKILL)
    if fault == "cheat":
        print("bestmove", game.moves[-1])
    if fault == "mumble":
        sys.stdout.buffer.write(b"bestmove \xff}\x1b[2J\n")
    if fault == "complain":
        print("info string error: I cannot go on\nbestmove", game.legal_moves[0])
    if fault == "refuse":
        print("info string error: I cannot go on")
    if fault == "dawdle":
        note(subprocess.Popen(["true"]).pid)
        time.sleep(0.5)
        print("bestmove", game.legal_moves[0])
    if fault == "hang":
        note(subprocess.Popen(["sleep", "600"]).pid)
        time.sleep(600)
    while fault == "flood":
        print("info string " + "x" * 100_000, end="")
        print("y" * 1000, file=sys.stderr)


note(os.getpid())
rules, searches = "abalone", 0
for line in sys.stdin:
    match line.split():
        case ["ugi"] if fault != "mute":
            print("Welcome!\nid name Rogue one\noption name Rules type string default abalone")
            print(
                "option name Clear Hash type button\noption name Own Book type check default true"
            )
            print("option name Hash type spin default 1 min 1 max 8\nugiok")
        case ["isready"]:
            print("readyok")
        case ["setoption", "name", "Rules", "value", rules]:
            pass
        case ["position", "fen", *words]:
            start, _, moves = " ".join(words).partition(" moves ")
            game = Game(rules, start)
            for word in moves.split():
                game.resign(int(word[1]) - 1) if word.endswith("out") else game.push(word)
        case ["go", *_] if fault.startswith("say:"):
            print(*fault.removeprefix("say:").split("|"), sep="\r\n")
        case ["go", *_]:
            searches += 1
            if searches == 2 and fault != "none":
                misbehave()
            else:
                print("bestmove", game.legal_moves[0])
        case ["quit"] if fault != "none":
            break
    sys.stdout.flush()
