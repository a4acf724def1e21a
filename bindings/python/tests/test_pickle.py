"""The stored pickles are a promise: add to them, and never write one again."""

import contextlib
import copy
import pickle
from pathlib import Path

import pytest

from libmarbles import (
    Board,
    Bot,
    Coordinates,
    Description,
    Encoder,
    Evaluation,
    Event,
    Game,
    IllegalMoveError,
    InvalidTextError,
    Kind,
    Line,
    MarblesError,
    Motion,
    Move,
    NextHops,
    NoSuchPlyError,
    Option,
    Outcome,
    Playout,
    Reason,
    State,
    Status,
    Suggestion,
    Symmetry,
    VectorEnv,
    read_games,
)
from libmarbles.engine import Answer, EngineError
from libmarbles.gymnasium import MarblesEnv, MarblesVectorEnv
from libmarbles.open_spiel import AbaloneGame, ChineseCheckersGame
from libmarbles.pettingzoo import raw_env

STORED = Path(__file__).with_name("pickles")
SAMPLES = Path(__file__).parents[3] / "tests/compatibility"
RULES = "chinese-checkers:players=3,repetition=3"
# Here 4-15-17 is not the shortest way between its ends.
FORK = "b/bb/bb1/bbbb/6b6/12/11/10/9/10/11/12/6w6/wwww/1ww/ww/w b"


def game_under_way():
    game = Game(RULES)
    game.tags["Event"] = 'A "café"'
    game.push("6-15")
    game.resign()
    game.push("65-66")
    game.pop()
    return game


def node_in_variation():
    game = game_under_way()
    node = game.root().add_variation("6-14", comment="a} [%resign w]", marks="!?")
    game.enter(node)
    return node


def game_with_bookmarks():
    node = node_in_variation()
    node.game.bookmark, node.game.others = node, [node.parent, *node.game.mainline()]
    return node.game


def bookmarks_of(game):
    nodes = [game.bookmark, *game.others]
    return sorted(vars(game)), [(node.game is game, node.state, node.comment) for node in nodes]


def env_under_way():
    env = VectorEnv("abalone:repetition=3", 2, seed=1, reward="progress", observation="cells-v1")
    env.step([env.encoder.action(State(env.board), text) for text in ("a1b2", "c3d4")])
    return env


def env_with_history():
    env = VectorEnv("chinese-checkers:board=25", 1, view="mover", history=True)
    for text in "1-3", "23-21":
        env.step([env.encoder.action(env.state(0), text)])
    return env


def env_with_opponent():
    return VectorEnv(RULES, 4, seed=1, mask="ids", opponent=Bot(1, seed=2), seat="random")


def env_with_unseeded_opponent():
    return VectorEnv("chinese-checkers:board=37", 2, seed=1, mask="bits", opponent=Bot(1))


def env_at_an_end():
    env = VectorEnv("abalone:board=91,max-plies=1", 2, seed=1, observation="grid-v1")
    env.step(lowest_actions(env), where=[True, False])
    return env


def lowest_actions(env):
    """Legal whatever the form of the environment's masks."""
    return [env.encoder.mask(env.state(index)).argmax() for index in range(env.num_envs)]


def future_of(env):
    steps = [env.observe()]
    for _ in range(20):
        steps.append(env.step(lowest_actions(env)))
    return [array.tobytes() for step in steps for array in step]


def archive(release="1.0.0"):
    """Games under many rules, with events and redo tails."""
    return list(read_games(SAMPLES / release / "records.pgn"))


def whole_game(game):
    seen = [game.board.rules, dict(game.tags), game.start, game.state, game.moves, game.outcome]
    with contextlib.suppress(NoSuchPlyError):
        while True:
            seen.append(game.redo())
    return [*seen, game.events, game.outcome]


def whole_tree(node):
    notes = node.starting_comment, node.comment, node.marks, node.clock
    path = node.move and node.move.path
    return node.move, path, node.state, notes, [whole_tree(child) for child in node.variations]


def values():
    state = State("abalone")
    move = Move(state, "a1b2")
    return [
        Coordinates(1, -2, 0.0, -1.5),
        Event(3, Reason.TIME, 1),
        Kind.PUSH | Kind.EJECTION,
        Motion(1, 5, None, True),
        Outcome(Reason.GOAL, (1,), (2, 1, None), "0-1-0"),
        Playout(state, 4, 2**63),
        Suggestion(move, -12, 3, 400, (move,)),
        Symmetry((2, 1, 0), (0, 1), 1),
    ]


