//! The crate's one context, by which equal rules share a board.

use crate::{error::check, sys, Error};
use std::alloc::{self, Layout};
use std::os::raw::c_void;
use std::ptr;
use std::sync::atomic::{AtomicPtr, Ordering};

/// What the library asks of a block.
const ALIGNMENT: usize = 8;

unsafe extern "C" fn allocate(_: *mut c_void, size: usize) -> *mut c_void {
    match Layout::from_size_align(size, ALIGNMENT) {
        // SAFETY: The library never asks for 0 bytes.
        Ok(layout) => unsafe { alloc::alloc(layout).cast() },
        Err(_) => ptr::null_mut(),
    }
}

unsafe extern "C" fn deallocate(_: *mut c_void, block: *mut c_void, size: usize) {
    // SAFETY: The block came from `allocate`, with this size.
    unsafe {
        let layout = Layout::from_size_align_unchecked(size, ALIGNMENT);
        alloc::dealloc(block.cast(), layout);
    }
}

/// Makes the context when first asked. It is never freed.
pub(crate) fn context() -> Result<*mut sys::marbles_context, Error> {
    static CONTEXT: AtomicPtr<sys::marbles_context> = AtomicPtr::new(ptr::null_mut());
    let mut context = CONTEXT.load(Ordering::Acquire);
    if !context.is_null() {
        return Ok(context);
    }
    let null = ptr::null_mut();
    check(unsafe {
        sys::marbles_context_new(Some(allocate), Some(deallocate), null, &mut context)
    })?;
    match CONTEXT.compare_exchange(null.cast(), context, Ordering::AcqRel, Ordering::Acquire) {
        Ok(_) => Ok(context),
        Err(of_another_thread) => {
            unsafe { sys::marbles_context_free(context) };
            Ok(of_another_thread)
        }
    }
}
