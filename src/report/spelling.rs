//! How each front words a remedy. No other place in the library knows what a flag looks like.

use crate::{
    message::{Message, Remedy},
    verify::Explanation,
};

/// A front's way to name its settings and its jobs.
///
/// ```
/// use magictour::{Message, Remedy, report::Spelling};
///
/// let message = Message::from("it is a rectangle").advise("; {} accepts it", [Remedy::set("size", "4x8")]);
/// assert_eq!(Spelling::Flags.word(&message), "it is a rectangle; --size 4x8 accepts it");
/// assert_eq!(Spelling::Keywords.word(&message), "it is a rectangle; size=\"4x8\" accepts it");
/// assert_eq!(Spelling::Plain.word(&message), "it is a rectangle; the setting `size=4x8` accepts it");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Spelling {
    /// As the command has them: `--size 4x8`.
    #[default]
    Flags,
    /// As Python has them: `size="4x8"`.
    Keywords,
    /// As a [`Message`] is displayed, for a front that has a button for each remedy.
    Plain,
}

impl Spelling {
    /// The sentence, with its remedies spelt in this way.
    pub fn word(self, message: &Message) -> String {
        message.worded(|remedy| self.spell(remedy))
    }

    /// The hints, the assumptions and the note on what was passed over, each with its heading.
    pub(crate) fn notes(
        self,
        explanation: &Explanation,
    ) -> impl Iterator<Item = (&'static str, String)> + use<> {
        let mut notes = Vec::new();
        for (heading, messages) in [
            ("hint", explanation.hint_messages()),
            ("assumed", explanation.assumption_messages()),
            ("note", Vec::from_iter(explanation.note())),
        ] {
            notes.extend(messages.iter().map(|message| (heading, self.word(message))));
        }
        notes.into_iter()
    }

    pub(crate) fn spell(self, remedy: &Remedy) -> String {
        match self {
            Self::Flags => flag(remedy),
            Self::Keywords => keyword(remedy),
            Self::Plain => remedy.to_string(),
        }
    }
}

fn flag(remedy: &Remedy) -> String {
    match remedy {
        Remedy::Change(setting) | Remedy::TurnOn(setting) => format!("--{setting}"),
        Remedy::Set(setting, values) => {
            values.split(' ').map(|value| format!("--{setting} {value}")).collect::<Vec<_>>().join(" ")
        }
        Remedy::Do(job, settings) => {
            let flags: String = settings.iter().map(|setting| format!(" {}", flag(setting))).collect();
            format!("`magictour {job}{flags}`")
        }
    }
}

fn keyword(remedy: &Remedy) -> String {
    let name = remedy.name().replace(['-', ' '], "_");
    match remedy {
        Remedy::Change(_) => format!("{name}=..."),
        Remedy::TurnOn(_) => format!("{name}=True"),
        Remedy::Set(_, value) if value.parse::<u32>().is_ok() => format!("{name}={value}"),
        Remedy::Set(_, value) => format!("{name}={value:?}"),
        Remedy::Do(_, settings) => {
            format!("magictour.{name}({})", settings.iter().map(keyword).collect::<Vec<_>>().join(", "))
        }
    }
}
