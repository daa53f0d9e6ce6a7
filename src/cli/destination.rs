//! Where a command's boards go, and in what format.
//!
//! No file is lost, by one rule: a file is replaced only at the end, by the whole output of a run that could tell,
//! only if it is of that output's kind, and never if the run reads it. Every command writes through [`Target`].

use std::{
    fs::{self, File},
    io::{self, BufWriter, Read, Write},
    path::{Path, PathBuf},
};

use clap::{Args, ValueEnum, builder::PossibleValue};
use same_file::Handle;
use tempfile::NamedTempFile;

use super::{Outcome, Output, Status, status::Trouble};
use crate::write::{Format, Writer};

#[derive(Args)]
pub struct Destination {
    /// The layout of the output [default: by the name after -o, or else grid]
    #[arg(long, value_enum)]
    format: Option<Format>,

    /// Write to FILE, which is replaced only once the output is whole
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl ValueEnum for Format {
    fn value_variants<'a>() -> &'a [Self] {
        Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let (name, help) = self.description();
        Some(PossibleValue::new(name).help(help))
    }
}

/// A name that ends in one of these promises what no format is.
const NEVER_WRITTEN: [&str; 8] = ["xlsx", "xls", "ods", "docx", "pdf", "png", "jpg", "jpeg"];

impl Destination {
    pub fn new(format: Option<Format>, output: Option<PathBuf>) -> Self {
        Self { format, output }
    }

    pub fn format(&self) -> Format {
        self.format.or_else(|| Format::of_extension(&self.extension()?)).unwrap_or_default()
    }

    pub fn extension(&self) -> Option<String> {
        Some(self.output.as_ref()?.extension()?.to_str()?.to_ascii_lowercase())
    }

    /// The file that was named, or else standard output.
    pub fn target(&self) -> Result<Target<'_>, Trouble> {
        let promise = self.extension().filter(|end| self.format.is_none() && NEVER_WRITTEN.contains(&&**end));
        if let Some(end) = promise {
            return Err(Trouble::Refused(format!("no format is .{end}; end the name in .csv, .svg or .txt")));
        }
        let kind = if self.format().is_svg() { Kind::Picture } else { Kind::Text };
        Target::new("--output", self.output.as_deref().unwrap_or(Path::new("-")), kind)
    }

    /// Refuses a format that cannot hold so many boards.
    pub fn holds(&self, boards: u64) -> Result<(), Trouble> {
        Trouble::refuse_any([(self.format().is_svg() && boards > 1, "--format svg draws one board")])
    }

    /// Refuses to write over one of the `inputs`.
    pub fn spare<'a>(&self, inputs: impl IntoIterator<Item = &'a Path>) -> Result<(), Trouble> {
        self.output.as_deref().map_or(Ok(()), |path| spare_inputs("--output", path, inputs))
    }

    /// Lends `work` a writer to the file that was named, or else to `out`.
    pub fn write(&self, out: &mut Output, work: impl FnOnce(&mut Writer) -> Outcome) -> Outcome {
        self.target()?.write(out, |out| work(&mut Writer::new(out, self.format())))
    }
}

/// Only a regular file can be lost, and to open a named pipe would be to wait for its other end.
fn identity(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok()).flatten()
}

/// The file that an input is, under any name. `-` is standard input.
fn identity_of_input(input: &Path) -> Option<Handle> {
    let is_file = |handle: &Handle| handle.as_file().metadata().is_ok_and(|metadata| metadata.is_file());
    if input == Path::new("-") { Handle::stdin().ok().filter(is_file) } else { identity(input) }
}

/// Refuses to let `what` write to `path` if that is one of the inputs.
pub fn spare_inputs<'a>(
    what: &str,
    path: &Path,
    inputs: impl IntoIterator<Item = &'a Path>,
) -> Result<(), Trouble> {
    let Some(target) = identity(path).filter(|_| path != Path::new("-")) else { return Ok(()) };
    match inputs.into_iter().find(|input| identity_of_input(input).as_ref() == Some(&target)) {
        None => Ok(()),
        Some(input) => {
            let name = if input == Path::new("-") { path } else { input }.display();
            Err(Trouble::Refused(format!("{what} would overwrite the input {name}")))
        }
    }
}

/// Refuses an input to which the shell sends our output: the run would feed on itself without end.
pub fn refuse_own_output(input: &Path) -> Result<(), Trouble> {
    let Some(file) = identity_of_input(input) else { return Ok(()) };
    if [Handle::stdout(), Handle::stderr()].into_iter().flatten().all(|stream| stream != file) {
        return Ok(());
    }
    let name = if input == Path::new("-") { "standard input".into() } else { input.display().to_string() };
    Err(Trouble::Refused(format!("{name} is also where the output goes, so it was not read")))
}

/// What a file holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Text,
    Picture,
    /// A workbook, say.
    Binary,
}

impl Kind {
    /// An empty file has none.
    fn of(path: &Path) -> io::Result<Option<Self>> {
        let mut head = Vec::new();
        File::open(path)?.take(1 << 16).read_to_end(&mut head)?;
        let (text, ..) = encoding_rs::UTF_8.decode(&head);
        Ok(match &*text {
            "" => None,
            text if text.contains('\0') || text.starts_with("%PDF-") => Some(Self::Binary),
            text if is_svg(text) => Some(Self::Picture),
            _ => Some(Self::Text),
        })
    }
}

