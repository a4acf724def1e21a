//! The tests are one program, so that the library is linked once.

mod boards;
#[cfg(feature = "full")]
mod bot;
mod errors;
mod games;
#[cfg(feature = "full")]
mod records;
mod states;
mod threads;
mod vectors;

use libmarbles::{Board, Cell, Error, State};
use std::fmt::Debug;

const DATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data");

/// The fields of each row of a table in `tests/data`.
fn rows(table: &str) -> Vec<Vec<String>> {
    let text = std::fs::read_to_string(format!("{DATA}/{table}")).unwrap();
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    let rows = Vec::from_iter(lines.map(|line| line.split('\t').map(String::from).collect()));
    assert!(!rows.is_empty());
    rows
}

fn start(rules: &str) -> State {
    State::new(&rules.parse().unwrap())
}

fn position(rules: &str, text: &str) -> State {
    State::parse(&rules.parse().unwrap(), text).unwrap()
}

fn cells(board: &Board, names: &str) -> Vec<Cell> {
    let find = |name| board.find_cell(name).unwrap();
    names.split(' ').map(find).collect()
}

#[track_caller]
fn code(result: Result<impl Debug, Error>) -> &'static str {
    result.unwrap_err().code()
}

/// Black wins by pushing a marble off with `e4e3`.
const BLACK_WINS_IN_ONE: &str = "5/3w2/2wb3/3bb3/wbbb3w1/3bbwb1/1wb2w1/4ww/5 b 5,4";
