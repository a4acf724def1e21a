//! Why a call failed.

use crate::{ffi::borrow_text, sys};
use std::borrow::Cow;
use std::sync::Arc;
use std::{error, fmt, io};

/// The broad cause of an [`Error`]. [`Error::code`] gives the exact one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A number is out of range, or text holds a NUL.
    InvalidArgument,
    /// An allocation failed.
    OutOfMemory,
    /// A game can hold no more moves, tags or nested variations.
    LimitReached,
    /// There is nothing to undo or redo, or no such ply or node.
    NoSuchPly,
    /// Rules, options, a position, move text, a tag or a record are not valid.
    Parse,
    /// The rules forbid a move or an event, or the game is over.
    IllegalMove,
    /// An archive could not be read. The error's `source` is the [`io::Error`].
    Io,
}

/// Why a call failed, or a warning about a record. A call that fails changes nothing.
#[derive(Clone, Debug)]
pub struct Error(Cause);

#[derive(Clone, Debug)]
enum Cause {
    Refusal {
        status: sys::marbles_status,
        line: u32,
        column: u32,
        message: Cow<'static, str>,
    },
    #[cfg_attr(not(feature = "full"), allow(dead_code))]
    Io(Arc<io::Error>),
}

impl Error {
    /// Returns the broad cause.
    pub fn kind(&self) -> ErrorKind {
        match self.0 {
            Cause::Refusal { status, .. } => match status as u32 {
                sys::MARBLES_OUT_OF_MEMORY => ErrorKind::OutOfMemory,
                sys::MARBLES_LIMIT_REACHED => ErrorKind::LimitReached,
                sys::MARBLES_NO_SUCH_PLY => ErrorKind::NoSuchPly,
                100..=199 => ErrorKind::Parse,
                200..=299 => ErrorKind::IllegalMove,
                _ => ErrorKind::InvalidArgument,
            },
            Cause::Io(_) => ErrorKind::Io,
        }
    }

    /// Returns the name of the exact cause, such as `"push_outnumbered"`, or `"io"`. Names never
    /// change.
    pub fn code(&self) -> &'static str {
        match self.0 {
            Cause::Refusal { status, .. } => unsafe {
                borrow_text(sys::marbles_status_name(status)).unwrap_or_default()
            },
            Cause::Io(_) => "io",
        }
    }

    /// Returns the line and the column at fault, both from 1, if the fault lies in some text.
    pub fn location(&self) -> Option<(u32, u32)> {
        match self.0 {
            Cause::Refusal { line, column, .. } if line > 0 => Some((line, column)),
            _ => None,
        }
    }

    pub(crate) fn invalid_argument(message: &'static str) -> Self {
        Self::without_location(sys::MARBLES_INVALID_ARGUMENT as _, message)
    }

    /// Allocates nothing, so that a search may try moves that turn out to be illegal.
    #[cold]
    pub(crate) fn from_status(status: sys::marbles_status) -> Self {
        let message = unsafe { borrow_text(sys::marbles_status_message(status)) };
        Self::without_location(status, message.unwrap_or_default())
    }

    pub(crate) fn from_details(details: sys::marbles_error) -> Self {
        if details.status as u32 == sys::MARBLES_OUT_OF_MEMORY {
            // Copying the message would need more.
            return Self::from_status(details.status);
        }
        let message = unsafe { borrow_text(details.message.as_ptr()) };
        Self(Cause::Refusal {
            status: details.status,
            line: details.line,
            column: details.column,
            message: message.unwrap_or_default().to_owned().into(),
        })
    }

    #[cfg(feature = "full")]
    pub(crate) fn from_io(cause: io::Error) -> Self {
        Self(Cause::Io(Arc::new(cause)))
    }

    fn without_location(status: sys::marbles_status, message: &'static str) -> Self {
        Self(Cause::Refusal {
            status,
            line: 0,
            column: 0,
            message: message.into(),
        })
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Cause::Refusal { message, .. } => f.pad(message),
            Cause::Io(_) => f.pad("the archive could not be read"),
        }
    }
}

impl error::Error for Error {
    fn source(&self) -> Option<&(dyn error::Error + 'static)> {
        match &self.0 {
            Cause::Refusal { .. } => None,
            Cause::Io(cause) => Some(cause.as_ref()),
        }
    }
}

#[inline]
pub(crate) fn check(status: sys::marbles_status) -> Result<(), Error> {
    match status as u32 {
        sys::MARBLES_OK => Ok(()),
        _ => Err(Error::from_status(status)),
    }
}

/// Runs a call that explains its failure in a `marbles_error`.
pub(crate) fn check_details(
    call: impl FnOnce(*mut sys::marbles_error) -> sys::marbles_status,
) -> Result<(), Error> {
    let mut details = sys::marbles_error::default();
    match call(&mut details) as u32 {
        sys::MARBLES_OK => Ok(()),
        _ => Err(Error::from_details(details)),
    }
}
