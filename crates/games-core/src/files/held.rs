//! Files that another program has open. Windows then refuses to open, replace or remove them, and a
//! virus scanner or a sync client opens every file that changes.

use std::io;
use std::thread;
use std::time::{Duration, Instant};

/// How long to wait where somebody sits before the program. It is shorter than the second that
/// Ctrl-C waits for a write.
pub const MOMENT: Duration = Duration::from_millis(800);

const PAUSE: Duration = Duration::from_millis(20);

const SHARING_VIOLATION: i32 = 32;
const LOCK_VIOLATION: i32 = 33;

/// Whether Windows has said that another program has the file open, or has locked it.
pub fn is_in_use(error: &io::Error) -> bool {
    cfg!(windows) && matches!(error.raw_os_error(), Some(SHARING_VIOLATION | LOCK_VIOLATION))
}

/// Whether that may be the cause. A rename onto an open file gets only "access denied".
pub fn may_be_in_use(error: &io::Error) -> bool {
    is_in_use(error) || cfg!(windows) && error.kind() == io::ErrorKind::PermissionDenied
}

/// Tries again for up to `patience`, as long as the file [may be in use](may_be_in_use).
pub fn patiently<T>(patience: Duration, attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    retry(patience, may_be_in_use, attempt)
}

fn retry<T>(
    patience: Duration,
    may_pass: fn(&io::Error) -> bool,
    mut attempt: impl FnMut() -> io::Result<T>,
) -> io::Result<T> {
    let start = Instant::now();
    loop {
        match attempt() {
            Err(error) if may_pass(&error) && start.elapsed() < patience => thread::sleep(PAUSE),
            result => return result,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_error_that_may_pass_is_waited_out_and_not_for_ever() {
        let attempts = |patience, kind: io::ErrorKind, failures: usize| {
            let mut attempts = 0;
            let is_busy = |error: &io::Error| error.kind() == io::ErrorKind::ResourceBusy;
            let result = retry(patience, is_busy, || {
                attempts += 1;
                if attempts > failures { Ok(()) } else { Err(kind.into()) }
            });
            (attempts, result.is_ok())
        };
        assert_eq!(attempts(Duration::MAX, io::ErrorKind::ResourceBusy, 2), (3, true));
        assert_eq!(attempts(Duration::MAX, io::ErrorKind::NotFound, 2), (1, false));
        assert!(!attempts(3 * PAUSE, io::ErrorKind::ResourceBusy, 99).1);
    }
}
