//! Writes files whole or not at all, and never over an input.

use std::{
    collections::BTreeSet,
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError},
};

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

use super::shutdown;

/// Produces a file's contents.
pub type Contents<'a> = &'a dyn Fn(&mut dyn Write) -> io::Result<()>;

static INPUTS: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// From now on this file, by whatever path, is neither replaced nor removed.
pub fn protect(input: &Path) {
    INPUTS.lock().unwrap_or_else(PoisonError::into_inner).extend(input.canonicalize());
}

pub fn ensure_not_input(path: &Path) -> Result<()> {
    let inputs = || INPUTS.lock().unwrap_or_else(PoisonError::into_inner);
    let is_input = path.canonicalize().is_ok_and(|real| inputs().contains(&real));
    let path = path.display();
    ensure!(!is_input, "cannot write {path}: it is also the input, which would be lost");
    Ok(())
}

pub fn write(path: PathBuf, contents: Contents) -> Result<()> {
    write_all_after(&[(path, contents)], |_| Ok(()))
}

/// Writes every file beside its place first. Only when all are complete, and `prepare` has had
/// them, does it move them in.
pub fn write_all_after(
    files: &[(PathBuf, Contents)],
    prepare: impl FnOnce(Vec<&File>) -> Result<()>,
) -> Result<()> {
    let cannot_write = |path: &Path| format!("cannot write {}", path.display());
    // A device or a pipe cannot be replaced, and has no earlier contents to keep.
    let (streams, files): (Vec<_>, Vec<_>) =
        files.iter().partition(|(path, _)| path.metadata().is_ok_and(|found| !found.is_file()));
    for (path, contents) in streams {
        let written = File::create(path).and_then(|mut stream| contents(&mut stream));
        written.with_context(|| cannot_write(path))?;
    }

    let _postponed = shutdown::postpone();
    let mut staged = Vec::new();
    for (path, contents) in files {
        ensure_not_input(path)?;
        // Replace what a link points to, not the link.
        let target = path.canonicalize().unwrap_or_else(|_| path.clone());
        staged.push((stage(&target, contents).with_context(|| cannot_write(path))?, target));
    }
    shutdown::go_on()?;
    prepare(staged.iter().map(|(file, _)| file.as_file()).collect())?;
    for (file, target) in staged {
        let moved = file.persist(&target).map_err(|failure| failure.error);
        moved.with_context(|| cannot_write(&target))?;
    }
    Ok(())
}

fn stage(target: &Path, contents: Contents) -> io::Result<NamedTempFile> {
    let folder =
        target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    if let Ok(existing) = fs::metadata(target) {
        file.as_file().set_permissions(existing.permissions())?;
    }
    contents(&mut Interruptible(file.as_file()))?;
    file.as_file().sync_data()?;
    Ok(file)
}

/// Fails as soon as the program is ending, so that Ctrl-C need not wait for a large file.
struct Interruptible<'a>(&'a File);

impl Write for Interruptible<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        shutdown::go_on().and_then(|()| self.0.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
