//! The bot, and cancelling its search.

use crate::error::{check, check_details};
use crate::ffi::{c_string, collect};
use crate::{sys, Error, Game, Move};
use std::{ptr, sync::Arc};

/// An opponent and an analyst for any board. For a bare position, use [`Game::from_state`].
///
/// Without `table=keep`, a time limit or a cancellation, its move depends only on its options, its
/// seed and the game.
#[derive(Debug)]
pub struct Bot(Arc<Handle>);

#[derive(Debug)]
struct Handle(*mut sys::marbles_bot);

// SAFETY: Any thread may cancel at any time. Every other call needs the one `&mut Bot`.
unsafe impl Send for Handle {}
unsafe impl Sync for Handle {}

impl Drop for Handle {
    fn drop(&mut self) {
        unsafe { sys::marbles_bot_free(self.0) }
    }
}

/// What a bot would play.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Suggestion {
    /// A legal move.
    pub best: Move,
    /// For the player to move. An ejection is worth about 1,000, and a row gained towards a goal
    /// about 100. See also [`Bot::DECISIVE_SCORE`].
    pub score: i32,
    /// The plies that were searched, along the likeliest lines.
    pub depth: u32,
    /// The positions that were looked at.
    pub nodes: u32,
    /// The move, and then the play that is expected.
    pub line: Vec<Move>,
}

impl Bot {
    /// A score of at least this, or at most its negative, is a proof of the game's end.
    pub const DECISIVE_SCORE: i32 = sys::MARBLES_DECISIVE_SCORE;

    /// Makes a bot from `key=value` options joined by commas, which may be empty.
    ///
    /// | Key            | Values, the default first | Meaning                                 |
    /// |----------------|---------------------------|-----------------------------------------|
    /// | `level`        | `3`, or 1 to 5            | How well it plays                       |
    /// | `strength`     | 1 to 20                   | The same in finer steps                 |
    /// | `nodes`        | `auto`, or 1 to 99999999  | The most positions to look at           |
    /// | `milliseconds` | `off`, or 1 to 99999999   | The most time to take                   |
    /// | `memory`       | `auto`, or 1 to 1024      | The most MiB for its table              |
    /// | `table`        | `fresh`, `keep`           | Whether a search builds on earlier ones |
    pub fn new(options: &str, seed: u64) -> Result<Self, Error> {
        let (options, mut raw) = (c_string(options)?, ptr::null_mut());
        // Outside the context its table comes from calloc, which leaves unused pages untouched.
        check_details(|error| unsafe {
            sys::marbles_bot_new(options.as_ptr(), seed, &mut raw, error)
        })?;
        Ok(Self(Arc::new(Handle(raw))))
    }

    pub(crate) fn raw_mut(&mut self) -> *mut sys::marbles_bot {
        self.0 .0
    }

    /// Suggests a move at a game's cursor. It fails if the game is over.
    pub fn suggest(&mut self, game: &Game) -> Result<Suggestion, Error> {
        let (bot, mut raw) = (self.raw_mut(), sys::marbles_suggestion::default());
        check(unsafe { sys::marbles_bot_suggest_in_game(bot, game.raw(), &mut raw) })?;
        let line = collect(|moves, room| unsafe { sys::marbles_bot_line(bot, moves, room) });
        Ok(Suggestion {
            best: Move(raw.move_),
            score: raw.score,
            depth: raw.depth,
            nodes: raw.nodes,
            line: line.map(Move).collect(),
        })
    }

    /// Returns a switch by which another thread can end this bot's searches.
    pub fn canceller(&self) -> Canceller {
        Canceller(Arc::clone(&self.0))
    }
}

/// Ends a [`Bot`]'s searches from any thread. It keeps the bot's memory until it is dropped too.
#[derive(Clone, Debug)]
pub struct Canceller(Arc<Handle>);

impl Canceller {
    /// Makes a search end at once with the best that it has found. That holds until
    /// [`Canceller::reset`], so it cannot be lost to a search that has yet to start.
    pub fn cancel(&self) {
        unsafe { sys::marbles_bot_cancel(self.0 .0, true) }
    }

    /// Lets searches run again.
    pub fn reset(&self) {
        unsafe { sys::marbles_bot_cancel(self.0 .0, false) }
    }
}
