"""The calls that take a short route in C give what the general one does, and leak nothing."""

import copy
import gc
import pickle
import random
import sys
import weakref
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

import pytest

from libmarbles import (
    Board,
    Bot,
    Event,
    Game,
    IllegalMoveError,
    MarblesError,
    Move,
    Moves,
    NoSuchPlyError,
    Reason,
    State,
    Status,
)

RULES = ["abalone:repetition=3", "abalone:players=4", "chinese-checkers:players=3"]


class NotedState(State):
    def __init__(self, rules, position=None):
        super().__init__(rules, position)
        self.note = "new"


class NotedMove(Move):
    pass


class OwnBoard(Board):
    pass


def played(rules, plies):
    game, choose = Game(rules), random.Random(1).choice
    for _ in range(plies):
        game.push(choose(game.legal_moves))
    return game


def first_move():
    return Move(State("abalone"), "a1b2")


@pytest.mark.parametrize("value", [State("abalone"), first_move()], ids=["State", "Move"])
def test_states_and_moves_take_no_attributes(value):
    with pytest.raises(AttributeError):
        value.x = 1


@pytest.mark.parametrize("rules", RULES)
def test_listed_moves_are_those_of_the_indexes_and_the_text(rules):
    state = played(rules, 30).state
    moves = state.legal_moves
    listed = list(moves)
    assert type(moves) is Moves
    assert isinstance(moves, Sequence)
    assert listed == [moves[i] for i in range(state.count_moves())] == [*reversed(moves)][::-1]
    assert moves[-3:] == listed[-3:]
    assert {*listed} == {Move(state, str(move)) for move in listed}
    assert all(type(move) is Move and move.state is state and move in moves for move in listed)
    with pytest.raises(IndexError):
        moves[len(listed)]


def test_each_iterator_keeps_its_own_place_and_outlasts_its_moves():
    listed, moves = list(State("abalone").legal_moves), State("abalone").legal_moves
    first, second = iter(moves), iter(moves)
    del moves
    assert (next(first), [*second], [*first], [*first]) == (listed[0], listed, listed[1:], [])


def test_kept_moves_outlast_any_number_of_others():
    states = [played(rules, 9).state for rules in RULES]
    kept = [move for state in states for move in list(state.legal_moves)[::3]]
    before = [(str(move), move.state) for move in kept]
    for state in states:
        subclassed = [NotedMove(state, str(move)) for move in state.legal_moves]
        many = [list(state.legal_moves) for _ in range(20)]
        assert all(moves == subclassed and type(moves[0]) is Move for moves in many)
    assert [(str(move), move.state) for move in kept] == before


def test_a_cycle_through_moves_is_collected():
    board = Board("abalone")
    game = Game(board)
    board.cycle = [*game.legal_moves, game.push(first_move()), game.pop(), game.state.play("a1b2")]
    board.iterator = iter(game.legal_moves)
    alive = weakref.ref(board)
    del board, game
    gc.collect()
    assert alive() is None


def test_calls_keep_no_references():
    game, bot = played("abalone", 5), Bot(1)
    state = game.state
    move, illegal = state.legal_moves[0], game.moves[-1]

    def counts():
        gc.collect()
        return [sys.getrefcount(each) for each in (State, Move, game.board, state, move, illegal)]

    def work():
        for given in list(state.legal_moves)[:3]:
            game.push(given), game.pop(), state.play(given), copy.deepcopy((game, given))
        bot.suggest(state), NotedMove(state, str(move))
        for call in game.push, state.play:
            with pytest.raises(IllegalMoveError):
                call(illegal)

    before = counts()
    work()
    assert counts() == before


@pytest.mark.parametrize("rules", RULES)
def test_push_and_pop_return_moves_of_the_position_before(rules):
    game, choose, history = Game(rules), random.Random(2).choice, []
    for _ in range(140):
        before, move = game.state, choose(game.legal_moves)
        pushed = game.push(move)
        assert (pushed, pushed.state, game.state) == (move, before, before.play(str(move)))
        history.append((move, before))
    for move, before in reversed(history):
        popped = game.pop()
        assert (popped, popped.state, game.state) == (move, before, before)
    assert game.undone_moves == [move for move, _ in history]
    with pytest.raises(NoSuchPlyError):
        game.pop()


@pytest.mark.parametrize(
    "state",
    [
        State("abalone").play("c5d6").play("g5f4"),
        State(OwnBoard("abalone")),
        NotedState("abalone"),
    ],
    ids=["later", "other board", "subclass"],
)
@pytest.mark.parametrize("kind", [Move, NotedMove])
def test_a_move_from_elsewhere_becomes_the_game_s_own(state, kind):
    game = Game("abalone")
    start = game.state
    move = game.push(kind(state, "a1b2"))
    assert (type(move), type(move.state), move.state) == (Move, State, start)
    assert move.state.board is game.board is start.play(kind(state, "a1b2")).board


def test_pop_takes_back_an_event_before_a_move():
    game = played("chinese-checkers:players=3", 2)
    last = game.moves[-1]
    game.resign(0)
    after = game.push(game.legal_moves[0])
    assert [game.pop() for _ in range(3)] == [after, Event(2, Reason.RESIGNATION, 0), last]
    assert [game.redo() for _ in range(3)] == [last, Event(2, Reason.RESIGNATION, 0), after]


