//! Shows a refusal, lets the bot play itself, and prints the record.
//!
//! Usage: `cargo run --example play [RULES]`

use libmarbles::{Bot, Error, Game};

fn main() -> Result<(), Error> {
    let rules = std::env::args().nth(1);
    let mut game = Game::new(rules.as_deref().unwrap_or("abalone:layout=belgian-daisy"))?;
    if let Err(reason) = game.play("e5e6") {
        println!("e5e6 is refused: {reason}");
    }

    let mut bot = Bot::new("level=1", 7)?;
    while !game.is_over() && game.ply() < 500 {
        game.play(bot.suggest(&game)?.best)?;
    }
    game.set_tag("Event", "The bot against itself")?;
    print!("{}\n{game}", game.state().diagram());
    Ok(())
}
