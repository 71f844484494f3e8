//! Ending early without leaving a process, a temporary file or half a file behind.

use std::{
    io,
    sync::{
        Once, PoisonError, RwLock, RwLockReadGuard,
        atomic::{AtomicBool, Ordering},
    },
    thread,
};

use sudoku_sat::Outcome;

static WRITING_FILES: RwLock<()> = RwLock::new(());
static IS_ENDING: AtomicBool = AtomicBool::new(false);

/// Holds off an early exit until the guard is dropped.
pub fn postpone() -> RwLockReadGuard<'static, ()> {
    clean_up_on_signals();
    WRITING_FILES.read().unwrap_or_else(PoisonError::into_inner)
}

/// Fails once the program is ending.
pub fn go_on() -> io::Result<()> {
    let is_ending = IS_ENDING.load(Ordering::SeqCst);
    if is_ending { Err(io::Error::other("the program is ending")) } else { Ok(()) }
}

/// Never returns once the program is ending, so that killed solvers are not reported as failures.
pub fn halt_if_ending() {
    while IS_ENDING.load(Ordering::SeqCst) {
        thread::park();
    }
}

pub fn exit_status(outcome: Outcome) -> u8 {
    match outcome {
        Outcome::Yes => 0,
        Outcome::No => 1,
        Outcome::Failure => 2,
        Outcome::Timeout => 3,
    }
}

pub fn exit(outcome: Outcome) -> ! {
    end_with(|| std::process::exit(exit_status(outcome).into()))
}

fn end_with<T>(end: impl FnOnce() -> T) -> T {
    IS_ENDING.store(true, Ordering::SeqCst);
    sudoku_sat::sat::stop_external_solvers();
    let _no_more_files = WRITING_FILES.write();
    end()
}

/// From now on Ctrl-C and its like clean up before they end the program.
pub fn clean_up_on_signals() {
    static INSTALL: Once = Once::new();
    INSTALL.call_once(|| {
        #[cfg(unix)]
        watch_signals();
    });
}

#[cfg(unix)]
fn watch_signals() {
    use signal_hook::{consts::*, iterator::Signals, low_level::emulate_default_handler};
    let (is_watching, wait) = std::sync::mpsc::channel::<()>();
    // Signals are caught only once this thread runs, so if it cannot start they keep their effect.
    let watch = move || {
        // Catching SIGXFSZ turns a file size limit into an ordinary failed write.
        let wanted = [SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXFSZ].into_iter();
        let mut signals = Signals::new(wanted.filter(|&signal| !was_ignored(signal))).ok()?;
        drop(is_watching);
        let signal = signals.forever().find(|&signal| signal != SIGXFSZ)?;
        end_with(|| emulate_default_handler(signal)).ok()
    };
    let _ = thread::Builder::new().spawn(watch).map(|_| wait.recv());
}

/// Whether the program was started with this signal ignored, as `nohup` does to the hang-up.
#[cfg(unix)]
fn was_ignored(signal: i32) -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask_in = |line: &str| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok();
    let mask = status.lines().find_map(mask_in);
    // Without /proc the only sign of `nohup` is that it has taken the terminal away.
    let may_be_nohup =
        || signal == signal_hook::consts::SIGHUP && !io::IsTerminal::is_terminal(&io::stderr());
    mask.map_or_else(may_be_nohup, |mask| mask >> (signal - 1) & 1 == 1)
}
