//! What a piece of prose says, as far as single words and signs tell. The text is in lower case.

use memchr::memmem;

use crate::board::CellName;

/// The two coordinates of a cell, as they were written. The file `a` is 1.
pub type Pair = [usize; 2];

/// Where a phrase stands, other than inside a longer word.
pub fn find<'a>(text: &'a str, phrase: &'a str) -> impl Iterator<Item = usize> + 'a {
    let joins = |left: &str, right: &str| {
        left.ends_with(|c: char| c.is_ascii_alphanumeric())
            && right.starts_with(|c: char| c.is_ascii_alphanumeric())
    };
    memmem::find_iter(text.as_bytes(), phrase)
        .filter(move |&at| !joins(&text[..at], phrase) && !joins(phrase, &text[at + phrase.len()..]))
}

pub fn of(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| !word.is_empty())
}

/// A letter by itself is a name, and no word.
pub fn has_a_word(text: &str) -> bool {
    text.as_bytes().windows(2).any(|two| two.iter().all(u8::is_ascii_alphabetic))
}

/// Spaces part the words of a list. The word `t` is that of "can't".
pub fn is_among(word: &str, list: &str) -> bool {
    list.as_bytes().split(|&byte| byte == b' ').any(|known| known == word.as_bytes())
}

pub fn says(text: &str, list: &str) -> bool {
    of(text).any(|word| is_among(word, list))
}

/// Whether it turns something down.
pub fn declines(text: &str) -> bool {
    says(text, "no not none cannot t unable impossible unsolvable sorry")
}

/// Whether it takes back what it has just said.
pub fn retracts(text: &str) -> bool {
    says(text, "wait oops actually mistake correction corrected revised redo")
}

#[cfg(feature = "report")]
pub fn is_blank(text: &str) -> bool {
    text.chars().all(|c| c.is_whitespace() || ":*_`".contains(c))
}

/// Each run of digits.
pub fn numbers(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty())
}

/// Whether it adds two numbers.
pub fn adds(text: &str) -> bool {
    let is_term = |c: char| c.is_ascii_digit() || "()".contains(c);
    text.match_indices('+').any(|(at, _)| {
        text[..at].trim_end_matches(' ').ends_with(is_term)
            && text[at + 1..].trim_start_matches(' ').starts_with(is_term)
    })
}

/// Whether it has the tick of something that was checked.
pub fn ticks(text: &str) -> bool {
    text.contains(['✓', '✔', '✅', '☑']) || text.contains("\\checkmark")
}

/// The cells that it names, as `e6` or `r3c5`, or else as `(2, 4)`.
pub fn cells(text: &str) -> Vec<Pair> {
    let (mut names, mut pairs) = (Vec::new(), Vec::new());
    let words = text.split(|c: char| !c.is_ascii_alphanumeric());
    for word in words.filter(|word| word.ends_with(|c: char| c.is_ascii_digit())) {
        match word.parse() {
            Ok(CellName::Chess { col, rank }) if word.len() <= 3 => names.push([rank, col + 1]),
            Ok(CellName::RowCol(cell)) => names.push([cell.row + 1, cell.col + 1]),
            _ => {}
        }
    }
    for rest in text.split(['(', '[']).skip(1) {
        let inside = rest.split_once([')', ']']).map_or("", |(inside, _)| inside);
        let mut numbers = numbers(inside).map(str::parse);
        if let (Some(Ok(a)), Some(Ok(b)), None) = (numbers.next(), numbers.next(), numbers.next()) {
            pairs.extend(inside.contains(',').then_some([a, b]));
        }
    }
    if names.len() >= 2 || pairs.is_empty() { names } else { pairs }
}

/// The numbers of a line that make rows of this width: with one same mark between each two and no word. If the
/// cells `are_digits`, one number may be a row.
pub fn rows(line: &str, width: usize, are_digits: bool) -> Vec<u32> {
    let gaps = line.trim_matches(|c: char| !c.is_ascii_digit()).split(|c: char| c.is_ascii_digit());
    let mark =
        |gap: &str| (!has_a_word(gap)).then(|| gap.replace(|c: char| c.is_alphabetic() || c == ' ', ""));
    let marks = Vec::from_iter(gaps.filter(|gap| !gap.is_empty()).map(mark));
    let (numbers, mut rows, mut at) = (Vec::from_iter(numbers(line)), Vec::new(), 0);
    while at < numbers.len() && width >= 3 {
        let between = marks.get(at..at + width - 1);
        if are_digits && numbers[at].len() == width {
            rows.extend(numbers[at].bytes().map(|digit| u32::from(digit - b'0')));
            at += 1;
        } else if between
            .is_some_and(|marks| marks[0].is_some() && marks.iter().all(|mark| *mark == marks[0]))
        {
            rows.extend(numbers[at..at + width].iter().map(|digits| digits.parse().unwrap_or(u32::MAX)));
            at += width;
        } else {
            at += 1;
        }
    }
    rows
}
