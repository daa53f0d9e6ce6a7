//! Which part of a reply counts: not its reasoning, and if it marks an answer, only that.

use std::{borrow::Cow, ops::Range};

use memchr::memmem;

use super::{Wording, words};

const REASONING: [&str; 5] = ["think", "thinking", "thought", "reasoning", "scratchpad"];
const LABEL: &str = "final answer";
const BOX: &str = "\\boxed";

/// Fewer numbers are a result on the way, such as a magic constant, and no attempt at a board.
pub const ATTEMPT: usize = 6;
/// How many of the last markers of each kind are looked at, which keeps the time linear.
const CANDIDATES: usize = 256;

pub struct Part {
    pub bytes: Range<usize>,
    pub pick: Pick,
    pub is_marked: bool,
}

/// Which board of a part is the answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pick {
    First,
    Last,
}

/// Spaces in place of the text, on the same lines.
pub fn blanked(text: &str) -> impl Iterator<Item = char> {
    text.chars().map(|c| if c == '\n' { c } else { ' ' })
}

/// The text with its reasoning blanked out, and every line ended by `\n`. A chat template may hold the opening
/// tag, and a reply may be cut off before the closing one.
pub fn without_reasoning(text: &str) -> Cow<'_, str> {
    if memchr::memchr2(b'<', b'\r', text.as_bytes()).is_none() {
        return text.into();
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let (mut kept, mut done, mut open) = (String::new(), 0, None);
    for (at, _) in text.match_indices('<') {
        let rest = &text[at + 1..];
        let (closes, rest) = rest.strip_prefix('/').map_or((false, rest), |rest| (true, rest));
        let is_named = |name: &&str| {
            rest.split_at_checked(name.len())
                .is_some_and(|(own, after)| own.eq_ignore_ascii_case(name) && after.starts_with('>'))
        };
        let Some(name) = REASONING.into_iter().find(is_named) else { continue };
        let end = text.len() - rest.len() + name.len() + 1;
        match (open, closes) {
            (None, false) => {
                kept += &text[done..at];
                (done, open) = (at, Some(name));
            }
            (Some(opened), true) if opened == name => {
                kept.extend(blanked(&text[done..end]));
                (done, open) = (end, None);
            }
            (None, true) if done == 0 => {
                kept.extend(blanked(&text[..end]));
                done = end;
            }
            _ => {}
        }
    }
    (kept + if open.is_some() { "" } else { &text[done..] }).into()
}

/// What the last marker points to. The user's own comes before any other.
pub fn last(lower: &str, wording: &Wording) -> Option<Part> {
    let own = wording.marker.as_deref().and_then(|marker| {
        match marker.strip_prefix('<').and_then(|tag| tag.strip_suffix('>')) {
            Some(name) => tagged(lower, marker, &format!("</{name}>")),
            None => words::find(lower, marker).last().map(|at| after(lower, at + marker.len())),
        }
    });
    own.or_else(|| {
        let parts = [tagged(lower, "<answer>", "</answer>"), boxed(lower, wording), labelled(lower)];
        parts.into_iter().flatten().max_by_key(|part| part.bytes.start)
    })
}

/// All of a text that has no marker, unless it gives up. That withdraws its drafts.
pub fn unmarked(lower: &str, wording: &Wording) -> Part {
    Part { bytes: wording.surrender(lower).unwrap_or(0)..lower.len(), pick: Pick::Last, is_marked: false }
}

/// Where the last few of a marker end, from the last back.
fn ends(lower: &str, marker: &str) -> impl Iterator<Item = usize> + use<> {
    let ends = Vec::from_iter(memmem::find_iter(lower.as_bytes(), marker).map(|at| at + marker.len()));
    ends.into_iter().rev().take(CANDIDATES)
}

fn within(bytes: Range<usize>) -> Part {
    Part { bytes, pick: Pick::Last, is_marked: true }
}

fn after(lower: &str, start: usize) -> Part {
    let pick = if words::retracts(&lower[start..]) { Pick::Last } else { Pick::First };
    Part { bytes: start..lower.len(), pick, is_marked: true }
}

fn tagged(lower: &str, open: &str, close: &str) -> Option<Part> {
    let is_mention = |rest: &str| {
        let rest = rest.strip_prefix(close).unwrap_or(rest);
        rest.strip_prefix('`').unwrap_or(rest).starts_with(" tag")
    };
    let start = ends(lower, open).find(|&start| !is_mention(&lower[start..]))?;
    Some(within(start..lower[start..].find(close).map_or(lower.len(), |length| start + length)))
}

fn boxed(lower: &str, wording: &Wording) -> Option<Part> {
    ends(lower, BOX).find_map(|end| {
        let inside = lower[end..].trim_start().strip_prefix('{')?;
        let mut depth = 1;
        let length = inside.bytes().position(|byte| {
            depth += i64::from(byte == b'{') - i64::from(byte == b'}');
            depth == 0
        });
        let (start, said) = (lower.len() - inside.len(), &inside[..length.unwrap_or(inside.len())]);
        let is_answer = length.is_none()
            || (words::numbers(said).count() >= ATTEMPT && !words::adds(said))
            || words::declines(said)
            || !wording.denials(said).is_empty();
        is_answer.then(|| within(start..start + said.len()))
    })
}

/// The words are a label where they head a line or their clause leads up to something, and not in "that is my final
/// answer".
fn labelled(lower: &str) -> Option<Part> {
    let is_label = |&end: &usize| {
        let (before, rest) = (&lower[..end - LABEL.len()], &lower[end..]);
        let is_heading = !before.chars().rev().take_while(|&c| c != '\n').any(char::is_alphabetic);
        let leads_on = rest.chars().find(|&c| ":.,!\n".contains(c)) == Some(':')
            || (rest.strip_prefix(" is"))
                .is_some_and(|rest| !rest.trim_start_matches(' ').starts_with(char::is_alphabetic));
        let points_back = || {
            words::numbers(rest).nth(ATTEMPT - 1).is_none()
                && words::says(rest, "above")
                && !words::declines(rest)
        };
        (is_heading || leads_on) && !points_back()
    };
    ends(lower, LABEL)
        .find(is_label)
        .map(|end| after(lower, end + if lower[end..].starts_with(" is") { 3 } else { 0 }))
}
