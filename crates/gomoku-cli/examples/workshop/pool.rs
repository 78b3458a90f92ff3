//! Runs numbered jobs on several threads.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc;
use std::thread;

use anyhow::Result;

/// Hands each result to `collect` as it comes, until the jobs run out or `collect` has had enough.
pub fn run<T: Send>(
    jobs: u64,
    threads: usize,
    job: impl Fn(u64) -> Result<T> + Sync,
    mut collect: impl FnMut(T) -> Result<ControlFlow<()>>,
) -> Result<()> {
    let next = AtomicU64::new(0);
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for _ in 0..threads.max(1) {
            let (sender, next, job) = (sender.clone(), &next, &job);
            scope.spawn(move || {
                loop {
                    let number = next.fetch_add(1, Ordering::Relaxed);
                    if number >= jobs || sender.send(job(number)).is_err() {
                        break;
                    }
                }
            });
        }
        drop(sender);
        for result in results {
            if collect(result?)?.is_break() {
                break;
            }
        }
        Ok(())
    })
}
