"""Misuse raises an exception. A failure here may instead show as a crash."""

import contextlib
import gc
import itertools
import re
import signal
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import libmarbles
from libmarbles import Board, Bot, Encoder, Game, MarblesError, Move, State, VectorEnv, _native


def handles_of(rules):
    state = State(rules)
    objects = [state.board, state, Game(rules), Encoder(rules), VectorEnv(rules, 2), Bot(1)]
    return [each._handle for each in objects] + [_native.reader_new(state.board._handle)]


def odd_values(handles):
    return [
        *handles,
        *(State("abalone"), object.__new__(State), Move(State("abalone"), "a1b2")),
        *(None, 0, 1, -1, 2**62, -(2**80), 1.5, "", "\0", "a1b2", b"", b"\xff" * 40),
        *((), [0, 2**40], [0] * 2000, np.zeros(2, np.int64), (bytearray(1),) * 9),
        *({}, {"actions": 1, "mask": b""}),
    ]


# Every combination of bot_analyse's six arguments would take hours.
@pytest.mark.parametrize(
    "name", [name for name in vars(_native) if name[0].islower() and name != "bot_analyse"]
)
def test_the_extension_takes_any_arguments(name):
    handles = handles_of("abalone") + handles_of("chinese-checkers")
    values = odd_values(handles)
    function = getattr(_native, name)
    with pytest.raises(TypeError, match="takes exactly") as caught:
        function()
    count = int(re.search(r"\d", str(caught.value))[0])
    # Only a handle can come first in the longer calls, so others there would just take time.
    firsts = values if count < 3 else handles if count < 4 else handles[:2]
    raised = set()
    for arguments in itertools.product(firsts, *[values] * (count - 1)):
        try:
            function(*arguments)
        except Exception as error:
            raised.add(type(error))
    assert TypeError in raised
    assert SystemError not in raised


def test_only_the_extension_makes_handles():
    for make in (
        _native.Handle,
        lambda: object.__new__(_native.Handle),
        lambda: type("Subclass", (_native.Handle,), {}),
    ):
        with pytest.raises(TypeError):
            make()


@pytest.mark.parametrize("name", ["Board", "State", "Move", "Game", "Encoder", "VectorEnv", "Bot"])
def test_an_object_without_init_only_raises(name):
    with pytest.raises(AttributeError):
        repr(object.__new__(getattr(libmarbles, name)))


def test_an_analysis_takes_anything_for_each_argument():
    good = [Bot(1)._handle, Game("abalone")._handle, "depth=2", b"", 2, lambda _: False]
    assert _native.bot_analyse(*good)
    for i, value in itertools.product(range(len(good)), odd_values(handles_of("abalone"))):
        with contextlib.suppress(TypeError, MarblesError, MemoryError):
            _native.bot_analyse(*good[:i], value, *good[i + 1 :])
    with pytest.raises(ZeroDivisionError):
        _native.bot_analyse(*good[:-1], lambda _: 1 / 0)


def test_each_buffer_of_a_step_is_checked():
    env = VectorEnv("abalone", 2)
    good = {name: array.copy() for name, array in env.reset()._asdict().items()}
    good |= {name: env.packed_states() for name in ("states", "state", "final_state")}
    good |= {"actions": np.zeros(2, np.int64), "symmetries": np.zeros(2, np.int64)}
    good |= {"where": np.ones(2, bool), "mask_bits": np.zeros((2, 217), np.uint8)}
    good |= {"mask_ids": np.zeros((2, env.board.max_moves), np.int16)}
    encoder, sample = env.encoder._handle, State("abalone")._handle
    for call in (
        lambda arrays: _native.batch_step(None, env._handle, arrays),
        lambda arrays: _native.encoder_step_packed(encoder, sample, 2, arrays),
    ):
        call(good)
        for name, array in good.items():
            with pytest.raises(ValueError, match=f"{name} must be"):
                call(good | {name: array[:1]})
    with pytest.raises(MarblesError):
        _native.encoder_step_packed(encoder, State("abalone:players=3")._handle, 2, good)


def test_an_argument_may_change_the_object_that_it_is_for():
    game = Game("abalone")
    game.push("a1b2")

    class Meddler:
        def __index__(self):
            game.__init__("chinese-checkers")
            return 1

    game.seek(Meddler())
    assert game.state == State("chinese-checkers")


