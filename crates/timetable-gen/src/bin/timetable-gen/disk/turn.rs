//! Lets the programs that write into one folder take turns. A turn ends with its file, or with its process, and
//! leaves nothing in the folder that would be published.

use std::fs::File;
use std::io;
use std::path::Path;

/// What Windows has in the folder during a turn.
pub const FILE_NAME: &str = ".timetable-gen.lock";

#[cfg(not(windows))]
pub fn wait_for_turn(folder: &Path) -> io::Result<File> {
    let turn = File::open(folder)?;
    // A file system that has no locks is still written to.
    let _ = turn.lock();
    Ok(turn)
}

/// Windows locks no folder, but it opens a file for one process alone, and deletes it afterwards.
#[cfg(windows)]
pub fn wait_for_turn(folder: &Path) -> io::Result<File> {
    use std::os::windows::fs::OpenOptionsExt;
    use std::time::Duration;

    const FILE_FLAG_DELETE_ON_CLOSE: u32 = 0x0400_0000;

    let mut options = File::options();
    options.write(true).create(true).share_mode(0).custom_flags(FILE_FLAG_DELETE_ON_CLOSE);
    // Access is denied in the moment in which the last turn's file is being deleted.
    let mut denials_left = 20;
    loop {
        match options.open(folder.join(FILE_NAME)) {
            Err(error) if games_core::files::is_in_use(&error) => {}
            Err(error) if error.kind() == io::ErrorKind::PermissionDenied && denials_left > 0 => {
                denials_left -= 1;
            }
            result => return result,
        }
        std::thread::sleep(Duration::from_millis(50));
    }
}
