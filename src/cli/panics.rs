//! A panic is no verdict. It ends the command with the code for that, and leaves no solver running and no file out
//! of place: by destructors where a panic unwinds, and by [`OnAbort`] where it does not.

use std::{
    panic::{self, AssertUnwindSafe},
    process,
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
};

type Task = dyn Fn() + Send + Sync;

static TASKS: Mutex<Vec<Weak<Task>>> = Mutex::new(Vec::new());

fn tasks() -> MutexGuard<'static, Vec<Weak<Task>>> {
    TASKS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// While this lives, its task is done before a panic aborts. The newest comes first, as with destructors.
pub struct OnAbort {
    _task: Arc<Task>,
}

impl OnAbort {
    pub fn new(task: impl Fn() + Send + Sync + 'static) -> Self {
        let task: Arc<Task> = Arc::new(task);
        let mut tasks = tasks();
        tasks.retain(|task| task.strong_count() > 0);
        tasks.push(Arc::downgrade(&task));
        Self { _task: task }
    }
}

/// The exit code that `work` gives, or `code` after a panic.
pub fn exiting_with(code: u8, work: impl FnOnce() -> u8) -> u8 {
    if cfg!(panic = "abort") {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            report(panic);
            // The lock is kept, so that other threads begin nothing new.
            let tasks = tasks();
            tasks.iter().rev().filter_map(Weak::upgrade).for_each(|task| task());
            process::exit(code.into())
        }));
    }
    panic::catch_unwind(AssertUnwindSafe(work)).unwrap_or(code)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_panic_gives_the_code() {
        assert_eq!(super::exiting_with(2, || panic!("a bug")), 2);
    }
}
