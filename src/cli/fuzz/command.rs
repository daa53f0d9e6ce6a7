//! A command with placeholders, the same for one case, and that as a line for a shell.

use std::{
    ffi::{OsStr, OsString},
    path::{Path, PathBuf},
};

use crate::{
    fuzz::{
        Input,
        template::{Part, Placeholder, Template, Told},
    },
    wording::is_unprintable,
};

/// An argument: text with placeholders, and after each piece of that, bytes that are no text.
#[derive(Clone)]
pub struct Word(Vec<(Template, OsString)>);

impl From<OsString> for Word {
    #[cfg(unix)]
    fn from(word: OsString) -> Self {
        use std::os::unix::ffi::OsStrExt;
        let pieces = word.as_bytes().utf8_chunks();
        Self(pieces.map(|piece| (piece.valid().into(), OsStr::from_bytes(piece.invalid()).into())).collect())
    }

    #[cfg(not(unix))]
    fn from(word: OsString) -> Self {
        Self(vec![
            word.into_string()
                .map_or_else(|raw| ("".into(), raw), |text| (text.as_str().into(), OsString::new())),
        ])
    }
}

impl Word {
    fn has(&self, test: fn(&Part) -> bool) -> bool {
        self.0.iter().any(|(text, _)| text.parts().iter().any(test))
    }

    fn fill(&self, value: &dyn Fn(Placeholder) -> Option<OsString>) -> OsString {
        let mut word = OsString::new();
        for (text, raw) in &self.0 {
            for part in text.parts() {
                word.push(match *part {
                    Part::Literal(literal) => literal.to_string().into(),
                    Part::Slot(slot) => value(slot).unwrap_or_else(|| slot.to_string().into()),
                });
            }
            word.push(raw);
        }
        word
    }
}

pub struct Command {
    /// The program, and its arguments.
    pub words: Vec<Word>,
    pub stdin: Option<Template>,
    pub answer_file: Option<Word>,
    /// What `{program}` stands for.
    pub program: Option<PathBuf>,
}

/// A command for one case.
pub struct Call {
    pub words: Vec<OsString>,
    pub stdin: Option<String>,
    pub answer_file: Option<PathBuf>,
}

impl Command {
    fn templates(&self) -> Vec<&Template> {
        let mut templates = Vec::new();
        self.words.iter().for_each(|word| templates.extend(word.0.iter().map(|(text, _)| text)));
        templates.extend(&self.stdin);
        templates
    }

    pub fn told(&self) -> Told {
        Told::by(self.templates())
    }

    pub fn misspellings(&self, known: &[Placeholder]) -> Vec<String> {
        Vec::from_iter(self.templates().iter().map(|template| template.misspellings(known))).concat()
    }

    /// Whether `{program}` stands in a script, in which this program's name would be more than a name.
    pub fn would_run_the_name(&self) -> bool {
        let is_script = |word: &Word| {
            word.has(|part| *part == Part::Slot(Placeholder::Program))
                && word.has(|part| matches!(*part, Part::Literal(c) if c.is_whitespace() || "(;".contains(c)))
        };
        let is_plain = |c: char| {
            c.is_alphanumeric()
                || "._-".contains(c)
                || std::path::is_separator(c)
                || (cfg!(windows) && c == ':')
        };
        self.program.as_ref().is_some_and(|name| !name.to_string_lossy().chars().all(is_plain))
            && self.words.iter().any(is_script)
    }

    /// Standard input ends with a line break. Where no `{board}` says otherwise, a checker's board ends it.
    pub fn fill(&self, input: &Input) -> Call {
        let value = |slot, form: usize| match slot {
            Placeholder::Board => input.board.as_ref().map(|forms| forms[form].as_str().into()),
            Placeholder::Program => self.program.clone().map(OsString::from),
            _ => slot.value(input.point).map(OsString::from),
        };
        let mut words: Vec<_> = self.words.iter().map(|word| word.fill(&|slot| value(slot, 0))).collect();
        if let Some(program) = self.program.as_ref().filter(|program| program.as_os_str() == words[0]) {
            // A bare name would be looked for on the search path.
            words[0] = Path::new(".").join(program).components().as_path().into();
        }
        let typed =
            self.stdin.as_ref().map(|text| text.fill(|slot| Some(value(slot, 1)?.to_string_lossy().into())));
        let board = input.board.as_ref().filter(|_| !self.told().any(&[Placeholder::Board]));
        let line = |text: String| if text.ends_with('\n') { text } else { text + "\n" };
        let stdin =
            typed.into_iter().chain(board.map(|[_, lines]| lines.clone())).map(line).reduce(|a, b| a + &b);
        let answer_file = self.answer_file.as_ref().map(|word| word.fill(&|slot| value(slot, 0)).into());
        Call { words, stdin, answer_file }
    }
}

