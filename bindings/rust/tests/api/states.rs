use crate::{cells, code, position, rows, start, BLACK_WINS_IN_ONE};
use libmarbles::{Cell, Children, Colour, Motion, MoveKind, Player, State};
use std::cmp::Reverse;
use std::collections::HashSet;

#[test]
fn a_clone_is_a_position_of_its_own() {
    let first = start("abalone");
    let mut second = first.clone();
    assert_eq!((&first, first.key()), (&second, second.key()));
    second.play("a1b2").unwrap();
    assert_ne!(first.key(), second.key());
    assert_eq!((first.turn(), second.turn()), (Player(0), Player(1)));
    let parsed = State::parse(first.board(), &second.to_string()).unwrap();
    assert_eq!(HashSet::from([first, second, parsed]).len(), 2);
    assert_ne!(start("abalone"), start("abalone:max-plies=9"));
}

#[test]
fn a_state_keeps_its_board() {
    let mut state = {
        let parent = start("abalone:max-plies=31");
        let mut children = parent.children();
        children.next_child().unwrap().1.clone()
    };
    state.play("i9h8").unwrap();
    assert_eq!(state.board().to_string(), "abalone:max-plies=31");
}

#[test]
fn marbles_agree_with_cells() {
    for rules in ["abalone", "abalone:board=91", "chinese-checkers:players=6"] {
        let mut state = start(rules);
        state.playout(&mut 1, 40);
        let mut expected = vec![None; state.board().cells().len()];
        for colour in state.board().colours() {
            state
                .marbles(colour)
                .for_each(|cell| expected[cell.index()] = Some(colour));
        }
        assert!(expected.contains(&Some(Colour(1))));
        assert_eq!(Vec::from_iter(state.cells()), expected);
        assert_eq!(state.marbles(Colour(6)).count(), 0);
    }
}

#[test]
fn an_ejection_is_described_and_wins() {
    let mut state = position("abalone", BLACK_WINS_IN_ONE);
    let named = cells(state.board(), "e4 e3 e2 e1");
    let winning = state.move_from_cells(&named[..2]).unwrap();
    assert_eq!(state.move_text(winning).unwrap(), "e4e3");
    assert_eq!(state.path(winning), named[..2]);
    let motions = state.motions(winning);
    let ejected = Motion {
        colour: Colour(1),
        from: named[3],
        to: None,
        displaced: true,
    };
    assert_eq!(
        (motions.len(), motions[0].to, motions[3]),
        (4, Some(named[1]), ejected)
    );
    assert!(state.selection_moves(&named[..3]).contains(&winning));
    assert!(!state.selection_moves(&named[..1]).contains(&winning));
    assert_eq!(state.move_kind(winning), Some(MoveKind::Ejection));

    state.play(winning).unwrap();
    assert!(state.scores().eq([6, 4]));
    assert!(state.winners().eq([Player(0)]));
    assert!(state.children().next_child().is_none());
    assert_eq!(code(state.play_null_move()), "game_over");
}

#[test]
fn each_kind_of_move() {
    let state = start("abalone");
    let kind = |state: &State, text| state.move_kind(state.parse_move(text).unwrap()).unwrap();
    assert_eq!(kind(&state, "a1b2"), MoveKind::Step);
    assert_eq!(kind(&state, "c3c5d3"), MoveKind::SideStep);
    assert_eq!(kind(&start("chinese-checkers"), "3-14"), MoveKind::Hop);

    let mut kinds = HashSet::new();
    for row in rows("moves.tsv") {
        let state = position(&row[0], &row[1]);
        for each in state.legal_moves() {
            let kind = state.move_kind(each).unwrap();
            let motions = state.motions(each);
            let displaces = matches!(kind, MoveKind::Push | MoveKind::Ejection | MoveKind::Swap);
            assert_eq!(motions.iter().any(|motion| motion.displaced), displaces);
            assert_eq!(motions.is_empty(), kind == MoveKind::Pass);
            kinds.insert(kind);
        }
    }
    assert_eq!(kinds.len(), 7);
}

