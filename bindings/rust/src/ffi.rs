//! C's conventions for text and arrays.

use crate::Error;
use std::ffi::{CStr, CString};
use std::os::raw::c_char;
use std::ptr;

/// Refuses a NUL, at which C would cut the text short.
pub(crate) fn c_string(text: &str) -> Result<CString, Error> {
    CString::new(text).map_err(|_| Error::invalid_argument("the text holds a NUL"))
}

/// Borrows the library's text, or gives `None` for NULL.
///
/// # Safety
///
/// Any text must be terminated, and stay as it is for `'a`.
pub(crate) unsafe fn borrow_text<'a>(text: *const c_char) -> Option<&'a str> {
    if text.is_null() {
        return None;
    }
    unsafe { CStr::from_ptr(text) }.to_str().ok()
}

/// Runs a call that writes text as `snprintf` does.
pub(crate) fn collect_text(write: impl Fn(*mut c_char, usize) -> usize) -> String {
    let length = write(ptr::null_mut(), 0);
    let mut bytes = vec![0_u8; length + 1];
    write(bytes.as_mut_ptr().cast(), bytes.len());
    bytes.truncate(length);
    String::from_utf8(bytes).expect("the library writes UTF-8")
}

/// Runs a call that fills an array and returns the full count.
pub(crate) fn collect<T: Clone + Default>(
    fill: impl Fn(*mut T, usize) -> usize,
) -> std::vec::IntoIter<T> {
    let mut items = vec![T::default(); fill(ptr::null_mut(), 0)];
    fill(items.as_mut_ptr(), items.len());
    items.into_iter()
}