def values_of_1_1():
    return [
        Description("Board", "The number of cells."),
        Event(2, Reason.ADJUDICATION, None),
        NextHops((14, 16), Move(State(RULES), "3-14")),
        Option("8", "6", ("6",), range(1, 11)),
        Outcome(Reason.STUCK, (1,), (None, 1), "0-1"),
        Status.INVALID_ANNOTATION,
    ]


def typed(items):
    return [(type(item), item) for item in items]


def positions():
    encoder = Encoder("chinese-checkers:board=25", observation="cells-v1")
    env = VectorEnv(encoder.board, 1)
    return encoder.step_packed(env.packed_states(), lowest_actions(env), mask="bits")


def analysed_line():
    move = Move(State("abalone"), "a1b2")
    return Line(move, -12, 0.49, 3, 400, (move,))


def errors():
    return [
        MarblesError(Status.BOARD_MISMATCH, "other rules", 0, 0),
        InvalidTextError(Status.MALFORMED_MOVE, "no cell", 1, 4),
        NoSuchPlyError(Status.NO_SUCH_PLY, "no such ply", 0, 0),
    ]


def error_view(error):
    return type(error), error.status, error.line, error.column, str(error)


def pettingzoo_under_way():
    env = raw_env("chinese-checkers:players=3,max-plies=9", reward="progress")
    env.reset(seed=0)
    env.step(env.encoder.action(env.position, "6-15"))
    return env


def future_of_agents(env):
    seen = []
    for agent in env.agent_iter():
        observed, reward, terminated, truncated, _ = env.last()
        seen.append((agent, observed["observation"].tobytes(), reward, terminated, truncated))
        env.step(None if terminated or truncated else observed["action_mask"].argmax())
    return seen


def gymnasium_at_an_end():
    """It holds a vector environment, which still shows the game that its batch has restarted."""
    rules = "chinese-checkers:board=25,max-plies=1"
    env = MarblesEnv(game="chinese-checkers", rules=rules, observation="cells-v1")
    env.reset(seed=0)
    env.step(env.action_masks().argmax())
    return env


def future_of_gymnasium(env):
    seen = [env.position, env.action_masks().tobytes(), env.observation_space, env.action_space]
    env.reset()
    observation, *outcome, _ = env.step(env.action_masks().argmax())
    return [*seen, observation.tobytes(), outcome, env.np_random.random()]


def open_spiel_under_way():
    game = AbaloneGame({"board": 91, "max_plies": 9, "view": "mover", "observation": "grid-v1"})
    state = game.new_initial_state()
    for _ in range(2):
        state.apply_action(state.legal_actions()[0])
    return game, state


def open_spiel_view(pair):
    game, state = pair
    return repr(game.encoder), state.history(), state.legal_actions(), str(state.marbles_game)


def move_with_hops():
    return Move(State("chinese-checkers", FORK), "4-15-17")


def node_with_commands():
    game = Game("chinese-checkers", FORK)
    game.push("0-5-18")
    node = game.root().add_variation(move_with_hops())
    node.eval = Evaluation(-1_000_000, 3, 9)
    node.arrows, node.marked = {(4, 15, 17): "red"}, {16: "blue"}
    return node


def commands_of(node):
    return node.move.path, node.eval, dict(node.arrows), dict(node.marked)


def answer():
    move = move_with_hops()
    return Answer(move, 0.25, None, 2, 3, 400, (move,))


def error_with_cell():
    with pytest.raises(IllegalMoveError) as refusal:
        Move(State("abalone"), "e5e6")
    # Once Dask has been imported, an error's traceback is pickled with it.
    return refusal.value.with_traceback(None)


def grand_env():
    """One game is at the first move of a turn, and the other at the second."""
    env = VectorEnv("abalone:board=91", 2, seed=1, observation="cells-v2")
    env.step(lowest_actions(env), where=[True, False])
    return env


def env_with_strength():
    rules = "chinese-checkers:players=4,board=37,homes=5012,teams=on"
    return VectorEnv(rules, 2, seed=1, mask="ids", opponent=Bot(strength=7, seed=2))


def gymnasium_near_its_limits():
    """One game has had an illegal action, and the other a legal one."""
    env = MarblesVectorEnv(
        2, game="abalone", opponent=Bot(1, seed=2), max_episode_steps=4, max_illegal_actions=3
    )
    env.reset(seed=0)
    masks = env.action_masks()
    env.step([masks[0].argmin(), masks[1].argmax()])
    return env