#[test]
fn a_move_from_elsewhere_is_checked() {
    let states = ["abalone", "abalone:board=91", "chinese-checkers"].map(start);
    let mut refused = 0;
    for state in &states {
        for foreign in states.iter().flat_map(State::legal_moves) {
            let (is_legal, mut after) = (state.legal_moves().contains(&foreign), state.clone());
            assert_eq!(after.play(foreign).is_ok(), is_legal);
            assert_eq!(after != *state, is_legal);
            assert_eq!(state.move_text(foreign).is_some(), is_legal);
            assert_eq!(state.move_kind(foreign).is_some(), is_legal);
            assert_eq!(state.path(foreign).is_empty(), !is_legal);
            refused += usize::from(!is_legal);
        }
    }
    assert!(refused > 100);
    assert!(states[0].selection_moves(&[Cell(u16::MAX)]).is_empty());
}

#[test]
fn children_are_the_legal_moves_played() {
    for rules in [
        "abalone:players=3",
        "abalone:board=91",
        "chinese-checkers:sets=3,hops=long",
    ] {
        let mut parent = start(rules);
        parent.playout(&mut 2, 61);
        let mut children = parent.children();
        for each in parent.legal_moves() {
            let mut expected = parent.clone();
            expected.play(each).unwrap();
            assert_eq!(children.next_child(), Some((each, &expected)));
        }
        assert_eq!(children.next_child(), None);
    }
}

#[test]
fn children_may_be_moved_midway() {
    let parent = start("chinese-checkers");
    // Each slot lies 8 bytes further from a multiple of 64.
    const PADDING: usize = 72 - std::mem::size_of::<Children<'_>>() % 64;
    let mut slots = Vec::from_iter((0..9).map(|_| (parent.children(), [0_u8; PADDING])));
    for (index, each) in parent.legal_moves().into_iter().take(8).enumerate() {
        let mut expected = parent.clone();
        expected.play(each).unwrap();
        assert_eq!(slots[index].0.next_child(), Some((each, &expected)));
        slots.swap(index, index + 1);
    }
}

#[test]
fn sorting_children_leaves_those_that_have_come() {
    let state = start("abalone");
    let mut children = state.children();
    let mut seen = vec![children.next_child().unwrap().0];
    children.sort_by_key(Reverse);
    while let Some((each, _)) = children.next_child() {
        seen.push(each);
    }
    let mut expected = state.legal_moves();
    expected[1..].sort_by_key(|&each| Reverse(each));
    assert_ne!(expected, state.legal_moves());
    assert_eq!(seen, *expected);
}

#[test]
fn a_move_list_is_like_a_vector() {
    let state = start("chinese-checkers");
    let mut list = state.legal_moves();
    let mut vector = list.to_vec();
    let is_hop = |each: &_| state.move_kind(*each) == Some(MoveKind::Hop);
    list.retain(is_hop);
    vector.retain(is_hop);
    assert_eq!((list.len(), &list[..]), (6, &vector[..]));
    assert_eq!(format!("{list:?}"), format!("{vector:?}"));
    assert!((&list).into_iter().eq(&vector));
    assert_eq!(HashSet::from([list.clone(), list.clone()]).len(), 1);

    let mut iterator = list.into_iter();
    assert_eq!(iterator.next_back(), vector.pop());
    assert_eq!(iterator.len(), 5);
    assert!(iterator.eq(vector));
}

#[test]
fn a_playout_follows_its_seed() {
    let play = |mut seed| {
        let mut state = start("abalone");
        assert_eq!(state.playout(&mut seed, 30), 30);
        (state, seed)
    };
    assert_eq!(play(1), play(1));
    assert_ne!(play(1).0, play(2).0);
    assert_ne!(play(1).1, 1);
}

#[test]
fn a_null_move_gives_up_the_turn() {
    let mut state = start("abalone:board=91");
    assert_eq!(state.moves_left(), 1);
    state.play_null_move().unwrap();
    assert_eq!((state.turn(), state.moves_left()), (Player(1), 2));
}

#[test]
fn pictures() {
    let state = start("abalone");
    assert_eq!(state.diagram().matches(" W").count(), 14);
    assert_eq!(state.svg().matches("data-cell=").count(), 61);
    assert!(state.svg().trim_end().ends_with("</svg>"));
}
