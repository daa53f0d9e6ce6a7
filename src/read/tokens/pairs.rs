//! The cells of a move list that are several tokens: `(2, 4)`, `(6 . 4)`, `row: 2, col: 4`, `2-4`, `1,1 2,3`.

use super::token::{Coordinates, Kind, Separator, Token, count};
use crate::read::{board::Style, options::Subject, thresholds::SIDE};

const AXES: [&str; 7] = ["row", "col", "column", "r", "c", "x", "y"];

/// Makes one token of each pair on a line, and a bad one of what stands among pairs and is none.
pub fn fuse_pairs(tokens: &mut Vec<Token>, text: &str, subject: Subject) {
    // Where a square may come, `2/4` is a fraction.
    joined(tokens, text, if subject == Subject::Tours { &['-', '/'] } else { &['-'] });
    bracketed(tokens, text);
    damaged(tokens);
    alternating(tokens, text);
}

fn pair(first: &Token, last: &Token, a: &Token, b: &Token) -> Option<Token> {
    let (Kind::Integer(x), Kind::Integer(y)) = (a.kind, b.kind) else { return None };
    let cell = Coordinates { style: Style::Pair, words: [x, y], spans: [(a.start, a.end), (b.start, b.end)] };
    Some(Token { kind: Kind::Cell(cell), end: last.end, ..*first })
}

fn is_pair(token: &Token) -> bool {
    matches!(token.kind, Kind::Cell(Coordinates { style: Style::Pair, .. }))
}

/// `2-4` and `2/4`, as Prolog prints them, on a line that has little else.
fn joined(tokens: &mut [Token], text: &str, joints: &[char]) {
    let joined = |token: &Token| {
        let is_odd = matches!(token.kind, Kind::Bad | Kind::Numeral);
        let (a, b) = is_odd.then(|| token.text(text).split_once(joints))??;
        let first = Token { kind: Kind::of_number(a), end: token.start + a.len() as u32, ..*token };
        pair(token, token, &first, &Token { kind: Kind::of_number(b), start: first.end + 1, ..*token })
    };
    let pairs = tokens.iter().filter_map(joined).count();
    let others = || count(tokens, |kind| !kind.is_bracket()) - pairs;
    if pairs > 0
        && (others() == 0
            || (pairs >= SIDE && count(tokens, |kind| matches!(kind, Kind::Integer(_))) < pairs))
    {
        tokens.iter_mut().for_each(|token| *token = joined(token).unwrap_or(*token));
    }
}

/// `(2, 4)`, `(6 . 4)`, `Pos(2, 4)`, `row: 2, col: 4`, `{x=2, y=4}` and `board[2][4]`.
fn bracketed(tokens: &mut Vec<Token>, text: &str) {
    use Kind::{Close, Divider, Open, Word};
    let is_axis = |token: &Token| token.is_one_of(&AXES, text);
    let is_plain =
        |token: &Token, kind| token.kind == kind && !token.span().is_empty() && !token.holds_a_number(text);
    let mut kept = 0;
    for index in 0..tokens.len() {
        tokens[kept] = tokens[index];
        kept += 1;
        let ending = match &tokens[..kept] {
            [.., x, is, a, y, also, b]
                if is_axis(x) && is_axis(y) && [is.kind, also.kind] == [Divider; 2] =>
            {
                (6, pair(x, b, a, b))
            }
            [.., x, a, y, b] if is_axis(x) && is_axis(y) => (4, pair(x, b, a, b)),
            [.., a, b] if are_indices(a, b, text) => {
                (2, pair(&Token { start: a.start - 1, ..*a }, &Token { end: b.end + 1, ..*b }, a, b))
            }
            [.., close] if !is_plain(close, Close) => continue,
            [.., open, a, dot, b, close]
                if (open.text(text), dot.text(text), dot.after) == ("(", ".", Separator::Space) =>
            {
                (5, pair(open, close, a, b))
            }
            [.., open, keyed, close]
                if is_plain(open, Open) && is_pair(keyed) && !keyed.text(text).ends_with([')', ']', '}']) =>
            {
                (3, Some(Token { kind: keyed.kind, end: close.end, ..*open }))
            }
            [.., open, a, b, close] if is_plain(open, Open) => (4, pair(open, close, a, b)),
            _ => continue,
        };
        if let (length, Some(pair)) = ending {
            let start = kept - length;
            let name = tokens[..start].last().filter(|name| is_plain(name, Word) && name.end == pair.start);
            let pair = Token { after: name.map_or(pair.after, |name| name.after), ..pair };
            kept = start + usize::from(name.is_none());
            tokens[kept - 1] = pair;
        }
    }
    tokens.truncate(kept);
}

