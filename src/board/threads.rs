//! Shares work between the processor's cores. With one thread none is started, which is what the page needs.

use std::{
    ops::Range,
    panic,
    sync::{Mutex, PoisonError},
    thread,
};

use super::Size;

/// From so many cells on, starting a thread pays.
const LARGE: usize = 1 << 20;

/// How many threads a pass over a board should take.
#[inline]
pub(crate) fn threads_for(size: Size) -> usize {
    if size.area() < LARGE { 1 } else { thread::available_parallelism().map_or(1, usize::from) }
}

/// The result of `work` on each of so many shares of the rows, from the top. A share may be empty.
pub(crate) fn in_shares<R: Send>(
    size: Size,
    threads: usize,
    work: impl Fn(Range<usize>) -> R + Sync,
) -> Vec<R> {
    let shares = (0..threads).map(|part| size.rows() * part / threads..size.rows() * (part + 1) / threads);
    share(&mut vec![(); threads], shares, || {}, |(), rows| work(rows))
}

/// The result of each job, in order. There is a thread for each workspace. One is the caller's, who joins the others
/// when `meanwhile` is done.
pub(crate) fn share<W: Send, J, R: Send>(
    workspaces: &mut [W],
    jobs: impl ExactSizeIterator<Item = J> + Send,
    mut meanwhile: impl FnMut(),
    work: impl Fn(&mut W, J) -> R + Sync,
) -> Vec<R> {
    let (threads, mut results) = (workspaces.len().min(jobs.len()), Vec::new());
    results.resize_with(jobs.len(), || None);
    let (workspaces, jobs) = (Mutex::new(workspaces.iter_mut()), Mutex::new(jobs.zip(&mut results)));
    together(threads, &mut meanwhile, &|| {
        let own = next(&workspaces).expect("each thread has a workspace");
        while let Some((job, result)) = next(&jobs) {
            *result = Some(work(own, job));
        }
    });
    drop(jobs);
    results.into_iter().map(|result| result.expect("every job is done")).collect()
}

fn next<T>(queue: &Mutex<impl Iterator<Item = T>>) -> Option<T> {
    queue.lock().unwrap_or_else(PoisonError::into_inner).next()
}

/// Runs `shift` on so many threads. It is not generic, as starting a thread takes much code.
fn together(threads: usize, meanwhile: &mut dyn FnMut(), shift: &(dyn Fn() + Sync)) {
    thread::scope(|scope| {
        // The others do the share of a thread that the system refuses.
        let others: Vec<_> =
            (1..threads).filter_map(|_| thread::Builder::new().spawn_scoped(scope, shift).ok()).collect();
        meanwhile();
        shift();
        for other in others {
            other.join().unwrap_or_else(|cause| panic::resume_unwind(cause));
        }
    });
}
