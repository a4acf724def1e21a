"""A process may fork at any moment, and the package starts no thread."""

import contextlib
import multiprocessing
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest

from libmarbles import Bot, MarblesError, State, VectorEnv

pytestmark = pytest.mark.filterwarnings("ignore:.*fork")

START = State("abalone")
ENDLESS = 99_999_999


def assert_child_can(check):
    child = multiprocessing.get_context("fork").Process(target=check)
    child.start()
    child.join(30)
    child.kill()
    assert child.exitcode == 0


@contextlib.contextmanager
def searching(bot, search):
    thread = threading.Thread(target=search)
    before = time.process_time()
    thread.start()
    while time.process_time() < before + 0.05:
        time.sleep(0.01)
    try:
        yield
    finally:
        bot.cancelled = True
        thread.join()


@pytest.mark.parametrize("progress", [None, len])
def test_a_child_can_use_a_bot_that_was_searching(progress):
    bot = Bot(5, seed=1, nodes=1000, table="keep")

    def check():
        assert bot.suggest(START) == Bot(5, seed=1, nodes=1000, table="keep").suggest(START)

    with searching(bot, lambda: bot.analyse(START, nodes=ENDLESS, progress=progress)):
        assert_child_can(check)


def test_a_child_gets_an_environment_between_steps():
    bot = Bot(2)
    env = VectorEnv("abalone", 256, opponent=bot)

    def keep_stepping():
        while not bot.cancelled:
            env.step(env.observe().mask.argmax(axis=1))

    def check():
        assert {env.state(index).turn for index in range(256)} == {0}
        assert not env.step(env.observe().mask.argmax(axis=1)).status.any()

    with searching(bot, keep_stepping):
        for _ in range(3):
            assert_child_can(check)


def test_a_step_that_outlasts_the_wait_is_named_in_the_child():
    bot = Bot(5, nodes=ENDLESS)
    env = VectorEnv("abalone", 2, opponent=bot)
    actions = env.observe().mask.argmax(axis=1)

    def check():
        with pytest.raises(MarblesError, match="when the process forked"):
            env.observe()
        assert bot.analyse(START, depth=2)[0].depth == 2

    with searching(bot, lambda: env.step(actions)):
        assert_child_can(check)
    assert env.state(1).turn == 0


def test_a_fork_gives_way_to_a_thread_that_another_hook_waits_for():
    script = """
import os, threading
lock = threading.Lock()
def before():
    is_forking.set()
    lock.acquire()
os.register_at_fork(before=before, after_in_parent=lock.release)
import libmarbles
env, is_forking = libmarbles.VectorEnv("abalone", 1), threading.Event()
def work():
    is_forking.wait()
    env.observe()
    lock.release()
lock.acquire()
threading.Thread(target=work).start()
os.fork()
env.observe()
"""
    subprocess.run([sys.executable, "-c", script], check=True, timeout=30)


def test_progress_may_fork():
    bot = Bot(5)

    def check():
        with pytest.raises(MarblesError, match="its own analysis"):
            bot.suggest(START)

    assert bot.analyse(START, depth=2, progress=lambda _: assert_child_can(check))[0].depth == 2


def test_no_call_starts_a_thread(monkeypatch):
    def threads():
        return {path.name for path in Path("/proc/self/task").glob("*")}

    before, during = threads(), set()
    monkeypatch.setattr(threading.Thread, "start", None)
    bot = Bot(5, nodes=60_000)
    bot.suggest(START)
    bot.analyse(START, progress=lambda _: during.update(threads()))
    VectorEnv("abalone", 64, opponent=Bot(1), seat=1, opening_plies=5000)
    assert during | threads() <= before
