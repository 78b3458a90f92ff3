//! libFuzzer, driven from inside a unit test, since the parsers of a binary crate can be reached from
//! nowhere else. `tests/fuzz/run` links it in and sets the variables.

use std::cell::Cell;
use std::ffi::{CString, c_char, c_int};
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::{env, fs, process, ptr, slice};

use super::mutate::TOKENS;

type Check<'a> = &'a mut dyn FnMut(&[u8]);

thread_local! {
    /// A pointer to the [`Check`]: libFuzzer's callback takes no data of ours.
    static CHECK: Cell<*mut ()> = const { Cell::new(ptr::null_mut()) };
}

unsafe extern "C" {
    fn LLVMFuzzerRunDriver(
        argc: *mut c_int,
        argv: *mut *mut *mut c_char,
        callback: extern "C" fn(*const u8, usize) -> c_int,
    ) -> c_int;
}

/// Fuzzes for `FUZZ_SECONDS`, with the corpus and the findings in `FUZZ_FOLDER`, and then ends the
/// process.
pub fn run(examples: &[&[u8]], mut check: Check) {
    let folder = PathBuf::from(env::var_os("FUZZ_FOLDER").expect("FUZZ_FOLDER is set"));
    write_corpus_and_dictionary(&folder, examples);
    let mut flags: Vec<*mut c_char> = flags(&folder)
        .into_iter()
        .map(|flag| CString::new(flag).expect("a flag has no NUL").into_raw())
        .collect();
    let mut count = flags.len() as c_int;
    flags.push(ptr::null_mut());
    CHECK.set((&raw mut check).cast());
    // SAFETY: `flags` holds `count` C strings and a null. They and `check` outlive the call.
    process::exit(unsafe { LLVMFuzzerRunDriver(&mut count, &mut flags.as_mut_ptr(), try_input) })
}

fn flags(folder: &Path) -> [String; 8] {
    let seconds = env::var("FUZZ_SECONDS").expect("FUZZ_SECONDS is set");
    let folder = folder.display();
    [
        "fuzz".to_owned(),
        format!("-max_total_time={seconds}"),
        "-timeout=60".to_owned(),
        "-rss_limit_mb=4096".to_owned(),
        "-print_funcs=0".to_owned(),
        format!("-dict={folder}/dictionary"),
        format!("-artifact_prefix={folder}/"),
        format!("{folder}/corpus"),
    ]
}

fn write_corpus_and_dictionary(folder: &Path, examples: &[&[u8]]) {
    fs::create_dir_all(folder.join("corpus")).expect("the folder can be made");
    for (index, example) in examples.iter().enumerate() {
        fs::write(folder.join(format!("corpus/example-{index}")), example).expect("it is written");
    }
    fs::write(folder.join("dictionary"), TOKENS.map(dictionary_line).concat())
        .expect("it is written");
}

fn dictionary_line(token: &[u8]) -> String {
    let escaped: String = token.iter().map(|byte| format!("\\x{byte:02x}")).collect();
    format!("\"{escaped}\"\n")
}

extern "C" fn try_input(bytes: *const u8, length: usize) -> c_int {
    // SAFETY: libFuzzer passes `length` readable bytes.
    let input = if length == 0 { &[] } else { unsafe { slice::from_raw_parts(bytes, length) } };
    // SAFETY: `run` set the pointer on this thread, and is waiting for libFuzzer.
    let check = unsafe { &mut *CHECK.get().cast::<Check>() };
    if panic::catch_unwind(AssertUnwindSafe(|| check(input))).is_err() {
        // libFuzzer keeps the input when it sees the signal.
        process::abort();
    }
    0
}
