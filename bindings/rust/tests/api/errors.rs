//! `OutOfMemory` is tested in `memory.rs`, and `Io` in `records.rs`.

use crate::{code, start};
use libmarbles::{Board, Cell, ErrorKind, Game, Player, State};
use std::error::Error as _;

#[test]
fn an_illegal_move_names_its_cause_and_changes_nothing() {
    let mut game = Game::new("abalone").unwrap();
    let error = game.play("e5e6").unwrap_err();
    assert_eq!(
        (error.kind(), error.code()),
        (ErrorKind::IllegalMove, "no_marble")
    );
    assert_eq!(error.to_string(), "there is no marble on e5");
    assert!(error.source().is_none());
    assert_eq!((game.ply(), game.state()), (0, start("abalone")));
}

#[test]
fn bad_text_is_located() {
    let error = Board::new("abalone:players=5").unwrap_err();
    assert_eq!(
        (error.kind(), error.code()),
        (ErrorKind::Parse, "invalid_rules")
    );
    assert_eq!(error.location(), Some((1, 17)));

    let mut game = Game::new("abalone").unwrap();
    assert_eq!(
        code(State::parse(game.board(), "5/6")),
        "malformed_position"
    );
    assert_eq!(code(game.play("é")), "malformed_move");
    assert_eq!(
        game.play("a".repeat(2000)).unwrap_err().kind(),
        ErrorKind::Parse
    );
    assert_eq!(code(game.set_tag("Result", "1-0")), "invalid_tag");
}

#[test]
fn a_missing_ply() {
    let mut game = Game::new("abalone").unwrap();
    for result in [
        game.undo(),
        game.redo(),
        game.seek(usize::MAX),
        game.take_back(Player(0)),
    ] {
        let error = result.unwrap_err();
        assert_eq!(
            (error.kind(), error.location()),
            (ErrorKind::NoSuchPly, None)
        );
        assert!(error.to_string().ends_with('.'));
    }
}

#[test]
fn a_limit() {
    let mut game = Game::new("abalone").unwrap();
    let refusal = (0..2000).find_map(|number| game.set_tag(&format!("T{number}"), "x").err());
    assert_eq!(refusal.unwrap().kind(), ErrorKind::LimitReached);
    assert_eq!(game.tags().count(), 1000);
}

#[test]
fn numbers_out_of_range() {
    let mut game = Game::new("abalone").unwrap();
    // As a shift of 32 bits, 32 would wrap round to player 0.
    for player in [2, 31, 32, 255].map(Player) {
        for result in [
            game.resign(player),
            game.time_out(player),
            game.adjudicate(&[player]),
        ] {
            assert_eq!(result.unwrap_err().kind(), ErrorKind::InvalidArgument);
        }
    }
    let cells = [Cell(u16::MAX), Cell(0)];
    assert_eq!(code(game.state().move_from_cells(&cells)), "no_such_cell");
}

#[test]
fn text_is_not_cut_short_at_a_nul() {
    let mut game = Game::new("abalone").unwrap();
    game.set_tag("Event", "Final").unwrap();
    for result in [
        Board::new("abalone\0").map(drop),
        State::parse(game.board(), &format!("{}\0", game.state())).map(drop),
        game.state().play("a1b2\0"),
        game.play("a1b2\0"),
        game.play_variation("a1b2\0"),
        game.set_tag("Event\0", "x"),
        game.set_tag("Event", "x\0"),
        game.remove_tag("Event\0"),
        game.set_comment("x\0"),
    ] {
        assert_eq!(result.unwrap_err().kind(), ErrorKind::InvalidArgument);
    }
    assert_eq!(
        (game.tag("Event"), game.tag("Event\0")),
        (Some("Final"), None)
    );
    assert_eq!(game.board().find_cell("e5\0"), None);
}
