"""A comment's `[%eval]`, `[%cal]` and `[%csl]` as data. JavaScript reads the same samples."""

import csv
import json
from pathlib import Path

import pytest

from libmarbles import Evaluation, Game, MarblesError

with (Path(__file__).parents[3] / "tests/data/commands.tsv").open() as file:
    SAMPLES = [*csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE)][1:]


@pytest.mark.parametrize(("rules", "comment", "evaluation", "arrows", "marked"), SAMPLES)
def test_they_are_read_as_they_are_drawn(rules, comment, evaluation, arrows, marked):
    node = Game(rules).root()
    node.comment, names = comment, node.game.board.cell_names
    assert node.eval == (None if evaluation == "-" else Evaluation(*json.loads(evaluation)))
    spelled = [f"{'-'.join(names[i] for i in cells)}:{ink}" for cells, ink in node.arrows.items()]
    assert (" ".join(spelled) or "-") == arrows
    assert (" ".join(f"{names[i]}:{ink}" for i, ink in node.marked.items()) or "-") == marked
    assert node.svg() == node.state.svg(arrows=node.arrows, marked=node.marked)


def test_they_are_written_into_the_comment_and_taken_out_again():
    node = Game("abalone").root().add_variation("a1b2", comment="So  it is.")
    node.arrows, node.marked, node.eval = {("c3", "e5"): "red", "a1-a2-b3": "blue"}, "e5 a1", -350
    assert node.comment == "[%eval -0.35] [%csl Ge5,Ga1] [%cal Rc3e5,Ba1a2b3] So  it is."
    twin = Game.from_record(str(node.game)).node()
    assert (twin.eval, twin.arrows, twin.marked) == (node.eval, node.arrows, node.marked)
    node.marked, node.eval = [], Evaluation(-1_000_098, rounds=0, depth=7)
    assert node.comment == "[%eval #-0,7] [%cal Rc3e5,Ba1a2b3] So  it is."
    node.arrows, node.eval = [], None
    assert node.comment == "So  it is."


def test_one_command_replaces_all_of_its_kind():
    node = Game("chinese-checkers").root()
    node.comment = "A [%cal G1-2] b [%cal G3-4] c."
    node.arrows = [(3, 14, 27)]
    assert node.comment == "A [%cal G3-14-27] b c."
    node.comment = "[%eval 1]\n[%eval 2]"
    node.eval = None
    assert not node.comment


@pytest.mark.parametrize(
    ("name", "value", "mention"),
    [
        ("arrows", ["a1"], "an arrow needs"),
        ("arrows", ["a1-a1"], "an arrow needs"),
        ("arrows", ["a1-z9"], "no cell 'z9'"),
        ("marked", {"a1": "#123"}, "green, red, blue and yellow"),
        ("eval", 1_000_099, "needs both its rounds"),
        ("eval", Evaluation(5, rounds=1), "needs both its rounds"),
        ("eval", Evaluation(5, depth=-1), "from 0"),
        ("eval", 0.35, "integer"),
    ],
)
def test_a_bad_value_changes_nothing(name, value, mention):
    node = Game("abalone").root()
    node.comment = before = "[%eval 1] [%cal Ga1a2] [%csl Ga1]"
    with pytest.raises((MarblesError, TypeError), match=mention):
        setattr(node, name, value)
    assert node.comment == before
