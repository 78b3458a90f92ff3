//! Memory for the large tables, which the search reads all over.

use std::mem::{MaybeUninit, needs_drop};
use std::ops::{Deref, DerefMut};

/// Finding a small page costs the processor as much as reading from it, so Linux is asked for large
/// ones. Windows keeps those for privileged programs.
const LARGE_PAGE: usize = 2 << 20;

/// A slice that begins on a large page, if it could fill one.
pub struct Pages<T> {
    /// Every item from `start` on is initialized. Those before are never touched, and so take no
    /// memory.
    items: Vec<MaybeUninit<T>>,
    start: usize,
}

impl<T: Default> Pages<T> {
    pub fn new(count: usize) -> Self {
        const { assert!(!needs_drop::<T>()) };
        let is_large = cfg!(target_os = "linux") && count * size_of::<T>() >= LARGE_PAGE;
        let slack = if is_large { LARGE_PAGE / size_of::<T>() } else { 0 };
        let mut items = Box::<[T]>::new_uninit_slice(slack + count).into_vec();
        let start = items.as_ptr().align_offset(LARGE_PAGE).min(slack);
        items.truncate(start + count);
        #[cfg(target_os = "linux")]
        if is_large {
            ask_for_large_pages(&mut items[start..]);
        }
        items[start..].fill_with(|| MaybeUninit::new(T::default()));
        Self { items, start }
    }
}

/// A refusal costs only speed.
#[cfg(target_os = "linux")]
fn ask_for_large_pages<T>(memory: &mut [T]) {
    use rustix::mm::{Advice, madvise};
    let (start, bytes) = (memory.as_mut_ptr().cast(), size_of_val(memory));
    // SAFETY: the range is ours, and this advice changes none of its contents.
    let _ = unsafe { madvise(start, bytes, Advice::LinuxHugepage) };
}

impl<T> Deref for Pages<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        // SAFETY: `new` initialized these items.
        unsafe { self.items[self.start..].assume_init_ref() }
    }
}

impl<T> DerefMut for Pages<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        // SAFETY: `new` initialized these items.
        unsafe { self.items[self.start..].assume_init_mut() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pages_hold_as_many_blank_items_as_were_asked_for() {
        for count in [0, 1, LARGE_PAGE / 8 - 1, LARGE_PAGE / 8, LARGE_PAGE / 3] {
            assert!(*Pages::<u64>::new(count) == vec![0; count], "{count}");
        }
    }
}
