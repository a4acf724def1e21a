//! A program of someone else's, which the `rust` stage builds outside the tree.

fn main() -> Result<(), libmarbles::Error> {
    let mut game = libmarbles::Game::new("abalone")?;
    game.play("a1b2")?;
    for candidate in game.legal_moves() {
        println!("{}", game.state().move_text(candidate).unwrap());
    }

    #[cfg(feature = "full")]
    {
        game.play(libmarbles::Bot::new("level=1", 0)?.suggest(&game)?.best)?;
        assert_eq!(game.to_string().parse::<libmarbles::Game>()?.ply(), 2);
    }
    Ok(())
}
