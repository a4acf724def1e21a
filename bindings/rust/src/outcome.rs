//! How a game ends, and the events that are no moves.

use crate::error::{check, check_details};
use crate::{ffi::collect, indices::ones, sys, Error, Game, Player};

/// Why a game has ended, or what an [`Event`] was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// A side has reached the winning score.
    Ejections,
    /// A player has reached the goal.
    Goal,
    /// A player has resigned.
    Resignation,
    /// A player has lost on time.
    Time,
    /// The players agreed a draw.
    Agreement,
    /// A position has occurred `repetition` times.
    Repetition,
    /// `max-plies` moves have been played.
    MoveLimit,
    /// A record or a position gave the result, but not its cause.
    Unstated,
    /// Under `stuck=lose`, a player had no move.
    Stuck,
    /// An arbiter decided.
    Adjudication,
}

impl Reason {
    fn from_raw(raw: i32) -> Self {
        match raw as u32 {
            sys::MARBLES_REASON_EJECTIONS => Self::Ejections,
            sys::MARBLES_REASON_GOAL => Self::Goal,
            sys::MARBLES_REASON_RESIGNATION => Self::Resignation,
            sys::MARBLES_REASON_TIME => Self::Time,
            sys::MARBLES_REASON_AGREEMENT => Self::Agreement,
            sys::MARBLES_REASON_REPETITION => Self::Repetition,
            sys::MARBLES_REASON_MOVE_LIMIT => Self::MoveLimit,
            sys::MARBLES_REASON_STUCK => Self::Stuck,
            sys::MARBLES_REASON_ADJUDICATION => Self::Adjudication,
            _ => Self::Unstated,
        }
    }
}

/// How a game has ended.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    /// Why it has.
    pub reason: Reason,
    /// Who has won. With nobody it is drawn, unless it is a solitaire whose player has left.
    pub winners: Vec<Player>,
}

/// Something other than a move that happened in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Event {
    /// The number of moves before it.
    pub ply: usize,
    /// What it was.
    pub reason: Reason,
    /// The player who left, if one did.
    pub player: Option<Player>,
}

/// Each of these works at the cursor.
impl Game {
    /// Returns whether the game has ended.
    pub fn is_over(&self) -> bool {
        unsafe { sys::marbles_game_is_over(self.raw()) }
    }

    /// Returns how the game has ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        let winners = unsafe { sys::marbles_game_winners(self.raw()) };
        self.is_over().then(|| Outcome {
            reason: Reason::from_raw(unsafe { sys::marbles_game_reason(self.raw()) }),
            winners: ones(winners.into()).map(Player).collect(),
        })
    }

    /// Returns a player's place from 1, if the player has one. Later places than the first are
    /// played for under `until=last`.
    pub fn place(&self, player: Player) -> Option<u32> {
        let place = unsafe { sys::marbles_game_place(self.raw(), player.raw()) };
        Some(place as u32).filter(|_| place > 0)
    }

    /// Lists the events so far, in order.
    pub fn events(&self) -> Vec<Event> {
        let events =
            collect(|events, room| unsafe { sys::marbles_game_events(self.raw(), events, room) });
        let convert = |raw: sys::marbles_event| Event {
            ply: raw.ply as usize,
            reason: Reason::from_raw(raw.reason),
            player: Player::from_raw(raw.player),
        };
        events.map(convert).collect()
    }

    /// Makes a player resign, whoever's turn it is. While two or more sides remain, they play on.
    pub fn resign(&mut self, player: Player) -> Result<(), Error> {
        check(unsafe { sys::marbles_game_resign(self.raw_mut(), player.raw()) })
    }

    /// Like [`Game::resign`], for a player who has run out of time.
    pub fn time_out(&mut self, player: Player) -> Result<(), Error> {
        check(unsafe { sys::marbles_game_time_out(self.raw_mut(), player.raw()) })
    }

    /// Ends the game in an agreed draw.
    pub fn agree_draw(&mut self) -> Result<(), Error> {
        check(unsafe { sys::marbles_game_agree_draw(self.raw_mut()) })
    }

    /// Ends the game by an arbiter's decision, for some winners, or with none for a draw.
    pub fn adjudicate(&mut self, winners: &[Player]) -> Result<(), Error> {
        let add = |bits, winner: &Player| Some(bits | 1_u32.checked_shl(winner.0.into())?);
        let bits = winners.iter().try_fold(0, add);
        let bits = bits.ok_or_else(|| Error::invalid_argument("there is no such player"))?;
        check_details(|error| unsafe { sys::marbles_game_adjudicate(self.raw_mut(), bits, error) })
    }
}
