use crate::{code, rows, DATA};
use libmarbles::{Archive, Board, ErrorKind, Game, Player, Reason};
use std::error::Error as _;
use std::fs::{self, File};
use std::io::{self, Read};

const RULES: &str = "[Rules \"abalone\"]\n";

/// A source that gives one of its results to each read.
struct Script<I>(I);

impl<I: Iterator<Item = io::Result<u8>>> Read for Script<I> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let byte = self.0.next().transpose()?;
        buffer[0] = byte.unwrap_or_default();
        Ok(usize::from(byte.is_some()))
    }
}

#[test]
fn a_record_keeps_the_whole_game() {
    let mut game = Game::new("chinese-checkers").unwrap();
    game.set_tag("Event", "Finale \"à deux\"").unwrap();
    for text in ["8-16", "111-102"] {
        game.play(text).unwrap();
    }
    game.play("4-15-17").unwrap();
    game.set_comment("Two {hops}").unwrap();
    game.resign(Player(1)).unwrap();
    let record = game.to_string();
    assert!(record.contains("4-15-17"), "{record}");

    let restored: Game = record.parse().unwrap();
    assert_eq!(restored.to_string(), record);
    assert_eq!(
        (restored.state(), restored.outcome()),
        (game.state(), game.outcome())
    );
    assert_eq!(
        (restored.tag("Event"), restored.comment()),
        (game.tag("Event"), game.comment())
    );
}

#[test]
fn a_record_without_rules_needs_a_fallback() {
    let board = Board::new("abalone:layout=belgian-daisy").unwrap();
    assert_eq!(code("1. a1b2 1-0".parse::<Game>()), "ambiguous_record");
    let game = Game::from_record(b"1. a1b2 1-0", Some(&board)).unwrap();
    assert_eq!((game.board(), game.ply()), (&board, 1));
    assert_eq!(game.outcome().unwrap().reason, Reason::Unstated);
    assert_eq!(code(Game::from_record([], None)), "malformed_record");
    assert!(Game::from_record("1. a1b2\0 x", Some(&board)).is_err());
}

#[test]
fn other_programs_records() {
    for row in rows("records/expected.tsv") {
        let file = File::open(format!("{DATA}/records/{}", row[0])).unwrap();
        let archive = Archive::new(file, row[1].parse().ok().as_ref()).unwrap();
        let games = Vec::from_iter(archive.flatten());
        assert_eq!(games.len().to_string(), row[2], "{}", row[0]);
        for game in games {
            assert_eq!(
                [game.ply().to_string(), game.state().to_string()],
                row[3..5]
            );
        }
    }
}

#[test]
fn a_source_may_be_slow_and_interrupted() {
    let text = fs::read_to_string(format!("{DATA}/games.pgn")).unwrap();
    let interruption = || Err(io::ErrorKind::Interrupted.into());
    let mut slow = Script(text.bytes().flat_map(|byte| [interruption(), Ok(byte)]));
    let records = |source: &mut dyn Read| {
        let archive = Archive::new(source, None).unwrap();
        Vec::from_iter(archive.map(|game| game.unwrap().to_string()))
    };
    let expected = records(&mut text.as_bytes());
    assert!(expected.len() > 1);
    assert_eq!(records(&mut slow), expected);
}

#[test]
fn an_archive_goes_on_after_a_faulty_game() {
    let text = format!("{RULES}1. e5e6 *\n\n{RULES}1. a1b2 (the usual) *\n\n{RULES}1. a2b3 *");
    let mut archive = Archive::new(text.as_bytes(), None).unwrap();
    let error = archive.next().unwrap().unwrap_err();
    assert_eq!(
        (error.code(), error.location()),
        ("no_marble", Some((2, 4)))
    );

    assert!(archive.next().unwrap().unwrap().move_texts().eq(["a1b2"]));
    assert!(archive
        .warnings()
        .iter()
        .map(|warning| warning.location())
        .eq([Some((5, 9))]));
    assert!(archive.next().unwrap().unwrap().move_texts().eq(["a2b3"]));
    assert!(archive.warnings().is_empty());
    assert!(archive.next().is_none() && archive.next().is_none());
}

#[test]
fn an_archive_ends_with_its_sources_failure() {
    let text = format!("{RULES}1. a1b2 *\n\n{RULES}1. a2b3 i9h8\n");
    let failure = std::iter::repeat_with(|| Err(io::ErrorKind::TimedOut.into()));
    let mut archive = Archive::new(text.as_bytes().chain(Script(failure)), None).unwrap();
    assert_eq!(archive.next().unwrap().unwrap().ply(), 1);
    let error = archive.next().unwrap().unwrap_err();
    assert_eq!((error.kind(), error.code()), (ErrorKind::Io, "io"));
    let cause: &io::Error = error.source().unwrap().downcast_ref().unwrap();
    assert_eq!(cause.kind(), io::ErrorKind::TimedOut);
    assert!(archive.next().is_none());
}

#[test]
#[should_panic(expected = "out of range")]
fn a_source_is_not_trusted_with_its_count() {
    struct Liar;
    impl Read for Liar {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            Ok(buffer.len() + 1)
        }
    }
    Archive::new(Liar, None).unwrap().next();
}