def truncations_of(env):
    seen = []
    for _ in range(3):
        masks = env.action_masks()
        seen.append(env.step([masks[0].argmin(), masks[1].argmax()])[3].tolist())
    return seen


def open_spiel_from_a_position():
    parameters = {"board": 25, "homes": "03", "repetition": "off", "observation": "cells-v2"}
    game = ChineseCheckersGame(parameters)
    state = game.new_initial_state("b/1b/3/3b/3w1/4/2w/w1/1 w")
    state.apply_action(state.legal_actions()[0])
    return game, state


# How to make each object, and what a copy must agree on.
CASES = {
    "board": (lambda: Board(RULES), repr),
    "state": (lambda: game_under_way().state, repr),
    "move": (lambda: Move(State("abalone"), "c3c5d3"), lambda move: (move, move.state)),
    "game": (game_under_way, lambda game: (str(game), game.redo(), game.state)),
    "bot": (lambda: Bot(2, seed=7, nodes=100), lambda bot: bot.suggest(State("abalone"))),
    "kept-table": (lambda: Bot(4, seed=7, memory=1, table="keep"), repr),
    "line": (analysed_line, lambda line: (type(line), line)),
    "encoder": (lambda: Encoder(RULES, observation="cells-v1"), repr),
    "env": (env_under_way, future_of),
    "history": (env_with_history, future_of),
    "opponent": (env_with_opponent, future_of),
    "unseeded": (env_with_unseeded_opponent, future_of),
    "finals": (env_at_an_end, lambda env: (env.final_packed_states().tobytes(), future_of(env))),
    "positions": (positions, lambda rows: (type(rows), [array.tobytes() for array in rows])),
    "error": (lambda: IllegalMoveError(Status.NO_MARBLE, "no marble", 2, 3), error_view),
    "step": (lambda: env_under_way().observe(), lambda step: [a.tobytes() for a in step]),
    "hops": (move_with_hops, lambda move: (move, move.path)),
    "strength": (lambda: Bot(strength=7, seed=7), repr),
    "error-cell": (error_with_cell, lambda error: (type(error), error.status, error.cell)),
    "engine-error": (
        lambda: EngineError("time", "took too long"),
        lambda error: (type(error), error.kind, error.message),
    ),
    "grand-env": (grand_env, future_of),
    "strength-env": (env_with_strength, future_of),
}
# These hold other objects, which a shallow copy would share.
COMPOUND_CASES = {
    "games": (archive, lambda games: [whole_game(game) for game in games]),
    "states": (lambda: [game.state for game in archive()], repr),
    "node": (node_in_variation, lambda node: (node.comment, str(node.game), node.game.moves)),
    "values": (values, typed),
    "errors": (errors, lambda items: [error_view(item) for item in items]),
    "pettingzoo": (pettingzoo_under_way, future_of_agents),
    "games-1.1": (
        lambda: archive("1.1.0"),
        lambda games: [(whole_game(game), whole_tree(game.root())) for game in games],
    ),
    "states-1.1": (lambda: [game.state for game in archive("1.1.0")], repr),
    "values-1.1": (values_of_1_1, typed),
    "gymnasium": (gymnasium_at_an_end, future_of_gymnasium),
    "bookmarks-1.1": (game_with_bookmarks, bookmarks_of),
    "bookmarks": (game_with_bookmarks, bookmarks_of),
    "grand-encoder-1.1": (lambda: Encoder("abalone:board=91", observation="grid-v1"), repr),
    "grand-encoder": (lambda: Encoder("abalone:board=91", observation="grid-v2"), repr),
    "games-1.2": (
        lambda: archive("1.2.0"),
        lambda games: [(g.first_number, whole_game(g), whole_tree(g.root())) for g in games],
    ),
    "values-1.2": (lambda: [Evaluation(1_000_000, 3, 9)], typed),
    "open-spiel": (open_spiel_under_way, open_spiel_view),
    "open-spiel-1.2": (open_spiel_from_a_position, open_spiel_view),
    "gymnasium-limits": (gymnasium_near_its_limits, truncations_of),
    "commands": (node_with_commands, commands_of),
    "answer": (answer, lambda answer: (type(answer), answer, answer.move.path)),
}
COPIERS = [copy.copy, copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))]


