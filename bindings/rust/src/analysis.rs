//! Scoring several moves.

use crate::{error::check_details, ffi::c_string, move_list, sys, Bot, Error, Game, Move};
use std::ops::ControlFlow;
use std::os::raw::c_void;
use std::panic::{self, AssertUnwindSafe};
use std::{any::Any, slice};

/// What an analysis has found for one move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Line {
    /// The move, and then the play that is expected. It is never empty.
    pub moves: Vec<Move>,
    /// For the player to move, in the unit of a [`Suggestion`](crate::Suggestion). A draw is 0.
    pub score: i32,
    /// That player's chance to win from 0 to 1, with a draw as half a win, if two play.
    pub chance: Option<f32>,
    /// The plies that were searched, alike for all of an analysis's lines.
    pub depth: u32,
    /// The positions that the whole analysis has looked at.
    pub nodes: u32,
}

fn convert(lines: &[sys::marbles_line]) -> Vec<Line> {
    let convert = |raw: &sys::marbles_line| Line {
        moves: Vec::from_iter(raw.moves[..raw.length as usize].iter().copied().map(Move)),
        score: raw.score,
        chance: (raw.chance != sys::MARBLES_NONE).then(|| raw.chance as f32 / 1000.0),
        depth: raw.depth,
        nodes: raw.nodes,
    };
    lines.iter().map(convert).collect()
}

struct Listener<'a> {
    progress: &'a mut dyn FnMut(&[Line]) -> ControlFlow<()>,
    /// A panic must not unwind through C, so it waits here until the analysis has returned.
    panic: Option<Box<dyn Any + Send>>,
}

unsafe extern "C" fn tell(user: *mut c_void, lines: *const sys::marbles_line, count: usize) -> i32 {
    // SAFETY: These are the listener and the array that `analyse_with` passed.
    let listener = unsafe { &mut *user.cast::<Listener<'_>>() };
    let lines = unsafe { slice::from_raw_parts(lines, count) };
    match panic::catch_unwind(AssertUnwindSafe(|| (listener.progress)(&convert(lines)))) {
        Ok(ControlFlow::Continue(())) => return 0,
        Ok(ControlFlow::Break(())) => {}
        Err(panic) => listener.panic = Some(panic),
    }
    1
}

impl Bot {
    /// Scores up to `count` of the best moves at a game's cursor, and returns the best first. It
    /// searches as level 5 does until the first of its limits, or with none until the bot's own.
    ///
    /// `limits` are `key=value` options joined by commas, which may be empty.
    ///
    /// | Key            | Values, the default first | Meaning                                     |
    /// |----------------|---------------------------|---------------------------------------------|
    /// | `depth`        | `off`, or 1 to 48         | The most plies to search                    |
    /// | `nodes`        | `off`, or 1 to 99999999   | The most positions to look at               |
    /// | `milliseconds` | `off`, or 1 to 99999999   | The most time to take                       |
    /// | `clock`        | `off`, or 1 to 99999999   | The mover's milliseconds for the whole game |
    /// | `increment`    | 0 to 99999999             | What the clock gains after each move        |
    /// | `play`         | `off`, `on`               | Whether to choose as [`Bot::suggest`] does  |
    /// | `exact`        | `off`, `on`               | Whether to overlook no win or loss          |
    pub fn analyse(&mut self, game: &Game, limits: &str, count: usize) -> Result<Vec<Line>, Error> {
        self.analyse_with(game, limits, count, None, |_| ControlFlow::Continue(()))
    }

    /// Like [`Bot::analyse`], choosing `among` some moves if they are given. `progress` gets the
    /// lines after each depth, and may break to make those the result.
    pub fn analyse_with(
        &mut self,
        game: &Game,
        limits: &str,
        count: usize,
        among: Option<&[Move]>,
        mut progress: impl FnMut(&[Line]) -> ControlFlow<()>,
    ) -> Result<Vec<Line>, Error> {
        // C would take no moves for all of them.
        if let Some([]) = among {
            return Err(Error::invalid_argument(
                "there are no moves to choose among",
            ));
        }
        let (limits, among) = (c_string(limits)?, among.unwrap_or_default());
        let mut lines = vec![sys::marbles_line::default(); count.min(move_list::CAPACITY)];
        let mut found = 0;
        let mut listener = Listener {
            progress: &mut progress,
            panic: None,
        };
        let result = check_details(|error| unsafe {
            sys::marbles_bot_analyse(
                self.raw_mut(),
                game.raw(),
                limits.as_ptr(),
                among.as_ptr().cast(),
                among.len(),
                lines.as_mut_ptr(),
                lines.len(),
                &mut found,
                Some(tell),
                (&mut listener as *mut Listener<'_>).cast(),
                error,
            )
        });
        if let Some(panic) = listener.panic {
            panic::resume_unwind(panic);
        }
        result.map(|()| convert(&lines[..found]))
    }
}
