//! Ctrl-C and other signals: tidy up, then exit with 128 plus the signal's number.

use std::sync::atomic::AtomicBool;
use std::sync::{Mutex, MutexGuard, PoisonError, mpsc};
use std::time::Duration;
use std::{process, thread};

use signal_hook::consts::SIGINT;

type Chore = Box<dyn FnOnce() + Send>;

static CHORES: Mutex<Vec<Chore>> = Mutex::new(Vec::new());

fn chores() -> MutexGuard<'static, Vec<Chore>> {
    CHORES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Adds work to do before an interrupted program exits. The last added is done first.
#[cfg(feature = "play")]
pub(crate) fn before_exit(chore: impl FnOnce() + Send + 'static) {
    chores().push(Box::new(chore));
}

/// Runs `work` without being interrupted half way.
pub(crate) fn deferred<T>(work: impl FnOnce() -> T) -> T {
    let _held = chores();
    work()
}

/// Set when Ctrl-C came as a key, and the program is leaving by itself.
pub(crate) static CTRL_C_PRESSED: AtomicBool = AtomicBool::new(false);

/// Ends the program as Ctrl-C does, for raw mode, where that is only a key.
#[cfg(feature = "screen")]
pub(crate) fn exit_as_ctrl_c() -> ! {
    exit(SIGINT)
}

#[cfg_attr(not(any(unix, feature = "screen")), expect(dead_code))]
fn exit(signal: i32) -> ! {
    // On a thread of its own, so that a chore stuck on a full pipe cannot keep the program alive.
    let (done, wait) = mpsc::channel();
    thread::spawn(move || {
        let mut chores = chores();
        chores.drain(..).rev().for_each(|chore| chore());
        // The lock stays taken, so no file is begun after this.
        std::mem::forget(chores);
        done.send(())
    });
    let _ = wait.recv_timeout(Duration::from_secs(1));
    process::exit(128 + signal)
}

#[cfg(unix)]
pub(super) fn listen() {
    catch(&[SIGINT, signal_hook::consts::SIGTERM]);
}

/// Only a program that has taken the terminal over catches these: another may be under `nohup`.
#[cfg(feature = "screen")]
pub(crate) fn listen_for_hang_up_and_quit() {
    #[cfg(unix)]
    catch(&[signal_hook::consts::SIGHUP, signal_hook::consts::SIGQUIT]);
}

/// Where a handler cannot be set, the system's default still ends the program.
#[cfg(unix)]
fn catch(signals: &[i32]) {
    if let Ok(mut signals) = signal_hook::iterator::Signals::new(signals) {
        let _ = thread::Builder::new()
            .stack_size(64 * 1024)
            .spawn(move || signals.forever().next().map(exit));
    }
}

#[cfg(not(unix))]
pub(super) fn listen() {
    let always = std::sync::Arc::new(true.into());
    let _ = signal_hook::flag::register_conditional_shutdown(SIGINT, 128 + SIGINT, always);
}