@pytest.mark.parametrize("copier", COPIERS)
@pytest.mark.parametrize("name", CASES)
def test_copies_are_alike_and_independent(name, copier):
    make, view = CASES[name]
    original = make()
    assert view(copier(original)) == view(original)


@pytest.mark.parametrize("name", CASES | COMPOUND_CASES)
def test_stored_pickles_load(name):
    make, view = (CASES | COMPOUND_CASES)[name]
    stored = (STORED / f"{name}.pickle").read_bytes()
    assert view(pickle.loads(stored)) == view(make())
    assert b"libmarbles._" not in pickle.dumps(make())


def load(name):
    return pickle.loads((STORED / f"{name}.pickle").read_bytes())


def test_stored_pickles_keep_the_fields_of_1_2():
    """A comparison with a new object would pass if both had lost the field."""
    assert load("hops").path == (4, 15, 17)
    assert "strength=7" in repr(load("strength"))
    assert load("error-cell").cell == Board("abalone").cell("e5")
    assert commands_of(load("commands")) == (
        (4, 15, 17),
        (-1_000_000, 3, 9),
        {(4, 15, 17): "red"},
        {16: "blue"},
    )
    assert {game.first_number for game in load("games-1.2")} == {1, 23, 999_999}
    assert truncations_of(load("gymnasium-limits")) == [
        [False, False],
        [True, False],
        [False, True],
    ]


def test_a_stored_match_opens_whole():
    """`python -m libmarbles.match` wrote it, with an engine that forfeits."""
    games = list(read_games(SAMPLES / "1.2.0/match.pgn"))
    assert [(game.tags["Round"], game.tags["Termination"], game.events) for game in games] == [
        ("1.1", "rules infraction", [Event(7, Reason.RESIGNATION, 1)]),
        ("1.2", "rules infraction", [Event(6, Reason.RESIGNATION, 0)]),
    ]
    last = games[1].root().end()
    assert (last.clock, last.eval) == (10.1, Evaluation(-190, None, 3))
    assert last.comment.endswith("which is illegal: there is no marble on i9.")


@pytest.mark.parametrize("copier", COPIERS)
def test_random_streams_are_copied(copier):
    env = VectorEnv("abalone:max-plies=3", 4, opening_plies=5)
    future_of(env)
    assert future_of(copier(env)) == future_of(env)


class NamedGame(Game):
    def __init__(self, name):
        super().__init__("abalone")
        self.name = name


@pytest.mark.parametrize("copier", COPIERS)
def test_a_subclass_keeps_its_attributes(copier):
    game = copier(NamedGame("final"))
    assert (type(game), game.name) == (NamedGame, "final")


@pytest.mark.parametrize("copier", COPIERS[1:])
@pytest.mark.parametrize("make", [lambda: Game("abalone"), lambda: NamedGame("final")])
def test_a_game_may_hold_its_own_nodes(make, copier):
    game = make()
    game.gone = game.root().add_line("a5b5")
    game.gone.delete()
    game.root().add_line("a1b2 i9h8")
    game.bookmark = game.node(1).add_line("i5h5 a2b3")
    game.scores = {node: node.ply for node in game.mainline()}
    for twin in copier(game), copier(game.bookmark).game:
        assert twin is not game
        assert twin.bookmark == twin.node(1).variations[1].next()
        assert [twin.scores[node] for node in twin.mainline()] == [1, 2]
        with pytest.raises(NoSuchPlyError):
            twin.gone.next()


@pytest.mark.parametrize("release", ["1.0.0", "1.1.0"])
def test_every_node_comes_back_in_its_place(release):
    for game in archive(release):
        nodes = [game.root()]
        for node in nodes:
            nodes += node.variations
        nodes += [node.parent for node in nodes[0].variations]
        twins = pickle.loads(pickle.dumps(nodes))
        assert [(n.state, n.comment) for n in twins] == [(n.state, n.comment) for n in nodes]


@pytest.mark.parametrize("in_variation", [False, True])
def test_a_pickle_of_a_line_s_nodes_grows_with_its_plies(in_variation):
    def size(cycles):
        root = Game("abalone").root()
        if in_variation:
            root.add_line("a1b2")
        root.add_line("c3d3 g5f5 d3c3 f5g5 " * cycles)
        return len(pickle.dumps([*root.variations[-1].mainline()]))

    assert size(250) < 12 * size(25)
