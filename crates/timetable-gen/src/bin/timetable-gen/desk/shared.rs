//! Lets every double click of one user lead to one running desk.
//!
//! The programs meet in her folder for state. The desk holds a lock there and writes down its port.
//! A click leaves the files to show under a ticket, and sends the browser to the desk with it. So
//! the desk's secret is never on the disk.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::PathBuf;

use anyhow::{Context, Result};
use games_core::files::{MOMENT, patiently};
use sha2::{Digest, Sha256};

use super::token;
use crate::disk;

const LOCK: &str = "running";
const PORT: &str = "port";
const INVITATIONS: &str = "invitations";

pub enum Host {
    /// This program, for as long as it keeps the lock.
    Ours {
        _lock: File,
    },
    Another {
        port: u16,
    },
}

/// Says who is to show these files, and gives the ticket to them. This program has `own_port` ready.
pub fn invite(files: &[PathBuf], own_port: u16) -> Result<(Host, String)> {
    let folder = folder().context("this user has no home folder")?;
    let meet = || {
        fs::create_dir_all(folder.join(INVITATIONS))?;
        // Two clicks at once must not come between the lock and the port.
        let _turn = disk::wait_for_turn(&folder)?;
        let lock = File::options().append(true).read(true).create(true).open(folder.join(LOCK))?;
        // Any other error comes from a file system that has no locks.
        let host = if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            Host::Another { port: fs::read_to_string(folder.join(PORT))?.parse()? }
        } else {
            fs::write(folder.join(PORT), own_port.to_string())?;
            // Those that no browser came for.
            for entry in fs::read_dir(folder.join(INVITATIONS))? {
                let _ = fs::remove_file(entry?.path());
            }
            Host::Ours { _lock: lock }
        };
        let ticket = token();
        fs::write(folder.join(invitation(&ticket)), serde_json::to_vec(files)?)?;
        anyhow::Ok((host, ticket))
    };
    meet().with_context(|| folder.display().to_string())
}

/// The files that were left under a ticket, which holds once.
pub fn take_invitation(ticket: &str) -> Option<Vec<PathBuf>> {
    let path = folder()?.join(invitation(ticket));
    let take = || {
        let bytes = fs::read(&path)?;
        fs::remove_file(&path)?;
        io::Result::Ok(bytes)
    };
    let bytes = patiently(MOMENT, take).ok()?;
    serde_json::from_slice(&bytes).ok()
}

fn folder() -> Option<PathBuf> {
    Some(disk::state_folder()?.join("desk"))
}

/// By the ticket's digest: other users may list the folder, and a request may hold any text.
fn invitation(ticket: &str) -> String {
    let digest: String = Sha256::digest(ticket).iter().map(|byte| format!("{byte:02x}")).collect();
    format!("{INVITATIONS}/{digest}")
}
