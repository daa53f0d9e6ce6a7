//! A quick way to the commonest answer: bare rows, or a nested list, of small integers and of the size asked for.
//! It gives what the reader would, or nothing.

use std::ops::Range;

use super::{choice::Chosen, marker::Pick};
use crate::read::{Board, Options, Shape};

/// What stands before the first number, between two rows and after the last number, without the spaces.
const FRAMES: [[&str; 3]; 2] = [["", "", ""], ["[[", "],[", "]]"]];

/// The grid that holds the first or the last digit of a part of the text.
pub fn grid(text: &str, part: Range<usize>, pick: Pick, options: Options) -> Option<Chosen> {
    let (offset, text) = (part.start, &text[part]);
    let size = options.size.filter(|size| size.rows().min(size.cols()) >= 3 && !options.strict)?;
    let (bytes, is_foreign) =
        (text.as_bytes(), |byte: &u8| !matches!(byte, b'0'..=b'9' | b' ' | b'\n' | b',' | b'[' | b']'));
    let digit = match pick {
        Pick::First => bytes.iter().position(u8::is_ascii_digit),
        Pick::Last => bytes.iter().rposition(u8::is_ascii_digit),
    }?;
    let start = bytes[..digit].iter().rposition(is_foreign).map_or(0, |at| at + 1);
    let end = bytes[digit..].iter().position(is_foreign).map_or(bytes.len(), |length| digit + length);
    let (before, block, after) = (&text[..start], &text[start..end], &text[end..]);

    let numbers = block.trim_matches(|c: char| !c.is_ascii_digit());
    let (head, tail) = block.split_at(block.find(|c: char| c.is_ascii_digit())?);
    let (tail, is_nested) = (&tail[numbers.len()..], head.contains('['));
    let [open, between, close] = FRAMES[usize::from(is_nested)];
    let is_fenced = head.contains('\n') && before.rsplit('\n').next()?.starts_with("```");
    let is_apart = (is_nested || is_fenced || before.is_empty() || head.contains("\n\n"))
        && (after.is_empty()
            || tail.contains("\n\n")
            || after.starts_with("```")
            || (is_nested && after.starts_with('}')));
    // Numbers in other scripts are left to the reader.
    let passed_over = if pick == Pick::First { before } else { after };
    if !(is_apart && passed_over.is_ascii() && is(head.as_bytes(), open) && is(tail.as_bytes(), close)) {
        return None;
    }

    let (mut words, mut rest) = (Vec::with_capacity(size.area().min(numbers.len())), numbers.as_bytes());
    let (separator, mut in_row) = (if is_nested { "," } else { "" }, 0);
    while !rest.is_empty() {
        let (digits, later) = rest.split_at(rest.iter().take_while(|byte| byte.is_ascii_digit()).count());
        let gap;
        (gap, rest) = later.split_at(later.iter().take_while(|byte| !byte.is_ascii_digit()).count());
        in_row += 1;
        let breaks = gap.iter().filter(|&&byte| byte == b'\n').count();
        let fits = match in_row == size.cols() {
            true => rest.is_empty() || (is(gap, between) && (breaks == 1 || (is_nested && breaks == 0))),
            false => is(gap, separator) && breaks == 0,
        };
        // Before three digits, a bare comma may be a thousands mark.
        let is_doubtful =
            gap == b"," && rest.get(..3).is_some_and(|next| next.iter().all(u8::is_ascii_digit));
        if !fits || is_doubtful || digits.len() > 6 {
            return None;
        }
        words.push(digits.iter().fold(0, |number, digit| 10 * number + u32::from(digit - b'0')));
        in_row = if in_row == size.cols() { 0 } else { in_row };
    }
    let board = (words.len() == size.area()).then(|| Board::new(Shape::Grid(size), words.into()))?;
    Some(Chosen { board, end: offset + end })
}

fn is(gap: &[u8], marks: &str) -> bool {
    gap.iter().filter(|byte| !byte.is_ascii_whitespace()).eq(marks.as_bytes())
}
