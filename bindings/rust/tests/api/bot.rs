use crate::{code, position, BLACK_WINS_IN_ONE};
use libmarbles::{Bot, Game};
use std::ops::ControlFlow::{Break, Continue};
use std::panic::{catch_unwind, AssertUnwindSafe};
use std::{sync::mpsc, thread};

fn bot(seed: u64) -> Bot {
    Bot::new("level=2,memory=1", seed).unwrap()
}

#[test]
fn takes_a_win() {
    let mut game = Game::from_state(&position("abalone", BLACK_WINS_IN_ONE)).unwrap();
    let suggestion = bot(0).suggest(&game).unwrap();
    assert!(suggestion.score >= Bot::DECISIVE_SCORE);
    assert_eq!(suggestion.line, [suggestion.best]);
    assert_eq!(
        bot(0).analyse(&game, "depth=1", 1).unwrap()[0].chance,
        Some(1.0)
    );
    game.play(suggestion.best).unwrap();
    assert_eq!(code(bot(0).suggest(&game)), "game_over");
    assert_eq!(code(bot(0).analyse(&game, "", 1)), "game_over");
}

#[test]
fn follows_its_seed() {
    let game = Game::new("chinese-checkers").unwrap();
    let suggest = |seed| Bot::new("level=1", seed).unwrap().suggest(&game).unwrap();
    assert_eq!(suggest(0), suggest(0));
    assert!((1..20).any(|seed| suggest(seed).best != suggest(0).best));
}

#[test]
fn ranks_lines_that_can_be_played() {
    let game = Game::new("chinese-checkers:players=3").unwrap();
    let lines = bot(0).analyse(&game, "depth=2", usize::MAX).unwrap();
    assert_eq!(lines.len(), game.legal_moves().len());
    assert!(lines.windows(2).all(|pair| pair[0].score >= pair[1].score));
    for line in lines {
        assert_eq!((line.depth, line.chance), (2, None));
        let mut state = game.state();
        line.moves.iter().for_each(|each| state.play(each).unwrap());
        assert_ne!(state, game.state());
    }
}

#[test]
fn reports_progress_among_some_moves() {
    let game = Game::new("abalone").unwrap();
    let among = &game.legal_moves()[3..5];
    let mut depths = Vec::new();
    let lines = bot(0).analyse_with(&game, "depth=9", 5, Some(among), |lines| {
        depths.push((lines[0].depth, lines.len()));
        if depths.len() < 2 {
            Continue(())
        } else {
            Break(())
        }
    });
    assert_eq!(depths, [(1, 2), (2, 2)]);
    let lines = lines.unwrap();
    assert_eq!(lines.len(), 2);
    assert!(lines.iter().all(|line| among.contains(&line.moves[0])));
}

#[test]
fn a_panic_in_the_callback_ends_the_analysis_and_goes_on() {
    let (mut bot, game, mut calls) = (bot(0), Game::new("abalone").unwrap(), 0);
    let panic = catch_unwind(AssertUnwindSafe(|| {
        bot.analyse_with(&game, "depth=3", 1, None, |_| {
            calls += 1;
            std::panic::resume_unwind(Box::new("enough"))
        })
    }));
    assert_eq!(
        (panic.unwrap_err().downcast_ref(), calls),
        (Some(&"enough"), 1)
    );
    assert_eq!(bot.analyse(&game, "depth=1", 2).unwrap().len(), 2);
}

#[test]
fn another_thread_cancels() {
    let (mut bot, game) = (bot(0), Game::new("abalone").unwrap());
    let canceller = bot.canceller();
    let (started, has_started) = mpsc::channel();
    let lines = thread::scope(|scope| {
        let search = scope.spawn(|| {
            let started = started;
            bot.analyse_with(&game, "nodes=3000000", 1, None, |_| {
                started.send(()).unwrap();
                Continue(())
            })
        });
        has_started.recv().unwrap();
        canceller.cancel();
        search.join().unwrap().unwrap()
    });
    assert!(lines[0].nodes < 2_000_000);

    let depth = |bot: &mut Bot| bot.analyse(&game, "depth=3", 1).unwrap()[0].depth;
    assert!(depth(&mut bot) < 3);
    canceller.reset();
    assert_eq!(depth(&mut bot), 3);
    drop(bot);
    canceller.cancel();
}

#[test]
fn refusals() {
    let (mut bot, mut game) = (bot(0), Game::new("abalone").unwrap());
    assert_eq!(code(Bot::new("level=6", 0)), "invalid_options");
    assert_eq!(code(Bot::new("level=1\0", 0)), "invalid_argument");
    assert_eq!(code(bot.analyse(&game, "depth=0", 1)), "invalid_options");
    assert_eq!(code(bot.analyse(&game, "depth=1\0", 1)), "invalid_argument");
    assert_eq!(code(bot.analyse(&game, "depth=1", 0)), "invalid_argument");
    let stale = game.state().parse_move("a5b5").unwrap();
    game.play("a1b2").unwrap();
    let mut among = |moves| code(bot.analyse_with(&game, "", 1, Some(moves), |_| Break(())));
    assert_eq!(among(&[]), "invalid_argument");
    assert_eq!(among(std::slice::from_ref(&stale)), "not_your_marble");
}
