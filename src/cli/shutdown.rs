//! Ending early without leaving a process, a temporary file or half a file behind.

use std::{
    sync::{
        Once, PoisonError, RwLock, RwLockReadGuard,
        atomic::{AtomicBool, Ordering},
    },
    thread,
};

use super::exit::Exit;

static WRITING_FILES: RwLock<()> = RwLock::new(());
static IS_ENDING: AtomicBool = AtomicBool::new(false);

/// Holds off an early exit until the guard is dropped.
pub fn postpone() -> RwLockReadGuard<'static, ()> {
    clean_up_on_signals();
    WRITING_FILES.read().unwrap_or_else(PoisonError::into_inner)
}

/// Never returns once the program is ending, so that killed solvers are not reported as failures.
pub fn halt_if_ending() {
    while IS_ENDING.load(Ordering::SeqCst) {
        thread::park();
    }
}

pub fn exit(exit: Exit) -> ! {
    end_with(|| std::process::exit(exit.code().into()))
}

fn end_with<T>(end: impl FnOnce() -> T) -> T {
    IS_ENDING.store(true, Ordering::SeqCst);
    sudoku_sat::stop_outside_solvers();
    let _no_more_files = WRITING_FILES.write();
    end()
}

/// From now on Ctrl-C and its like clean up before they end the program.
pub fn clean_up_on_signals() {
    static INSTALL: Once = Once::new();
    INSTALL.call_once(|| {
        #[cfg(unix)]
        {
            use signal_hook::{consts::*, iterator::Signals, low_level::emulate_default_handler};
            // Catching SIGXFSZ turns a file size limit into an ordinary failed write.
            if let Ok(mut signals) = Signals::new([SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXFSZ]) {
                thread::spawn(move || {
                    signals
                        .forever()
                        .find(|&signal| signal != SIGXFSZ)
                        .map(|signal| end_with(|| emulate_default_handler(signal)))
                });
            }
        }
    });
}
