//! `--answer-file`. Only what this run writes can be its answer, and no file of the user's is lost for that.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
};

/// While this lives, the file that was at the path is out of the way.
pub struct AnswerFile<'a> {
    path: &'a Path,
    /// Where that file is, if there was one.
    aside: Option<PathBuf>,
}

impl<'a> AnswerFile<'a> {
    pub fn clear(path: &'a Path) -> io::Result<Self> {
        let aside = PathBuf::from(
            [path.as_os_str(), ".before-fuzz".as_ref()].into_iter().collect::<std::ffi::OsString>(),
        );
        if aside.symlink_metadata().is_ok() {
            let why = format!("{} was set aside by another run; move it back, or delete it", aside.display());
            return Err(io::Error::other(why));
        }
        match path.symlink_metadata() {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Self { path, aside: None }),
            Ok(old) if old.is_file() => fs::rename(path, &aside).map(|()| Self { path, aside: Some(aside) }),
            other => other.and(Err(io::Error::other("it is no plain file"))),
        }
    }

    /// Up to one byte past `limit`. It is empty if the program wrote no file.
    pub fn read(&self, limit: usize) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        if self.path.is_file() {
            File::open(self.path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
        }
        Ok(bytes)
    }
}

impl Drop for AnswerFile<'_> {
    /// If this fails, the next run finds the old file aside, or sets the new one aside.
    fn drop(&mut self) {
        let _ = fs::remove_file(self.path);
        let _ = self.aside.as_ref().map(|aside| fs::rename(aside, self.path));
    }
}
