//! The files that a command reads.

use std::{
    fs::File,
    io::{self, BufRead, IsTerminal, Read},
    path::{Path, PathBuf},
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    thread,
    time::Duration,
};

use super::{output::tell, status::Trouble};

/// An open file, or standard input.
pub struct Input {
    /// As the user wrote it; `-` for standard input.
    pub name: String,
    pub bytes: Box<dyn Read + Send>,
    /// In bytes, where that is known.
    pub length: Option<u64>,
}

/// Opens each file in turn, or standard input if none is named.
pub fn open_all(paths: &[PathBuf]) -> impl Iterator<Item = Result<Input, Trouble>> {
    or_standard(paths).map(open)
}

/// The paths, or `-` if there is none.
pub fn or_standard(paths: &[PathBuf]) -> impl Iterator<Item = &Path> {
    let none = paths.is_empty().then_some(Path::new("-"));
    paths.iter().map(PathBuf::as_path).chain(none)
}

/// Whether something is piped in. A slow writer cannot be told from a pipe that stays silent, so this waits for the
/// first byte or the end, and says so if that takes long.
pub fn is_piped() -> bool {
    static IS_WAITING: AtomicBool = AtomicBool::new(true);
    if io::stdin().is_terminal() {
        return false;
    }
    let _ = thread::Builder::new().spawn(|| {
        thread::sleep(Duration::from_secs(2));
        if IS_WAITING.load(Relaxed) {
            tell("waiting for standard input; if nothing is to come, close it, as `< /dev/null` does");
        }
    });
    let is_empty = io::stdin().lock().fill_buf().is_ok_and(<[u8]>::is_empty);
    IS_WAITING.store(false, Relaxed);
    !is_empty
}

pub fn open(path: &Path) -> Result<Input, Trouble> {
    super::destination::refuse_own_output(path)?;
    let name = path.display().to_string();
    if name == "-" {
        if io::stdin().is_terminal() {
            let finish = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            tell(format_args!("Paste the text, then press {finish} on a new line."));
        }
        // A pipe of the usual 64 KiB makes a fast writer and this reader take turns.
        // The call fails, harmlessly, if the input is no pipe.
        #[cfg(target_os = "linux")]
        let _ = rustix::pipe::fcntl_setpipe_size(io::stdin(), 1 << 20);
        return Ok(Input { name, bytes: Box::new(io::stdin()), length: None });
    }
    if path.is_dir() {
        return Err(Trouble::Refused(format!("{name} is a folder; name the files in it")));
    }
    let file = File::open(path).map_err(|error| Trouble::Refused(format!("cannot open {name}: {error}")))?;
    let length = file.metadata().ok().filter(|metadata| metadata.is_file()).map(|metadata| metadata.len());
    Ok(Input { name, bytes: Box::new(file), length })
}
