//! The tables that the C library is tested with.

use crate::{position, rows};
use libmarbles::{Colour, Player, State};

/// As the tables write them: each winner's letter, or `-`.
fn winners(state: &State) -> String {
    let letter = |player: Player| match state.board().colour_name(Colour(player.0)).unwrap() {
        "blue" => "u",
        name => &name[..1],
    };
    let letters = String::from_iter(state.winners().map(letter));
    if letters.is_empty() {
        "-".into()
    } else {
        letters
    }
}

fn perft(state: &State, depth: usize) -> usize {
    if depth == 1 {
        return state.count_moves();
    }
    let (mut children, mut total) = (state.children(), 0);
    while let Some((_, child)) = children.next_child() {
        total += perft(child, depth - 1);
    }
    total
}

#[test]
fn perft_counts() {
    for row in rows("perft.tsv") {
        let state = position(&row[0], &row[1]);
        let counts = row[2].split(' ').map(|count| count.parse().unwrap());
        for (depth, count) in (1..).zip(counts.take_while(|&count: &usize| count < 20_000)) {
            assert_eq!(perft(&state, depth), count, "{state:?}");
        }
    }
}

#[test]
fn legal_moves() {
    for row in rows("moves.tsv") {
        let state = position(&row[0], &row[1]);
        let moves = state.legal_moves().into_iter();
        let mut texts = Vec::from_iter(moves.map(|each| state.move_text(each).unwrap()));
        texts.sort();
        let expected = row[3].split_whitespace().filter(|&text| text != "-");
        assert_eq!(texts, Vec::from_iter(expected), "{state:?}");
        assert_eq!(state.is_over(), texts.is_empty());
        assert_eq!(winners(&state), row[2], "{state:?}");
    }
}

#[test]
fn positions_after_moves() {
    for row in rows("plays.tsv") {
        let mut state = position(&row[0], &row[1]);
        state.play(&row[2]).unwrap();
        assert_eq!(state.to_string(), row[3]);
        assert_eq!(winners(&state), row[4], "{state:?}");
    }
}
