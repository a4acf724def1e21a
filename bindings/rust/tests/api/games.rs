use crate::{code, position, rows, start, BLACK_WINS_IN_ONE};
use libmarbles::{Event, Game, Outcome, Player, Reason};

fn game(rules: &str, moves: &str) -> Game {
    let mut game = Game::new(rules).unwrap();
    moves
        .split_whitespace()
        .for_each(|text| game.play(text).unwrap());
    game
}

fn line(game: &Game) -> String {
    Vec::from_iter(game.move_texts()).join(" ")
}

fn outcome(reason: Reason, winners: &[u8]) -> Option<Outcome> {
    let winners = winners.iter().copied().map(Player).collect();
    Some(Outcome { reason, winners })
}

#[test]
fn plays_moves_and_any_kind_of_text() {
    let mut game = game("abalone", "a1b2");
    game.play(String::from("i9h8")).unwrap();
    let legal = game.legal_moves();
    game.play(legal.first().unwrap()).unwrap();
    assert_eq!(game.moves().last(), Some(legal[0]));
    game.play(game.legal_moves()[0]).unwrap();
    assert_eq!((game.ply(), game.outcome()), (4, None));
}

#[test]
fn the_cursor_moves_through_the_history() {
    let mut game = game("abalone", "a1b2 i9h8 a2b3");
    let (end, clone) = (game.state(), game.clone());
    game.undo().unwrap();
    assert_eq!((game.ply(), game.moves().len()), (2, 3));
    assert_ne!(game.state(), end);
    game.redo().unwrap();
    assert_eq!(game.state(), end);
    game.take_back(Player(1)).unwrap();
    assert_eq!(line(&game), "a1b2");
    game.seek(0).unwrap();
    assert_eq!(game.state(), start("abalone"));
    game.truncate().unwrap();
    assert_eq!(line(&game), "");
    drop(game);
    assert_eq!(line(&clone), "a1b2 i9h8 a2b3");
}

#[test]
fn a_game_can_be_over_while_its_position_is_not() {
    let mut game = game("abalone:max-plies=1", "a1b2");
    assert_eq!(game.outcome(), outcome(Reason::MoveLimit, &[]));
    assert!(game.legal_moves().is_empty());
    assert_eq!(code(game.play(game.state().legal_moves()[0])), "game_over");
    assert_eq!(code(game.play("e5e6")), "game_over");
    assert_eq!(code(game.play_variation("i9h8")), "game_over");
}

#[test]
fn endings_by_the_rules() {
    let mut won = Game::from_state(&position("abalone", BLACK_WINS_IN_ONE)).unwrap();
    won.play("e4e3").unwrap();
    assert_eq!(won.outcome(), outcome(Reason::Ejections, &[0]));
    assert_eq!(
        (won.place(Player(0)), won.place(Player(9))),
        (Some(1), None)
    );

    let repeated = game("abalone:repetition=2", "c3c2 g7g8 c2c3 g8g7");
    assert_eq!(repeated.outcome(), outcome(Reason::Repetition, &[]));

    let cornered = position(
        "abalone:stuck=lose,handicap=on",
        "w1b2/bb4/7/8/9/8/7/6/5 b 0,0",
    );
    let mut stuck = Game::from_state(&cornered).unwrap();
    stuck.play("i7i6").unwrap();
    assert_eq!(stuck.outcome(), outcome(Reason::Stuck, &[0]));

    let is_win = |row: &Vec<String>| row[0] == "chinese-checkers" && row[4] != "-";
    let row = rows("plays.tsv").into_iter().find(is_win).unwrap();
    let mut home = Game::from_state(&position(&row[0], &row[1])).unwrap();
    home.play(&row[2]).unwrap();
    assert_eq!(home.outcome().unwrap().reason, Reason::Goal);
}

#[test]
fn endings_by_events() {
    let mut game = game("chinese-checkers:players=3", "6-15");
    game.resign(Player(0)).unwrap();
    assert!(!game.is_over());
    assert_eq!(code(game.resign(Player(0))), "not_in_play");
    game.time_out(Player(2)).unwrap();
    assert_eq!(game.outcome(), outcome(Reason::Time, &[1]));
    game.undo().unwrap();
    game.adjudicate(&[Player(2)]).unwrap();
    assert_eq!(game.outcome(), outcome(Reason::Adjudication, &[2]));
    game.undo().unwrap();
    game.agree_draw().unwrap();
    assert_eq!(game.outcome(), outcome(Reason::Agreement, &[]));
    let event = |reason, player| Event {
        ply: 1,
        reason,
        player,
    };
    let expected = [
        event(Reason::Resignation, Some(Player(0))),
        event(Reason::Agreement, None),
    ];
    assert_eq!(game.events(), expected);
}

#[test]
fn tags() {
    let mut game = game("abalone", "");
    game.set_tag("Black", "Zoë").unwrap();
    game.set_tag("Round", "2").unwrap();
    assert_eq!((game.tag("BLACK"), game.tag("White")), (Some("Zoë"), None));
    assert!(game.tags().eq([("Black", "Zoë"), ("Round", "2")]));
    game.remove_tag("black").unwrap();
    assert!(game.tags().eq([("Round", "2")]));
}

#[test]
fn comments_and_variations() {
    let mut game = game("abalone", "a1b2 i9h8");
    let main = game.node();
    game.set_comment("Too slow…").unwrap();
    game.undo().unwrap();
    game.play_variation("i5h5").unwrap();
    let side = game.node();
    assert_eq!((line(&game).as_str(), game.comment()), ("a1b2 i5h5", None));
    game.undo().unwrap();
    assert_eq!(game.next_nodes(), [main, side]);
    game.truncate().unwrap();
    assert_eq!(code(game.enter(side)), "no_such_ply");

    game.enter(main).unwrap();
    assert_eq!(
        (line(&game).as_str(), game.comment()),
        ("a1b2 i9h8", Some("Too slow…"))
    );
    game.set_comment("").unwrap();
    assert_eq!(game.comment(), None);
}

#[test]
fn no_variation_begins_just_before_an_event() {
    let mut game = game("chinese-checkers:players=3", "6-15");
    game.resign(Player(1)).unwrap();
    game.undo().unwrap();
    let before = game.state();
    assert_eq!(code(game.play_variation("74-73")), "invalid_argument");
    assert_eq!(game.state(), before);
    game.redo().unwrap();
    game.play_variation("65-66").unwrap();
    assert_eq!(line(&game), "6-15 65-66");
}