/// Whether the first element is `svg`. A web page may hold a picture, and a board beside it.
fn is_svg(head: &str) -> bool {
    let mut parts = head.split("<!--");
    let uncommented =
        parts.next().into_iter().chain(parts.filter_map(|part| Some(part.split_once("-->")?.1)));
    let mut tags = uncommented.flat_map(|part| part.split('<').skip(1));
    let root = tags.find(|tag| !tag.starts_with(['?', '!']));
    head.trim_start().starts_with('<')
        && root.and_then(|tag| tag.split([' ', '\t', '\r', '\n', '>', '/']).next()) == Some("svg")
}

/// A place that may be written: a file, or `-`.
pub struct Target<'a> {
    path: &'a Path,
    /// The file to which `path` and its links lead, unless it is a stream.
    file: Option<PathBuf>,
    /// Whether that holds something.
    is_taken: bool,
}

type Work<'a> = Box<dyn FnOnce(&mut dyn Write) -> Outcome + 'a>;

impl<'a> Target<'a> {
    /// Refuses a file of another kind. After `--svg *.txt`, for one, it was meant as an input.
    pub fn new(flag: &str, path: &'a Path, kind: Kind) -> Result<Self, Trouble> {
        let fail = |error: io::Error| unwritten(path, error.into());
        let file = if path == Path::new("-") { None } else { replaceable(path).map_err(fail)? };
        let old = file.as_deref().filter(|file| file.exists()).map_or(Ok(None), Kind::of).map_err(fail)?;
        if old.is_some_and(|old| old != kind) {
            let wanted = if kind == Kind::Picture { "SVG picture" } else { "plain text" };
            return Err(Trouble::Refused(format!(
                "{flag} would overwrite {}, which is no {wanted}; name another file, or delete that one",
                path.display()
            )));
        }
        Ok(Self { path, file, is_taken: old.is_some() })
    }

    /// Lends `work` the file, or `out` for `-`.
    pub fn write(&self, out: &mut Output, work: impl FnOnce(&mut dyn Write) -> Outcome) -> Outcome {
        self.attempt(out, Box::new(work), &|_, _| Ok(()))
    }

    /// The same for a run that reads `input`. If that is this file, `keeps_all` must pass the old text and the new.
    pub fn rewrite(
        &self,
        input: &Path,
        out: &mut Output,
        work: impl FnOnce(&mut dyn Write) -> Outcome,
        keeps_all: impl Fn(&Path, &Path) -> Result<(), Trouble>,
    ) -> Outcome {
        match spare_inputs("--output", self.path, [input]) {
            Ok(()) => self.write(out, work),
            Err(_) if self.file.is_some() => self.attempt(out, Box::new(work), &keeps_all),
            Err(refusal) => Err(refusal),
        }
    }

    fn attempt(
        &self,
        out: &mut Output,
        work: Work,
        approve: &dyn Fn(&Path, &Path) -> Result<(), Trouble>,
    ) -> Outcome {
        if self.path == Path::new("-") {
            return work(out);
        }
        let fill = |file: &File| {
            let mut out = BufWriter::with_capacity(1 << 16, file);
            let status = work(&mut out)?;
            out.flush()?;
            Ok(status)
        };
        let replace = || {
            let Some(file) = &self.file else { return fill(&File::options().append(true).open(self.path)?) };
            let draft = draft_of(file)?;

            let status = fill(draft.as_file())?;
            if status == Status::Unknown && self.is_taken {
                let name = self.path.display();
                return Err(Trouble::Refused(format!("the output is not whole, so {name} stays as it was")));
            }
            if draft.as_file().metadata()?.len() > 0 {
                approve(file, draft.path())?;
                draft.as_file().sync_all()?;
                draft.persist(file).map_err(io::Error::from)?;
            }
            Ok(status)
        };
        replace().map_err(|trouble| unwritten(self.path, trouble))
    }
}

/// Names the file in a failure to write it.
fn unwritten(path: &Path, trouble: Trouble) -> Trouble {
    match trouble {
        Trouble::Output(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Trouble::Refused(format!("cannot write {}: {error}", path.display()))
        }
        trouble => trouble,
    }
}

/// The file, old or new, to which `path` and its links lead. A pipe, a device or an open descriptor is none:
/// someone else holds it, and would not see a replacement.
fn replaceable(path: &Path) -> io::Result<Option<PathBuf>> {
    // This also finds a loop of links, so the links followed below come to an end.
    match fs::metadata(path) {
        Ok(metadata) if !metadata.is_file() => return Ok(None),
        Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
        _ => {}
    }
    let mut path = std::path::absolute(path)?;
    loop {
        let folder = path.parent().unwrap_or(&path).canonicalize()?;
        if folder.starts_with("/proc") || folder.starts_with("/dev/fd") {
            return Ok(None);
        } else if !path.is_symlink() {
            return Ok(Some(path));
        }
        path = folder.join(path.read_link()?);
    }
}

/// An empty file that a rename can put in the place of `target`, with the permissions that it has or would get.
fn draft_of(target: &Path) -> io::Result<NamedTempFile> {
    let folder = target.parent().unwrap_or(target);
    let draft =
        tempfile::Builder::new().prefix(".magictour-").make_in(folder, |path| File::create_new(path))?;
    if target.exists() {
        // A rename would get round a write protection, and opening does not.
        let old = File::options().write(true).open(target)?;
        draft.as_file().set_permissions(old.metadata()?.permissions())?;
    }
    Ok(draft)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failure_halfway_leaves_the_old_file_and_no_other() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("tour.txt");
        fs::write(&path, "old").unwrap();
        let result = Target::new("-o", &path, Kind::Text).unwrap().write(&mut Output::stdout(), |out| {
            out.write_all(&[b'1'; 1 << 20])?;
            assert_eq!(fs::read_to_string(&path)?, "old");
            Err(io::Error::from(io::ErrorKind::StorageFull).into())
        });
        assert!(result.unwrap_err().to_string().contains("tour.txt"));
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}
