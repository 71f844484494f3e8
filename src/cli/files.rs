//! Writes files whole or not at all.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use tempfile::NamedTempFile;

use super::shutdown;

/// Produces a file's contents.
pub type Contents<'a> = &'a dyn Fn(&mut dyn Write) -> io::Result<()>;

/// Writes every file beside its place first, and moves them in only when all are complete.
pub fn write_all(files: &[(PathBuf, Contents)]) -> Result<()> {
    let cannot_write = |path: &Path| format!("cannot write {}", path.display());
    // A device or a pipe cannot be replaced, and has no earlier contents to keep.
    let (streams, files): (Vec<_>, Vec<_>) =
        files.iter().partition(|(path, _)| path.metadata().is_ok_and(|found| !found.is_file()));
    for (path, contents) in streams {
        File::create(path)
            .and_then(|mut stream| contents(&mut stream))
            .with_context(|| cannot_write(path))?;
    }

    let _postponed = shutdown::postpone();
    let mut staged = Vec::new();
    for (path, contents) in files {
        // Replace what a link points to, not the link.
        let target = path.canonicalize().unwrap_or_else(|_| path.clone());
        staged.push((stage(&target, contents).with_context(|| cannot_write(path))?, target));
    }
    for (file, target) in staged {
        file.persist(&target)
            .map_err(|failure| failure.error)
            .with_context(|| cannot_write(&target))?;
    }
    Ok(())
}

fn stage(target: &Path, contents: Contents) -> io::Result<NamedTempFile> {
    let folder =
        target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    if let Ok(existing) = fs::metadata(target) {
        file.as_file().set_permissions(existing.permissions())?;
    }
    contents(file.as_file_mut())?;
    file.as_file().sync_data()?;
    Ok(file)
}