@pytest.mark.parametrize(
    ("move", "kind", "message"),
    [
        (Move(State("abalone").play("a1b2"), "i9h8"), IllegalMoveError, Status(203).message),
        (
            State("chinese-checkers").legal_moves[0],
            MarblesError,
            "this belongs to chinese-checkers, not to abalone",
        ),
        (
            Move(State("abalone:repetition=3"), "a1b2"),
            MarblesError,
            "this belongs to abalone:repetition=3, not to abalone",
        ),
        (7, TypeError, "expected a Move, not int"),
        (None, TypeError, "expected a Move, not NoneType"),
        (object.__new__(Move), AttributeError, ""),
    ],
    ids=["illegal", "other game", "other rules", "number", "None", "without init"],
)
def test_a_refused_move_changes_nothing(move, kind, message):
    game = played("abalone", 1)
    game.pop()
    record = str(game)
    for call in game.push, game.state.play:
        with pytest.raises(kind) as caught:
            call(move)
        assert type(caught.value) is kind
        assert str(caught.value).endswith(message)
    assert (str(game), game.length) == (record, 1)


@pytest.mark.parametrize("move", [first_move(), "a1b2", None])
def test_a_finished_game_refuses_any_move(move):
    game = Game("abalone")
    game.agree_draw()
    with pytest.raises(IllegalMoveError) as caught:
        game.push(move)
    assert caught.value.status is Status.GAME_OVER


def test_push_and_pop_ask_a_subclass():
    class Blitz(Game):
        is_over = property(lambda game: game.ply >= 1)
        state = property(lambda game: NotedState(game.board, str(Game.state.fget(game))))

    game = Blitz("abalone")
    assert game.push(first_move()).state.note == "new"
    with pytest.raises(IllegalMoveError):
        game.push(game.state.legal_moves[0])
    assert game.pop().state.note == "new"


def test_a_state_s_subclass_is_kept():
    state = NotedState("abalone")
    assert type(state.play(first_move())) is NotedState
    assert {type(move.state) for move in Bot(3).suggest(state).line} == {NotedState}


@pytest.mark.parametrize("copier", [copy.copy, copy.deepcopy])
def test_a_copied_value_is_a_new_equal_one(copier):
    state = played("abalone", 7).state
    move = state.legal_moves[0]
    for value in state, move:
        assert copier(value) == value
        assert copier(value) is not value
    noted = NotedState("abalone")
    noted.note = "changed"
    assert (type(copier(noted)), copier(noted).note) == (NotedState, "new")
    assert type(copier(NotedMove(noted, "a1b2"))) is NotedMove


@pytest.mark.parametrize("rules", RULES)
def test_a_deep_copy_of_a_game_is_like_its_pickle_and_independent(rules):
    game = played(rules, 70)
    game.tags.update(Event="Final", Site="Home")
    game.resign()
    game.seek(66)
    twin, unpickled = copy.deepcopy(game), pickle.loads(pickle.dumps(game))
    assert twin.board is unpickled.board
    assert (str(twin), twin.tags, twin.moves) == (str(unpickled), game.tags, game.moves)
    assert [twin.redo() for _ in range(5)] == [unpickled.redo() for _ in range(5)]
    twin.tags["Event"] = "Replay"
    assert (game.ply, game.tags["Event"]) == (66, "Final")


def test_a_deep_copy_copies_attributes_and_keeps_their_links():
    game = Game("abalone")
    game.notes, game.itself = ["opening"], game
    twin, notes, tags = copy.deepcopy((game, game.notes, game.tags))
    assert twin.itself is twin
    assert twin.notes is notes is not game.notes
    tags["Event"] = "Copy"
    assert (notes, [*twin.tags], [*game.tags]) == (["opening"], ["Event"], [])


def test_a_deep_copy_follows_a_subclass_s_own_way():
    class Forgetful(Game):
        def __getstate__(self):
            return super().__getstate__()[0], {"secret": None}

    class Shared(Game):
        def __deepcopy__(self, memo):
            return self

    class StillShared(Shared):
        pass

    forgetful, shared = Forgetful("abalone"), StillShared("abalone")
    forgetful.secret = 1
    assert copy.deepcopy(forgetful).secret is None
    assert copy.deepcopy(shared) is shared


@pytest.mark.parametrize("level", [1, 2, 3])
def test_threads_may_share_a_quick_bot(level):
    bot, states = Bot(level, seed=1), [played("abalone", plies).state for plies in range(12)]
    with ThreadPoolExecutor(4) as pool:
        found = list(pool.map(bot.suggest, states))
    assert found == [bot.suggest(state) for state in states]
    for state, suggestion in zip(states, found, strict=True):
        for move in suggestion.line:
            assert move.state == state
            state = state.play(move)


def test_a_quick_bot_may_be_cancelled():
    bot, state = Bot(4), State("abalone")
    bot.cancelled = True
    assert bot.suggest(state).nodes == 0
    bot.cancelled = False
    assert bot.suggest(state).depth > 1
