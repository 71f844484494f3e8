//! The folder of `--out-dir` or `--certificate`. A run replaces all that an earlier one left there,
//! and touches nothing else.

use std::{
    fs::{self, File, Metadata},
    io,
    path::{Path, PathBuf},
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use anyhow::{Context, Result, ensure};
use sudoku_sat::Outcome;

use super::files::{self, Contents};

/// Numbers have leading zeros, so that names sort in input order.
const NUMBER_WIDTH: usize = 6;

#[derive(Default)]
pub struct Folder {
    path: PathBuf,
    /// The files of the earlier run, until this one has any to show.
    outdated: Mutex<Vec<PathBuf>>,
    has_failed: AtomicBool,
    has_puzzles: AtomicBool,
}

impl Folder {
    /// For files such as `000001.svg` and `000001-2.svg`.
    pub fn of_numbered(path: &Path, extension: &str) -> Result<Self> {
        let is_numbered = |file: &PathBuf| {
            let stem = file.file_stem().unwrap_or_default().to_string_lossy();
            let (number, copy) = stem.split_once('-').unwrap_or((&stem, "1"));
            let has_numbers = number.len() >= NUMBER_WIDTH && is_number(number) && is_number(copy);
            has_numbers && file.extension().is_some_and(|own| own == extension)
        };
        Self::with(path, listing(path)?.into_iter().filter(is_numbered).collect())
    }

    /// For files of these names, in the folder itself or in `1`, `2` and so on inside it.
    pub fn of_named(path: &Path, names: &[&str]) -> Result<Self> {
        let mut folders = listing(path)?;
        folders.retain(|inner| is_number(&inner.file_name().unwrap_or_default().to_string_lossy()));
        folders.push(path.to_owned());
        let files = folders.iter().flat_map(|folder| names.iter().map(|name| folder.join(name)));
        Self::with(path, files.filter(|file| file.symlink_metadata().is_ok()).collect())
    }

    fn with(path: &Path, outdated: Vec<PathBuf>) -> Result<Self> {
        let folder = Self { path: path.to_owned(), ..Self::default() };
        outdated.iter().try_for_each(|file| folder.ensure_not_users(file))?;
        Ok(Self { outdated: Mutex::new(outdated), ..folder })
    }

    fn ensure_not_users(&self, file: &Path) -> Result<()> {
        files::ensure_not_input(file)?;
        ensure!(
            file.symlink_metadata().ok().is_none_or(|found| is_stamped(&found, self.name_of(file))),
            "cannot write to {}: {} is in the way, and is not as sudoku-sat left it\nhint: move or delete it, or name another folder",
            self.path.display(),
            file.display()
        );
        Ok(())
    }

    fn name_of<'a>(&self, file: &'a Path) -> &'a Path {
        file.strip_prefix(&self.path).unwrap_or(file)
    }

    /// Only a run that has read a puzzle takes the place of the earlier one.
    pub fn note(&self, outcome: Outcome) {
        self.has_puzzles.fetch_or(outcome != Outcome::Failure, Relaxed);
    }

    /// Writes a file for the puzzle of this number, and returns its path.
    pub fn write_numbered(&self, number: usize, ending: &str, body: Contents) -> Result<String> {
        let path = self.path.join(format!("{number:0NUMBER_WIDTH$}{ending}"));
        self.write(&[(path.clone(), body)])?;
        Ok(path.display().to_string())
    }

    /// Writes files that lie in one folder. The earlier run's go once these are complete.
    pub fn write(&self, files: &[(PathBuf, Contents)]) -> Result<()> {
        let Some(folder) = files.first().and_then(|(path, _)| path.parent()) else { return Ok(()) };
        let prepare = |staged: Vec<&File>| {
            for (file, (path, _)) in staged.into_iter().zip(files) {
                // The user may have been at work since the run began.
                self.ensure_not_users(path)?;
                // A file system that keeps no such times only makes the next run ask.
                stamp(file, self.name_of(path)).ok();
            }
            self.clear()
        };
        let written = fs::create_dir_all(folder)
            .with_context(|| format!("cannot create {}", folder.display()))
            .and_then(|()| files::write_all_after(files, prepare));
        self.has_failed.fetch_or(written.is_err(), Relaxed);
        written
    }

    /// If this run has had nothing to write, the earlier one's files would pass for its own.
    pub fn finish(&self) -> Result<()> {
        let is_replaced = self.has_puzzles.load(Relaxed) && !self.has_failed.load(Relaxed);
        if is_replaced { self.clear() } else { Ok(()) }
    }

    fn clear(&self) -> Result<()> {
        let mut outdated = self.outdated.lock().unwrap_or_else(PoisonError::into_inner);
        outdated.retain(|file| file.symlink_metadata().is_ok());
        outdated.iter().try_for_each(|file| self.ensure_not_users(file))?;
        while let Some(file) = outdated.last() {
            fs::remove_file(file)
                .with_context(|| format!("cannot remove the outdated {}", file.display()))?;
            outdated.pop();
        }
        Ok(())
    }
}

fn is_number(text: &str) -> bool {
    text.parse::<u64>().is_ok()
}

fn listing(folder: &Path) -> Result<Vec<PathBuf>> {
    if !folder.is_dir() {
        return Ok(Vec::new());
    }
    let paths =
        fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    paths.with_context(|| format!("cannot read {}", folder.display()))
}

/// A proof or a grid has no room for a mark of ours, and a mark would outlast a user's edit. So a
/// file's time of change is set to a microsecond that follows from its second, length and name.
/// Whoever else writes the file changes that time.
fn stamped_time(second: u64, length: u64, name: &Path) -> SystemTime {
    // Unlike the standard hasher, this mix stays the same in every release.
    const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;
    let mix = |hash: u64, word: u64| (hash.rotate_left(23) ^ word).wrapping_mul(GOLDEN_RATIO);
    let name = name.as_os_str().as_encoded_bytes().iter().map(|&byte| byte.into());
    let microsecond = 1 + name.chain([second, length]).fold(0, mix) % 999_999;
    UNIX_EPOCH + Duration::from_secs(second) + Duration::from_micros(microsecond)
}

fn second_of(time: SystemTime) -> u64 {
    time.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs()
}

fn stamp(file: &File, name: &Path) -> io::Result<()> {
    // The last second, since `make` warns of files from the future.
    let second = second_of(SystemTime::now()).saturating_sub(1);
    file.set_modified(stamped_time(second, file.metadata()?.len(), name))
}

fn is_stamped(file: &Metadata, name: &Path) -> bool {
    let is_stamp = |time| time == stamped_time(second_of(time), file.len(), name);
    file.is_file() && !file.permissions().readonly() && file.modified().is_ok_and(is_stamp)
}
