use libmarbles::{Board, Children, Error, Game, MoveList, State};
use std::thread;

const _: fn() = || {
    fn is_send_and_sync<T: Send + Sync>() {}
    is_send_and_sync::<(Board, State, Game, MoveList, Children<'_>, Error)>();
    #[cfg(feature = "full")]
    {
        use libmarbles::{Archive, Bot, Canceller};
        is_send_and_sync::<(Archive<std::fs::File>, Bot, Canceller)>();
    }
};

#[test]
fn threads_read_one_game() {
    let game = Game::new("chinese-checkers").unwrap();
    let play_on = || {
        let mut own = game.clone();
        for _ in 0..50 {
            own.play(own.legal_moves()[0]).unwrap();
        }
        own
    };
    let expected = play_on().state();
    thread::scope(|scope| {
        for worker in [(); 4].map(|()| scope.spawn(play_on)) {
            assert_eq!(worker.join().unwrap().state(), expected);
        }
    });
}

#[test]
fn threads_make_and_drop_the_same_boards() {
    let make_and_drop = || {
        for plies in 100..120 {
            let rules = format!("abalone:max-plies={plies}");
            assert_eq!(Board::new(&rules).unwrap().to_string(), rules);
        }
    };
    for worker in [(); 4].map(|()| thread::spawn(make_and_drop)) {
        worker.join().unwrap();
    }
}
