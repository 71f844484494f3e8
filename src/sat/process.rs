//! Runs external programs so that no process or temporary file outlives its question.

use std::{
    collections::BTreeMap,
    fs::File,
    io,
    path::PathBuf,
    process::{Child, Command, ExitStatus, Stdio},
    sync::{Mutex, MutexGuard, PoisonError},
    thread,
    time::{Duration, Instant},
};

#[cfg(unix)]
use rustix::process::{Pid, Signal, kill_process_group};
use tempfile::TempDir;

/// Everything that needs cleaning up, by scratch folder. `None` once the program is shutting down.
static RUNNING: Mutex<Option<BTreeMap<PathBuf, Resources>>> = Mutex::new(Some(BTreeMap::new()));

fn running() -> MutexGuard<'static, Option<BTreeMap<PathBuf, Resources>>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Kills every running external solver, removes its files, and makes later ones fail to start.
///
/// Call this before ending the program early, for instance on Ctrl-C. External solvers run in
/// process groups of their own, so the terminal's signal does not reach them.
pub fn stop_external_solvers() {
    *running() = None;
}

fn shutting_down() -> io::Error {
    io::Error::other("the program is shutting down")
}

struct Resources {
    child: Option<Child>,
    _folder: TempDir,
}

impl Drop for Resources {
    fn drop(&mut self) {
        if let Some(child) = &mut self.child {
            // The whole group, because the solver may be a script with children of its own.
            #[cfg(unix)]
            let _ = kill_process_group(Pid::from_child(child), Signal::KILL);
            let _ = child.kill();
            let _ = child.wait();
        }
    }
}

/// A scratch folder and the one process that works in it. Dropping the job ends both.
pub(super) struct Job {
    folder: PathBuf,
}

impl Job {
    pub fn new() -> io::Result<Self> {
        let mut running = running();
        let jobs = running.as_mut().ok_or_else(shutting_down)?;
        let scratch = TempDir::with_prefix("sudoku-sat-")?;
        let folder = scratch.path().to_owned();
        jobs.insert(folder.clone(), Resources { child: None, _folder: scratch });
        Ok(Self { folder })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    pub fn create(&self, name: &str) -> io::Result<File> {
        self.while_alive(|_| File::create(self.path(name)))
    }

    /// Runs the command to its end, or returns `None` once it is no longer wanted.
    pub fn run(
        &self,
        mut command: Command,
        is_wanted: impl Fn() -> bool,
    ) -> io::Result<Option<ExitStatus>> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        self.while_alive(|job| {
            job.child = Some(command.stdin(Stdio::null()).spawn()?);
            Ok(())
        })?;
        let started = Instant::now();
        while is_wanted() {
            let poll = |job: &mut Resources| job.child.as_mut().map_or(Ok(None), Child::try_wait);
            if let Some(exit) = self.while_alive(poll)? {
                return Ok(Some(exit));
            }
            let pause = started.elapsed() / 50;
            thread::sleep(pause.clamp(Duration::from_micros(100), Duration::from_millis(10)));
        }
        Ok(None)
    }

    /// Holds off a shutdown while `step` runs, so that nothing is created after the clean-up.
    fn while_alive<T>(&self, step: impl FnOnce(&mut Resources) -> io::Result<T>) -> io::Result<T> {
        let mut running = running();
        let job = running.as_mut().and_then(|jobs| jobs.get_mut(&self.folder));
        step(job.ok_or_else(shutting_down)?)
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        if let Some(jobs) = running().as_mut() {
            jobs.remove(&self.folder);
        }
    }
}
