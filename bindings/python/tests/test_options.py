"""Options explain themselves, and say what goes with the others."""

import pytest

from libmarbles import Board, InvalidTextError, MarblesError, Option, describe_rules, rules_choices


def test_games_keys_and_values_are_described():
    assert describe_rules("chinese-checkers").label == "Chinese Checkers"
    assert describe_rules("abalone", "board").label == "Board"
    assert describe_rules("abalone", "board", "91").label == "Grand Abalone"
    assert " 77 moves" in describe_rules("abalone", "max-plies", 77).sentence


@pytest.mark.parametrize(
    "topic", [("chess",), ("abalone", "hops"), ("abalone", "ejections", 11), ("abalone", None, 2)]
)
def test_what_is_unknown_is_refused(topic):
    with pytest.raises(MarblesError, match="no such"):
        describe_rules(*topic)


def test_a_board_gives_its_options_and_its_rules_in_words():
    board = Board("abalone:board=91,ejections=3")
    assert (board.game, tuple(board.options)) == ("abalone", rules_choices("abalone"))
    assert board.options["ejections"] == Option("3", "10", (), range(1, 11))
    assert board.options["repetition"] == Option("off", "off", ("off",), range(2, 10))
    assert board.options["players"] == Option("2", "2", ("2",), range(0))
    assert describe_rules("abalone", "ejections", 3).sentence in board.explain()


def test_defaults_follow_a_replaced_key():
    grand = Board("abalone:first=w").replace(board=91, max_plies=200)
    assert (grand.rules, grand.winning_score) == ("abalone:board=91,first=w,max-plies=200", 10)
    assert grand.replace(board=None, first="b", max_plies="off") == Board("abalone")
    with pytest.raises(InvalidTextError, match="players=2"):
        grand.replace(players=3)


def test_every_allowed_value_makes_a_board(rules):
    board = Board(rules)
    for key, option in board.options.items():
        numbers = option.allowed_numbers
        for value in (*option.allowed_words, *numbers[:1], *numbers[-1:]):
            assert board.replace(**{key: value}).options[key].value == str(value)
