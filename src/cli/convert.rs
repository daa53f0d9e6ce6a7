//! `magictour convert`.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Write},
    iter::Peekable,
    path::{Path, PathBuf},
};

use clap::Args;
use encoding_rs_io::DecodeReaderBytes;

use super::{
    Outcome, Output, Status, destination::Destination, flags::Reading, input, output::tell, status::Trouble,
    text_flags::TextFlags,
};
use crate::{
    board::Size,
    convert::{Remark, convert, convert_with},
    number::Number,
    read::Reader,
    report::{self, Spelling},
    verify::TourCheck,
    wording::{cut, escaped},
    write::{Format, Writer},
};

/// Rewrite the boards of a text in another format, right or wrong as they are
#[derive(Args)]
#[command(after_help = "Example:\n  magictour convert tour.txt --format algebraic")]
pub struct Convert {
    /// The file to read; standard input for none or `-`
    #[arg(default_value = "-", hide_default_value = true)]
    file: PathBuf,

    #[command(flatten)]
    destination: Destination,

    /// The board of a flat list or a move list, as 8 or ROWSxCOLS
    #[arg(long)]
    size: Option<Size>,

    #[command(flatten)]
    reading: Reading,

    #[command(flatten)]
    text: TextFlags,
}

impl Convert {
    pub fn run(self, out: &mut Output) -> Outcome {
        let input::Input { name, bytes, .. } = input::open(&self.file)?;
        let check = TourCheck { size: self.size, overrides: self.text.overrides(), ..self.reading.check() };
        let mut say = |remark, sentence| match remark {
            Remark::Unreadable(error) => tell(report::unreadable(&name, &error, true)),
            Remark::Inexpressible { .. } => tell(escaped(&format!("error: {name}: {remark}"))),
            _ => tell(Spelling::Flags.word(&sentence)),
        };
        let work = |out: &mut dyn Write| {
            let writer = &mut Writer::new(out, self.destination.format());
            match convert_with(bytes, Reader::ahead, &check, writer, &mut say)? {
                0 => Ok(Status::Holds),
                _ => Err(Trouble::Refused("not everything could be converted".into())),
            }
        };
        self.destination.target()?.rewrite(&self.file, out, work, |old, new| self.converts_back(old, new))
    }

    /// Nothing of a file is lost if its new text, converted back to some format, has all its words in their order.
    /// So the reader is not trusted to know what it passed over.
    fn converts_back(&self, old: &Path, new: &Path) -> Result<(), Trouble> {
        use Format::*;
        let check = TourCheck { size: self.size, ..TourCheck::default() };
        let mut losses = Vec::new();
        // CSV and JSON have the words of a grid.
        for format in [Grid, Markdown, Latex, Algebraic, Coords] {
            let lines = BufReader::new(DecodeReaderBytes::new(File::open(old)?)).split(b'\n');
            let mut lines = (1..).zip(lines).map(|(number, line)| Ok((number, words(&line?))));
            let mut failure = Ok(());
            let old =
                std::iter::from_fn(|| lines.next()?.map_err(|error: io::Error| failure = Err(error)).ok());
            let old = old.flat_map(|(line, words)| words.into_iter().map(move |word| (line, word)));
            let mut rest = Unmatched { old: old.enumerate().peekable(), line: Vec::new() };
            // An error only ends the comparison early, with words left over.
            let _ = convert(File::open(new)?, &check, &mut Writer::new(&mut rest, format), drop);
            match rest.old.next() {
                None => return Ok(failure?),
                Some(loss) => losses.push(loss),
            }
        }
        // The format that got farthest is the file's own.
        let (_, (line, word)) = losses.into_iter().max().unwrap_or_default();
        Err(Trouble::Refused(format!(
            "--output would overwrite the input {}, and lose `{}` on its line {line}; name another file",
            old.file_name().unwrap_or_default().display(),
            cut(&word, 40)
        )))
    }
}

const BLANK: &str = ".";

/// What a line says, without the punctuation and the rules of a table. A number has one spelling, as has a blank.
fn words(line: &[u8]) -> Vec<String> {
    let is_punctuation = |c: char| c.is_whitespace() || ",;[]()|&\"".contains(c) || ('─'..='╿').contains(&c);
    let is_rule = |word: &str| word.chars().all(|c| "-+=:\\".contains(c)) && word != "-";
    let spelling = |word: &str| match word {
        "_" | "·" | "-" | "null" => BLANK.into(),
        _ => word.parse().map_or(word.into(), |number: Number| number.to_string()),
    };
    String::from_utf8_lossy(line).split(is_punctuation).filter(|word| !is_rule(word)).map(spelling).collect()
}

/// Ticks off the words of an old text, each with its place and its line, as they are written again. Any other word is an error.
struct Unmatched<I: Iterator> {
    old: Peekable<I>,
    line: Vec<u8>,
}

impl<I: Iterator<Item = (usize, (u64, String))>> Write for Unmatched<I> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        for part in bytes.split_inclusive(|&byte| byte == b'\n') {
            self.line.extend(part);
            if part.ends_with(b"\n") {
                // An empty field of the old text had no word.
                let mut is_matched =
                    |word: String| self.old.next_if(|(_, (_, old))| *old == word).is_some() || word == BLANK;
                if !words(&std::mem::take(&mut self.line)).into_iter().all(&mut is_matched) {
                    return Err(io::ErrorKind::InvalidData.into());
                }
            }
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
