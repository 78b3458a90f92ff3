//! What only Windows's own calls can tell about a console.

#![allow(unsafe_code, reason = "neither std nor crossterm can ask this")]

use std::io;
use std::os::windows::io::{AsRawHandle, RawHandle};
use std::sync::LazyLock;

use windows_sys::Win32::System::Console::{
    CONSOLE_SCREEN_BUFFER_INFO, ENABLE_VIRTUAL_TERMINAL_PROCESSING, GetConsoleMode,
    GetConsoleProcessList, GetConsoleScreenBufferInfo, SetConsoleMode, WriteConsoleA,
};

/// Whether the program is alone in its console. Started from a shell, it shares the shell's.
pub fn is_ours_alone() -> bool {
    let mut process = 0;
    // SAFETY: the pointer is to one `u32`, and the call writes no more than it is told there are.
    // Where more processes share the console, it only gives their number.
    unsafe { GetConsoleProcessList(&mut process, 1) == 1 }
}

/// Whether escapes would come out as text, as in Windows's legacy console and in Wine's.
pub fn prints_escapes() -> bool {
    static ANSWER: LazyLock<bool> = LazyLock::new(|| {
        let handles = [io::stdout().as_raw_handle(), io::stderr().as_raw_handle()];
        handles.into_iter().find_map(Console::of).is_some_and(Console::prints_escapes)
    });
    *ANSWER
}

/// Whether the console draws its own window. A terminal that draws for it leaves its font no width.
#[cfg(feature = "screen")]
pub fn draws_itself() -> bool {
    use windows_sys::Win32::System::Console::{CONSOLE_FONT_INFO, GetCurrentConsoleFont};

    let mut font = CONSOLE_FONT_INFO::default();
    // SAFETY: the pointer is to one such record, which stays zero if the call fails.
    unsafe { GetCurrentConsoleFont(io::stdout().as_raw_handle(), 0, &mut font) };
    font.dwFontSize.X > 0
}

struct Console {
    handle: RawHandle,
    mode: u32,
}

impl Console {
    fn of(handle: RawHandle) -> Option<Self> {
        let mut mode = 0;
        // SAFETY: the pointer is to one `u32`, and a handle of anything else only makes it fail.
        let is_console = unsafe { GetConsoleMode(handle, &mut mode) } != 0;
        is_console.then_some(Self { handle, mode })
    }

    /// Wine agrees to read escapes and then does not, so one that changes nothing is tried.
    fn prints_escapes(self) -> bool {
        // SAFETY: it takes no pointer.
        unsafe { SetConsoleMode(self.handle, self.mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) };
        let before = self.column();
        self.write(b"\x1b[m");
        let has_moved = self.column() != before;
        if has_moved {
            self.write(b"\x08\x08\x08   \x08\x08\x08");
        }
        has_moved
    }

    fn column(&self) -> i16 {
        let mut info = CONSOLE_SCREEN_BUFFER_INFO::default();
        // SAFETY: the pointer is to one such record.
        unsafe { GetConsoleScreenBufferInfo(self.handle, &mut info) };
        info.dwCursorPosition.X
    }

    fn write(&self, ascii: &[u8]) {
        let (length, mut written) = (ascii.len() as u32, 0);
        // SAFETY: it reads no more than `length` bytes, and writes one `u32`.
        unsafe {
            WriteConsoleA(self.handle, ascii.as_ptr(), length, &mut written, std::ptr::null())
        };
    }
}
