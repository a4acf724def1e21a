//! A game's tags.

use crate::ffi::{borrow_text, c_string};
use crate::{error::check_details, sys, Error, Game};
use std::{ffi::CStr, ptr};

impl Game {
    /// Returns the value of the tag with a name, in any letter case. It may hold control
    /// characters, so escape it for wherever it is shown.
    ///
    /// The value is the game's own, so the game cannot change while it is in use:
    ///
    /// ```compile_fail,E0502
    /// # let mut game = libmarbles::Game::new("abalone").unwrap();
    /// let before = game.tag("Event");
    /// game.set_tag("Event", "Final").unwrap();
    /// assert_ne!(before, Some("Final"));
    /// ```
    pub fn tag(&self, name: &str) -> Option<&str> {
        let name = c_string(name).ok()?;
        unsafe { borrow_text(sys::marbles_game_tag(self.raw(), name.as_ptr())) }
    }

    /// Lists each tag's name and value.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        (0..)
            .map_while(|index| unsafe {
                borrow_text(sys::marbles_game_tag_name(self.raw(), index))
            })
            .filter_map(|name| Some((name, self.tag(name)?)))
    }

    /// Sets a tag. A name is up to 255 ASCII letters, digits, `_` and `-`, and none that a record
    /// derives from the game itself, such as `Rules` or `Result`.
    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<(), Error> {
        self.write_tag(name, Some(&c_string(value)?))
    }

    /// Removes a tag, if the game has it. It refuses the same names as [`Game::set_tag`].
    pub fn remove_tag(&mut self, name: &str) -> Result<(), Error> {
        self.write_tag(name, None)
    }

    fn write_tag(&mut self, name: &str, value: Option<&CStr>) -> Result<(), Error> {
        let (name, value) = (c_string(name)?, value.map_or(ptr::null(), CStr::as_ptr));
        check_details(|error| unsafe {
            sys::marbles_game_set_tag(self.raw_mut(), name.as_ptr(), value, error)
        })
    }
}