def test_threads_may_share_objects():
    env, game = VectorEnv("abalone:repetition=9", 64), Game("abalone")

    def work(number):
        for _ in range(40):
            env.step(env.observe().mask.argmax(axis=1))
            env.copy()
            with contextlib.suppress(MarblesError):
                game.pop() if number == 0 else game.push(game.state.legal_moves[0])

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(work, range(4)))
    assert Game.from_record(str(game)).state == game.state
    assert (env.observe().mask[0] == env.encoder.mask(env.state(0))).all()


def interrupt(call, function_name):
    """Send Ctrl-C from a thread, which can run only if the call lets go of the GIL.

    As on Windows, the signal goes to another thread, so it breaks off none of this one's waits.
    """
    main = threading.get_ident()
    finished = threading.Event()

    def watch():
        sightings = 0
        while not finished.wait(0.001):
            frame = sys._current_frames()[main]
            names = set()
            while frame:
                names.add(frame.f_code.co_name)
                frame = frame.f_back
            sightings += function_name in names
            if sightings == 20:
                signal.pthread_kill(threading.get_ident(), signal.SIGINT)
                return

    # A shell starts background jobs with SIGINT ignored.
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Thread(target=watch).start()
    try:
        with pytest.raises(KeyboardInterrupt):
            call()
    finally:
        finished.set()
        signal.signal(signal.SIGINT, previous)


def test_ctrl_c_stops_a_playout():
    endless = State("chinese-checkers:lock=off,swap=off,finish=all")
    interrupt(lambda: endless.playout(2**60, seed=0), "playout")


def test_ctrl_c_stops_reading():
    class Endless:
        def read(self, size):
            return " " * size

    interrupt(lambda: next(libmarbles.read_games(Endless())), "read_games")


def test_ctrl_c_stops_a_search_and_leaves_the_bot_usable():
    bot = Bot(5, nodes=99_999_999)
    interrupt(lambda: bot.suggest(State("abalone")), "suggest")
    assert bot.suggest(State("abalone", "wbb2/6/7/8/9/8/7/6/4w b 5,0")).is_decisive


def test_ctrl_c_hurries_an_opponent_and_leaves_every_game_at_the_agent_s_turn():
    env = VectorEnv("abalone", 2, opponent=Bot(5, nodes=99_999_999))
    actions = env.reset().mask.argmax(axis=1)
    interrupt(lambda: env.step(actions), "step")
    assert env.state(0) != State("abalone")
    assert [env.state(i).turn for i in range(2)] == [0, 0]


@pytest.mark.parametrize("progress", [None, len])
def test_ctrl_c_stops_an_analysis_and_leaves_the_bot_usable(progress):
    bot, state = Bot(5), State("abalone")
    interrupt(lambda: bot.analyse(state, nodes=99_999_999, progress=progress), "analyse")
    assert bot.analyse(state, depth=2)[0].depth == 2


def test_an_interrupted_reset_is_completed():
    env = VectorEnv("chinese-checkers", 32, seed=1, opening_plies=10_000)
    expected = env.state(31)

    def reset_for_ever():
        while True:
            env.reset(seed=1)

    interrupt(reset_for_ever, "_restart")
    assert env.state(31) == expected


def test_ctrl_c_ends_the_wait_for_another_thread_s_search():
    bot, state = Bot(5, nodes=99_999_999), State("abalone")
    has_started = threading.Event()
    with ThreadPoolExecutor(1) as pool:
        pool.submit(bot.analyse, state, progress=lambda _: has_started.set())
        has_started.wait()
        try:
            interrupt(lambda: bot.suggest(state), "suggest")
        finally:
            bot.cancelled = True


def test_a_signal_handler_that_returns_leaves_a_search_as_it_was():
    bot, state, heard = Bot(5, seed=1, nodes=2_000_000), State("abalone"), []
    expected = bot.suggest(state)
    previous = signal.signal(signal.SIGVTALRM, lambda *_: heard.append(True))
    signal.setitimer(signal.ITIMER_VIRTUAL, 0.001)
    try:
        assert (bot.suggest(state), heard) == (expected, [True])
    finally:
        signal.signal(signal.SIGVTALRM, previous)


def test_the_garbage_collector_may_replace_a_board_during_a_move():
    state, move = State(Board("abalone")), Move(State("abalone"), "a1b2")

    def meddle(phase, info):
        state.__init__(Board("abalone"))

    thresholds = gc.get_threshold()
    gc.callbacks.append(meddle)
    try:
        gc.set_threshold(1)
        results = [state.play(move) for _ in range(20)]
    finally:
        gc.set_threshold(*thresholds)
        gc.callbacks.remove(meddle)
    assert {result.board.rules for result in results} == {"abalone"}
    assert len({id(result.board) for result in results}) > 1
