//! The full screen: frames out; keys, clicks, deadlines and background results in.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::Instant;
use std::{io, panic, thread};

use crossterm::{event, terminal};

use super::canvas::Canvas;
use super::input::{Input, Key, is_ctrl_z, translate};
use super::terminal::{Guard, Mode};
use crate::cli::interrupt::CTRL_C_PRESSED;
use crate::cli::streams;

/// Whether stdin and stdout are a terminal that can show a full screen.
pub fn is_available() -> bool {
    crate::play::is_interactive() && !streams::is_dumb_terminal()
}

/// The window's columns and rows; 80 by 24 where the terminal does not tell.
pub fn window_size() -> (usize, usize) {
    // No real window is larger, and a frame of 65,535 cells a side would not fit in memory.
    let side = |cells: u16| usize::from(cells).min(2048);
    match terminal::size() {
        Ok((width @ 1.., height @ 1..)) => (side(width), side(height)),
        _ => (80, 24),
    }
}

enum Signal<T> {
    Terminal(io::Result<event::Event>),
    Finished { result: thread::Result<T>, is_cancelled: Arc<AtomicBool> },
}

/// The terminal in full-screen mode, until this is dropped. `T` is what its [`Task`]s give.
///
/// Open it after line mode has asked its last question: from then on it reads all input.
pub struct Screen<T = ()> {
    terminal: Guard,
    shown: Option<Canvas>,
    sender: mpsc::Sender<Signal<T>>,
    signals: mpsc::Receiver<Signal<T>>,
}

/// Work on another thread. Dropping this cancels it: its result never arrives.
#[must_use]
pub struct Task(Arc<AtomicBool>);

impl Drop for Task {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl<T: Send + 'static> Screen<T> {
    /// Takes the terminal over, and leaves the mouse to it, for selecting text.
    pub fn open() -> io::Result<Self> {
        Self::open_in(Mode::FullScreen { mouse: false })
    }

    /// Takes the terminal over, clicks included.
    pub fn open_with_mouse() -> io::Result<Self> {
        Self::open_in(Mode::FullScreen { mouse: true })
    }

    fn open_in(mode: Mode) -> io::Result<Self> {
        let terminal = Guard::take(mode)?;
        // crossterm starts to listen for resizes at its first poll, which must precede the first frame.
        event::poll(std::time::Duration::ZERO)?;
        let (sender, signals) = mpsc::channel();
        let events = sender.clone();
        thread::Builder::new()
            .spawn(move || while events.send(Signal::Terminal(event::read())).is_ok() {})?;
        Ok(Self { terminal, shown: None, sender, signals })
    }

    /// Shows what `paint` puts on an empty canvas. Only the cells that changed are sent.
    pub fn draw<R>(&mut self, paint: impl FnOnce(&mut Canvas) -> R) -> io::Result<R> {
        let (width, height) = window_size();
        let mut canvas = Canvas::new(width, height);
        let painted = paint(&mut canvas);
        let shown =
            self.shown.take().filter(|shown| (shown.width(), shown.height()) == (width, height));
        let clear = if shown.is_some() { "" } else { "\x1b[2J" };
        let shown = shown.unwrap_or_else(|| Canvas::new(width, height));
        let changes = canvas.changes_from(&shown, streams::is_colored(&io::stdout()));
        if !(clear.is_empty() && changes.is_empty()) {
            // A synchronized update: terminals that know it show the frame all at once.
            self.terminal.send(&format!("\x1b[?2026h{clear}{changes}\x1b[?2026l"))?;
        }
        self.shown = Some(canvas);
        Ok(painted)
    }

    /// Sleeps until something happens, or until the deadline. Input is queued, and never lost.
    pub fn next(&mut self, deadline: Option<Instant>) -> io::Result<Input<T>> {
        if CTRL_C_PRESSED.load(Ordering::Relaxed) {
            return Ok(Input::Key(Key::Esc));
        }
        loop {
            let signal = match deadline {
                Some(deadline) => self
                    .signals
                    .recv_timeout(deadline.saturating_duration_since(Instant::now()))
                    .ok(),
                None => self.signals.recv().ok(),
            };
            let input = match signal {
                None => Some(Input::Timeout),
                Some(Signal::Terminal(Ok(event))) if is_ctrl_z(&event) => {
                    self.terminal.suspend()?;
                    Some(Input::Resize)
                }
                Some(Signal::Terminal(event)) => translate(&event?),
                Some(Signal::Finished { result, is_cancelled }) => {
                    let result = result.unwrap_or_else(|panic| panic::resume_unwind(panic));
                    (!is_cancelled.load(Ordering::Relaxed)).then_some(Input::Done(result))
                }
            };
            if matches!(input, Some(Input::Resize)) {
                // Even at the same size the old frame may be gone: cut by shrinking, or suspended.
                self.shown = None;
            }
            if let Some(input) = input {
                return Ok(input);
            }
        }
    }

    /// Runs `work` in the background; its result comes as [`Input::Done`]. The flag that it gets
    /// turns true when the task is cancelled.
    pub fn spawn(&self, work: impl FnOnce(&AtomicBool) -> T + Send + 'static) -> io::Result<Task> {
        let task = Task(Arc::default());
        let (sender, is_cancelled) = (self.sender.clone(), Arc::clone(&task.0));
        // As much stack as the main thread has, so that a search behaves the same in both modes.
        thread::Builder::new().stack_size(8 << 20).spawn(move || {
            let result = panic::catch_unwind(panic::AssertUnwindSafe(|| work(&is_cancelled)));
            // Nobody listens once the screen is closed.
            let _ = sender.send(Signal::Finished { result, is_cancelled });
        })?;
        Ok(task)
    }
}