impl Call {
    /// The same, as a line for the system's shell that is safe to show on a terminal.
    pub fn replay(&self) -> String {
        if cfg!(windows) { self.in_powershell() } else { self.in_sh() }
    }

    fn lines(&self) -> Option<impl Iterator<Item = &OsStr>> {
        Some(self.stdin.as_ref()?.split_terminator('\n').map(OsStr::new))
    }

    fn in_sh(&self) -> String {
        let typed = self
            .lines()
            .map(|lines| format!("printf '%s\\n' {} | ", lines.map(for_sh).collect::<Vec<_>>().join(" ")));
        typed.unwrap_or_default() + &self.words.iter().map(|word| for_sh(word)).collect::<Vec<_>>().join(" ")
    }

    /// Without input or odd characters, it suits `cmd` as well.
    fn in_powershell(&self) -> String {
        let is_plain = |word: &str| {
            let is_safe = |c: char| {
                c.is_alphanumeric() || "-_".contains(c) || (!word.starts_with('-') && "./\\:=".contains(c))
            };
            !word.is_empty() && word != "--" && word.chars().all(is_safe)
        };
        let word = |word: &OsString| {
            word.to_str().filter(|word| is_plain(word)).map_or_else(|| for_powershell(word), Into::into)
        };
        let command = self.words.iter().map(word).collect::<Vec<_>>().join(" ");
        let call = if command.starts_with(['\'', '"']) { "& " } else { "" };
        let typed =
            self.lines().map(|lines| lines.map(for_powershell).collect::<Vec<_>>().join(", ") + " | ");
        format!("{}{call}{command}", typed.unwrap_or_default())
    }
}

/// Few shells know `$'\e'`, but all know `printf`. Line breaks, which that would lose, do no harm as they are.
fn for_sh(word: &OsStr) -> String {
    let plain =
        |text: &str| shlex::Quoter::new().allow_nul(true).quote(text).unwrap_or_default().into_owned();
    let is_hidden = |c: char| is_unprintable(c) && !matches!(c, '\n' | '\t');
    let mut line = if word.is_empty() { plain("") } else { String::new() };
    let mut add = |shown: &str, hidden: &[u8]| {
        let octal: String = hidden.iter().map(|byte| format!("\\{byte:03o}")).collect();
        line.extend((!shown.is_empty()).then(|| plain(shown)));
        line.extend((!octal.is_empty()).then(|| format!("\"$(printf '{octal}')\"")));
    };
    for piece in word.as_encoded_bytes().utf8_chunks() {
        for part in piece.valid().split_inclusive(is_hidden) {
            let shown = part.strip_suffix(is_hidden).unwrap_or(part);
            add(shown, &part.as_bytes()[shown.len()..]);
        }
        add("", piece.invalid());
    }
    line
}

/// PowerShell takes curly quotes for straight ones. Only double quotes can spell a character by its number.
fn for_powershell(word: &OsStr) -> String {
    let word = word.to_string_lossy();
    let is_spelt = |c: char| is_unprintable(c) || ('\u{2018}'..='\u{201e}').contains(&c);
    if !word.contains(is_spelt) {
        return format!("'{}'", word.replace('\'', "''"));
    }
    let character = |c: char| match c {
        _ if is_spelt(c) => format!("$([char]{})", u32::from(c)),
        '"' | '$' | '`' => format!("`{c}"),
        _ => c.into(),
    };
    format!("\"{}\"", word.chars().map(character).collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_for_powershell_keeps_every_word() {
        let line = |words: &[&str], stdin: Option<&str>| {
            let words = words.iter().map(OsString::from).collect();
            Call { words, stdin: stdin.map(Into::into), answer_file: None }.in_powershell()
        };
        assert_eq!(line(&["python", r".\a.py", "-n", "5"], None), r"python .\a.py -n 5");
        assert_eq!(
            line(&[r"C:\My Work\a.exe", "it's $x", "-a.b", "", "$\u{1b}’"], Some("5\n1 2\n")),
            r#"'5', '1 2' | & 'C:\My Work\a.exe' 'it''s $x' '-a.b' '' "`$$([char]27)$([char]8217)""#
        );
    }
}
