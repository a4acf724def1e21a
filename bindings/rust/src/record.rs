//! One game as a record.

use crate::{context::context, error::check_details, ffi::collect_text, sys, Board, Error, Game};
use std::{fmt, ptr, str::FromStr};

impl Game {
    /// Reads a record of exactly one game, in UTF-8, or in UTF-16 with its byte-order mark.
    /// `fallback` is the board for a record whose tags give no rules.
    pub fn from_record(record: impl AsRef<[u8]>, fallback: Option<&Board>) -> Result<Self, Error> {
        let (context, record) = (context()?, record.as_ref());
        let (bytes, size) = (record.as_ptr().cast(), record.len());
        let fallback = fallback.map_or(ptr::null(), Board::raw);
        let mut raw = ptr::null_mut();
        check_details(|error| unsafe {
            sys::marbles_game_parse_in(context, fallback, bytes, size, &mut raw, error)
        })?;
        Ok(unsafe { Self::from_raw(raw) })
    }
}

/// Reads a record that gives its rules.
impl FromStr for Game {
    type Err = Error;

    fn from_str(record: &str) -> Result<Self, Error> {
        Self::from_record(record, None)
    }
}

/// Writes the record. It ends in a blank line, so records one after another make an archive.
///
/// It keeps the cursor's place on the main line, but not within a variation.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&collect_text(|text, size| unsafe {
            sys::marbles_game_format(self.raw(), text, size)
        }))
    }
}