/// Whether two numbers are written `[2][4]`. More in a row are the cells of a frame.
fn are_indices(a: &Token, b: &Token, text: &str) -> bool {
    text.get(a.end as usize..b.start as usize) == Some("][")
        && text[..a.start as usize].strip_suffix('[').is_some_and(|before| !before.ends_with(']'))
        && text[b.end as usize..].strip_prefix(']').is_some_and(|after| !after.starts_with('['))
}

/// A bracket among pairs that is no pair: `(2, )`, `(2, ?)`, `(1, 2, 3)`. One with words may be a remark.
fn damaged(tokens: &mut Vec<Token>) {
    let pairs = tokens.iter().filter(|token| is_pair(token)).count();
    if pairs < 2 || pairs <= count(tokens, |kind| kind == Kind::Open) {
        return;
    }
    let (line, mut at) = (std::mem::take(tokens), 0);
    while let Some(&token) = line.get(at) {
        let inside = line[at + 1..]
            .iter()
            .take(SIDE + 2)
            .take_while(|token| !token.kind.is_bracket() && !is_pair(token));
        let end = at + 1 + inside.count();
        let is_leaf =
            token.kind == Kind::Open && line.get(end).is_some_and(|close| close.kind == Kind::Close);
        let is_named = tokens.last().is_some_and(|name| name.kind == Kind::Word && name.end == token.start);
        let before = tokens.iter().nth_back(usize::from(is_named));
        let beside = [before, line.get(end + 1)].into_iter().flatten().filter(|token| is_pair(token)).count();
        if is_leaf && beside > count(&line[at..end], |kind| kind == Kind::Word).min(1) {
            let first = tokens.pop_if(|_| is_named).unwrap_or(token);
            tokens.push(Token { kind: Kind::Bad, end: line[end].end, ..first });
            at = end;
        } else {
            tokens.push(token);
        }
        at += 1;
    }
}

/// Numbers whose separators alternate, as in `1,1 2,3`, `0 0 -> 1 2` and `"1,1", "2,3"`.
fn alternating(tokens: &mut Vec<Token>, text: &str) {
    let is_integer = |token: &Token| matches!(token.kind, Kind::Integer(_));
    let pairs = |run: &[Token]| {
        let (twos @ [[_, second], [third, _], ..], []) = run.as_chunks::<2>() else { return None };
        let (inner, outer) = (second.after, third.after);
        let alternate = twos[1..].iter().all(|[a, b]| a.after == outer && b.after == inner);
        let is_quoted = |[a, b]: &[Token; 2]| {
            text[..a.start as usize].ends_with(['"', '\''])
                && !text[a.end as usize..b.start as usize].contains(['"', '\''])
                && text[b.end as usize..].starts_with(['"', '\''])
        };
        let is_list = alternate
            && (inner != outer || (twos.len() >= 2 * SIDE && twos.iter().all(is_quoted)))
            && inner <= Separator::Comma
            && outer != Separator::Bar;
        is_list.then(|| twos.iter().filter_map(|[a, b]| pair(a, b, a, b)).collect::<Vec<_>>())
    };
    let runs = || tokens.chunk_by(|a, b| is_integer(a) && is_integer(b));
    if runs().any(|run| pairs(run).is_some()) {
        *tokens = runs().flat_map(|run| pairs(run).unwrap_or_else(|| run.to_vec())).collect();
    }
}
