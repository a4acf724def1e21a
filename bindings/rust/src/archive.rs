//! Many records, one game at a time.

use crate::error::{check, check_details};
use crate::{context::context, ffi::collect, sys, Board, Error, ErrorKind, Game};
use std::io::{self, Read};
use std::{iter::FusedIterator, ptr};

/// The games of an archive, read in memory that does not grow with their number.
///
/// A faulty game gives an error in its place, and the next game follows. An error of the kind
/// [`ErrorKind::Io`] or [`ErrorKind::OutOfMemory`] is the last item.
#[derive(Debug)]
pub struct Archive<R> {
    source: R,
    reader: Reader,
    progress: Progress,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Progress {
    Reading,
    /// The source has ended, but the reader may still hold games.
    Draining,
    Ended,
}

#[derive(Debug)]
struct Reader(*mut sys::marbles_reader);

// SAFETY: A reader is tied to no thread, and calls that take a const one write nothing to it.
unsafe impl Send for Reader {}
unsafe impl Sync for Reader {}

impl Drop for Reader {
    fn drop(&mut self) {
        unsafe { sys::marbles_reader_free(self.0) }
    }
}

impl<R: Read> Archive<R> {
    /// Starts on a source, which needs no buffering. `fallback` is the board for games whose tags
    /// give no rules. It fails only for lack of memory.
    pub fn new(source: R, fallback: Option<&Board>) -> Result<Self, Error> {
        let (fallback, mut raw) = (fallback.map_or(ptr::null(), Board::raw), ptr::null_mut());
        check(unsafe { sys::marbles_reader_new_in(context()?, fallback, &mut raw) })?;
        Ok(Self {
            source,
            reader: Reader(raw),
            progress: Progress::Reading,
        })
    }

    /// Lists the warnings about the game that was just returned: one for each pair of parentheses
    /// that is no variation, and was kept as a comment.
    pub fn warnings(&self) -> Vec<Error> {
        let warnings = collect(|warnings, room| unsafe {
            sys::marbles_reader_warnings(self.reader.0, warnings, room)
        });
        warnings.map(Error::from_details).collect()
    }

    fn read_game(&mut self) -> Result<Option<Game>, Error> {
        while self.progress != Progress::Ended {
            let mut raw = ptr::null_mut();
            check_details(|error| unsafe {
                sys::marbles_reader_next(self.reader.0, &mut raw, error)
            })?;
            if !raw.is_null() {
                return Ok(Some(unsafe { Game::from_raw(raw) }));
            }
            self.progress = match self.progress {
                Progress::Reading => self.feed()?,
                _ => Progress::Ended,
            };
        }
        Ok(None)
    }

    fn feed(&mut self) -> Result<Progress, Error> {
        let mut buffer = [0; 8192];
        let bytes = match self.source.read(&mut buffer) {
            Ok(size) => &buffer[..size],
            Err(cause) if cause.kind() == io::ErrorKind::Interrupted => {
                return Ok(Progress::Reading)
            }
            Err(cause) => return Err(Error::from_io(cause)),
        };
        let is_last = bytes.is_empty();
        check(unsafe {
            sys::marbles_reader_feed(self.reader.0, bytes.as_ptr().cast(), bytes.len(), is_last)
        })?;
        Ok(if is_last {
            Progress::Draining
        } else {
            Progress::Reading
        })
    }
}

impl<R: Read> Iterator for Archive<R> {
    type Item = Result<Game, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let result = self.read_game();
        // These could recur for ever, and hang a loop that skips errors.
        if let Err(ErrorKind::Io | ErrorKind::OutOfMemory) = result.as_ref().map_err(Error::kind) {
            self.progress = Progress::Ended;
        }
        result.transpose()
    }
}

impl<R: Read> FusedIterator for Archive<R> {}
