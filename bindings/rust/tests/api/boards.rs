use crate::cells;
use libmarbles::{Board, Cell, Colour, Game, Player};
use std::collections::HashSet;

#[test]
fn equal_rules_are_equal_boards() {
    let board: Board = "Abalone:players=2".parse().unwrap();
    assert_eq!(
        format!("{board:>8} {board:?}"),
        " abalone Board(\"abalone\")"
    );
    let others = ["abalone", "abalone:max-plies=9"].map(|rules| Board::new(rules).unwrap());
    assert_eq!(board, others[0]);
    assert_ne!(board, others[1]);
    assert_eq!(HashSet::from([&board, &others[0], &others[1]]).len(), 2);
}

#[test]
fn games_with_the_same_rules_share_a_board() {
    // A cell's name lies within its board.
    let address = |game: &Game| game.board().cell_name(Cell(0)).unwrap().as_ptr();
    let rules = [
        "abalone:max-plies=77",
        "abalone:max-plies=77",
        "abalone:max-plies=78",
    ];
    let games = rules.map(|rules| Game::new(rules).unwrap());
    assert_eq!(address(&games[0]), address(&games[1]));
    assert_ne!(address(&games[0]), address(&games[2]));
    #[cfg(feature = "full")]
    {
        let restored = games[0].to_string().parse().unwrap();
        assert_eq!(address(&restored), address(&games[0]));
    }
}

#[test]
fn players_and_colours() {
    let abalone = Board::new("abalone:players=4").unwrap();
    let teams = abalone
        .players()
        .map(|player| abalone.team(player).unwrap().0);
    assert!(teams.eq([0, 1, 0, 1]));
    assert_eq!(abalone.colour_name(Colour(0)), Some("black"));
    assert_eq!(abalone.winning_score(), Some(6));
    assert_eq!(abalone.goal(Colour(0)), []);
    assert!(abalone.explain().contains("push"));

    let star = Board::new("chinese-checkers:sets=2").unwrap();
    assert!(star
        .colours()
        .map(|colour| star.owner(colour).unwrap().0)
        .eq([0, 1, 0, 1]));
    assert_eq!(star.winning_score(), None);
    let star = Board::new("chinese-checkers").unwrap();
    assert_eq!(star.home(Colour(0)), Vec::from_iter((0..10).map(Cell)));
    assert_eq!(star.goal(Colour(0)), Vec::from_iter((111..121).map(Cell)));
}

#[test]
fn geometry() {
    let board = Board::new("abalone").unwrap();
    assert_eq!(board.cells().len(), 61);
    assert_eq!(board.find_cell("E5"), Some(Cell(30)));
    assert_eq!(board.cell_name(Cell(30)), Some("e5"));
    let around = board.neighbours(Cell(30)).map(Option::unwrap);
    assert_eq!(around[..], cells(&board, "e6 d5 d4 e4 f5 f6"));
    assert_eq!(board.neighbours(Cell(0))[3..], [None; 3]);
    let south_east = board.coordinates(around[1]).unwrap();
    assert_eq!((south_east.q, south_east.r, south_east.x), (0, 1, 0.5));
    assert!((south_east.y - 0.866).abs() < 0.001);
}

#[test]
fn what_the_board_lacks_is_none() {
    let board = Board::new("abalone").unwrap();
    for cell in [Cell(61), Cell(u16::MAX)] {
        assert_eq!(board.cell_name(cell), None);
        assert_eq!(board.coordinates(cell), None);
        assert_eq!(board.neighbours(cell), [None; 6]);
    }
    for number in [2, u8::MAX] {
        assert_eq!(board.team(Player(number)), None);
        assert_eq!(board.owner(Colour(number)), None);
        assert_eq!(board.colour_name(Colour(number)), None);
        assert_eq!(board.home(Colour(number)), []);
    }
    assert_eq!(board.find_cell("z9"), None);
}
