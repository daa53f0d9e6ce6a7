//! What a reply says of there being an answer. Only a clause that says it outright counts, and not one that is
//! hedged, denied, or about something other than what was asked. The text is in lower case.

use std::ops::Range;

use super::{Wording, words};

const STOPS: [char; 7] = ['.', '!', '?', ';', ':', ',', '\n'];
/// These end a clause too.
const LINKS: [&str; 6] = ["because", "since", "as", "so", "but", "and"];
/// How many characters on each side of a claim can be of its clause.
const REACH: usize = 120;

impl Wording {
    /// Where the text says, in the words that it was told to use, that there is no answer.
    pub(super) fn denials(&self, text: &str) -> Vec<Range<usize>> {
        let mut claims = Vec::new();
        for phrase in &self.none {
            claims.extend(words::find(text, phrase).map(|at| at..at + phrase.len()));
        }
        if !claims.is_empty() {
            let takes_back = |clause: &str| exists(clause) == Some(true) || words::says(clause, "wait oops");
            let taken_back = last_clause(text, &takes_back).unwrap_or(0);
            claims
                .retain(|at| at.start >= taken_back && self.is_outright(&text[..at.start], &text[at.end..]));
        }
        claims
    }

    /// Where the text gives up, unless a row of numbers comes after that.
    pub(super) fn surrender(&self, text: &str) -> Option<usize> {
        let mut end = text.len();
        for line in text.split_inclusive('\n').rev() {
            end -= line.len();
            if words::has_a_word(line) {
                let is_own = words::says(line, "i we");
                if let Some(at) = last_clause(line, &|clause| self.gives_up(clause, is_own)) {
                    return Some(end + at);
                }
            } else if words::numbers(line).nth(2).is_some() {
                break;
            }
        }
        None
    }

    /// `is_own` says that the writer speaks of themselves.
    fn gives_up(&self, clause: &str, is_own: bool) -> bool {
        let fails = is_own
            && words::says(clause, "not t cannot unable failed")
            && words::says(clause, "find finish complete solve construct");
        (fails || clause.contains("give up") || exists(clause) == Some(false))
            && !self.is_of_something_else(&Vec::from_iter(words::of(clause)))
    }

    fn is_outright(&self, before: &str, after: &str) -> bool {
        let start = before.char_indices().rev().take(REACH).take_while(|(_, c)| !STOPS.contains(c)).last();
        let before = start.map_or("", |(at, _)| &before[at..]);
        let (length, stop) = (after.char_indices().enumerate())
            .find_map(|(count, (at, c))| (count == REACH || STOPS.contains(&c)).then_some((at, c)))
            .unwrap_or((after.len(), '.'));
        let is_no_link = |word: &&str| !LINKS.contains(word);
        let before = Vec::from_iter(words::of(before).rev().take_while(is_no_link));
        let after = Vec::from_iter(words::of(&after[..length]).take_while(is_no_link));
        let hedges =
            "not t never false if whether unless suppose assume thought some may might maybe perhaps";
        stop != '?'
            && !before.iter().any(|word| words::is_among(word, hedges))
            && !after.iter().any(|word| words::is_among(word, "false untrue wrong"))
            && !self.is_of_something_else(&before)
            && !self.is_of_something_else(&after)
    }

    /// Whether the words are of a second answer, of a fault, or of a kind of board that was not asked for.
    fn is_of_something_else(&self, clause: &[&str]) -> bool {
        let is_a_kind = |word: &str| {
            words::is_among(word, "closed open symmetric pandiagonal associative")
                && !words::says(&self.asked, word)
        };
        let is_comparative = |two: &[&str]| {
            words::is_among(two[0], "a an any no")
                && two[1].ends_with("er")
                && !words::is_among(two[1], "answer order proper integer")
        };
        let others = "other another second more error mistake slip fault flaw problem repeat duplicate";
        clause.windows(2).any(is_comparative)
            || clause
                .iter()
                .any(|word| words::is_among(word.trim_end_matches('s'), others) || is_a_kind(word))
    }
}

/// Where the last clause that passes a test begins. A question says nothing.
fn last_clause(text: &str, test: &dyn Fn(&str) -> bool) -> Option<usize> {
    let mut start = text.len();
    text.split_inclusive(STOPS).rev().find_map(|clause| {
        start -= clause.len();
        (!clause.ends_with('?') && test(clause)).then_some(start)
    })
}

/// Whether there is an answer, if the clause has no word for anything but that.
fn exists(clause: &str) -> Option<bool> {
    const NO: &str = "no not t cannot impossible unsolvable";
    const SUBJECTS: &str = "exist exists possible impossible unsolvable solution answer tour square valid";
    const FILLING: &str = "so thus therefore hence but actually there it this that one is isn does doesn be \
                           a an the such any magic knight s board puzzle for of on order size x";
    let is_plain = |word| [NO, SUBJECTS, FILLING].iter().any(|list| words::is_among(word, list));
    if !words::of(clause).all(is_plain) {
        None
    } else if words::says(clause, NO) {
        words::says(clause, SUBJECTS).then_some(false)
    } else {
        // With a number, it is of another board.
        (words::says(clause, "exist exists possible") && words::numbers(clause).next().is_none())
            .then_some(true)
    }
}
