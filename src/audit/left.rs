//! Could what is left be a board? Only its form says so.

use std::{
    collections::{HashSet, VecDeque},
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash, Hasher},
    mem::take,
    ops::RangeInclusive,
};

use super::{
    excuses::{Checked, are_a_pieces_moves, are_in_order},
    text::{Line, ROW_END, Token},
};
use crate::number::Number;

/// Numbers that are more lines apart than this have nothing to do with each other.
const NEAR: u64 = 3;
/// How many runs wait for the next board, and how many boards, forms of row and doubtful places are remembered.
const WAITING: usize = 10_000;
const BOARDS: usize = 4;
const FORMS: usize = 1000;
const PLACES: usize = 100;

/// Numbers with only separators and fillers between them, or one cell by its name.
#[derive(Default)]
struct Run {
    line: u64,
    column: usize,
    /// As written. A cell is its letter's place in the alphabet, and its digits.
    numbers: Vec<String>,
    /// With the bad numbers and the fillers, and how many the fillers are.
    width: usize,
    fillers: usize,
    is_named: bool,
    /// Whether it is named, or follows a bracket.
    is_marked_off: bool,
    /// How many words and marks stand between it and the run before it, and how many words are on its line.
    after_words: usize,
    amid_words: usize,
    is_after_blank: bool,
    /// A digest of the words before it on its line.
    lead: u64,
    /// The forms of its line by which it would be a row that was checked.
    line_forms: [Option<u64>; 2],
    is_alone_on_line: bool,
    /// Whether it follows `[[`, or where cells make a board `[(`.
    is_nested: bool,
    /// A digest of the word that it is the value of, as in `a=2` and `Some(2)`.
    key: Option<u64>,
    /// Whether it is all of the line that touches a board from below.
    is_under: bool,
    /// Whether it is a table's line but for one word, which no colon sets off. A command's arguments have no delimiters.
    has_stray_word: bool,
    /// Whether it is a cell in the sentence that a move list ends in.
    is_next_move: bool,
    is_added: bool,
    /// The number that it is said to be equal to.
    result: Option<String>,
    /// Whether it stands among the cells of a board, with no word to account for it.
    is_dropped: bool,
}

impl Run {
    fn is_a_cell(&self) -> bool {
        self.numbers.len() == 2 && self.width <= 2
    }

    /// It keeps its place between its neighbours, and nothing else.
    fn excuse(&mut self) {
        *self = Self { line: self.line, after_words: self.after_words, ..Self::default() };
    }
}

#[derive(Default)]
pub struct Left {
    has_moves: bool,
    /// The runs since the last board. They wait for the next, whose sums or labels they may be.
    runs: Vec<Run>,
    words_since_run: usize,
    blank_since_run: bool,
    last_row: Option<u64>,
    /// The last line that numbers were taken from, and whether they were moves.
    last_taken: Option<(u64, bool)>,
    boards: VecDeque<Checked>,
    /// The lead and the width of the rows that were checked, and with the width 0, the forms of their lines.
    rows: HashSet<(u64, usize)>,
    has_weighed: bool,
    unchecked: Vec<RangeInclusive<u64>>,
}

impl Left {
    pub fn new(has_moves: bool) -> Self {
        Self { has_moves, ..Self::default() }
    }

    pub fn remember(&mut self, board: Checked) {
        self.boards.truncate(BOARDS - 1);
        self.boards.push_front(board);
    }

    /// A board whose text is not shown.
    pub fn skip(&mut self, board: Checked) {
        (self.last_row, self.words_since_run) = (Some(*board.lines.end()), usize::MAX);
        self.last_taken = Some((*board.lines.end(), board.is_a_move_list()));
        self.remember(board);
    }

    pub fn add(&mut self, line: &Line) {
        let tokens = if line.is_refused { vec![(0, Token::Taken)] } else { line.tokens() };
        let is_row = tokens.iter().any(|(_, token)| *token == Token::Taken);
        if self.rows.len() > FORMS {
            self.rows.clear();
        }
        self.blank_since_run |= line.is_blank;
        let first = self.runs.len();
        self.add_runs(line, &tokens);
        let own = &mut self.runs[first..];
        let touches = |has_moves| self.last_taken == Some((line.at.line.wrapping_sub(1), has_moves));
        let goes_on = match tokens.first() {
            _ if is_row => line.has_moves && line.inside.end <= line.chars.len(),
            Some((_, Token::Word(word))) => touches(true) && word.starts_with(char::is_lowercase),
            _ => false,
        };
        if let Some(last) = own.last_mut().filter(|last| {
            goes_on && last.is_a_cell() && last.is_marked_off && last.column >= line.inside.end
        }) {
            last.is_next_move = true;
        }
        if is_row {
            self.rows.extend(
                [skeleton(&tokens, true), skeleton(&tokens, false)]
                    .into_iter()
                    .flatten()
                    .map(|form| (form, 0)),
            );
            self.last_row = Some(line.at.line);
            self.last_taken = (!line.is_refused).then_some((line.at.line, line.has_moves));
        } else if let Some(first) = own.first() {
            // Straight under a board, a row may have lost some of its numbers.
            let is_under = self.last_row.is_some_and(|row| line.at.line - row <= 2) && !first.is_after_blank;
            let (forms, is_alone) =
                ([skeleton(&tokens, true), skeleton(&tokens, false).filter(|_| is_under)], own.len() == 1);
            let is_bare =
                tokens.iter().all(|(_, token)| matches!(token, Token::Number(_) | Token::Semicolon));
            let is_of_fields = line.chars.iter().any(|&c| ",;|\t".contains(c))
                && tokens.iter().all(|(_, token)| *token != Token::Mark);
            for run in own {
                run.has_stray_word = is_alone && run.amid_words == 1 && is_of_fields;
                (run.line_forms, run.is_alone_on_line, run.is_under) =
                    (forms, is_alone, touches(false) && is_bare);
            }
        }
        // What stands before a board, or among its rows, is weighed at its end.
        let is_over = is_row && line.inside.end <= line.chars.len();
        if is_over || self.runs.len() > WAITING {
            self.weigh();
        }
    }

    fn add_runs(&mut self, line: &Line, tokens: &[(usize, Token)]) {
        let is_word = |token: &Token| matches!(token, Token::Word(_));
        let amid_words = tokens.iter().filter(|(_, token)| is_word(token)).count();
        let (mut lead, mut at) = (DefaultHasher::new(), 0);
        while let Some((column, token)) = tokens.get(at) {
            let own = &tokens[at..at + length_of_run(&tokens[at..])];
            let (before, after) = (&tokens[..at], &tokens[at + own.len()..]);
            at += own.len().max(1);
            let numbers = Vec::from_iter(own.iter().flat_map(|(_, token)| match token {
                Token::Number(number) => vec![number.clone()],
                Token::Cell(file, rank) => {
                    vec![(file.to_ascii_lowercase() as u8 - b'a').to_string(), rank.clone()]
                }
                _ => Vec::new(),
            }));
            let count = |wanted: &[Token]| own.iter().filter(|(_, token)| wanted.contains(token)).count();
            let (taken, width) =
                (count(&[Token::Taken]), own.len() - count(&[Token::Plus, Token::Semicolon]));
            if taken > 0 {
                self.rows.insert((lead.finish(), width));
                (self.words_since_run, self.blank_since_run) = (usize::MAX, false);
            } else if *token == Token::Bracket(ROW_END) {
                lead = DefaultHasher::new();
            } else if is_word(token) || *token == Token::Mark {
                token.hash(&mut lead);
                self.words_since_run = self.words_since_run.saturating_add(1);
            }
            let is_named = matches!(token, Token::Cell(..));
            if numbers.is_empty() || (is_named && !self.has_moves) {
                continue;
            }
            // `[3]`, `[3,]` and `3)` at the start of a line are its tag.
            let is_tag =
                before.len() <= 1 && width == 1 && matches!(after, [(_, Token::Bracket(')' | ']')), ..]);
            let is_free = |(_, token): &&(usize, Token)| *token != Token::Taken;
            let mut around = before.iter().rev().take_while(is_free).chain(after.iter().take_while(is_free));
            let is_dropped = !is_named
                && ((taken > 0 && !line.has_moves)
                    || (line.inside.contains(column)
                        && !is_tag
                        && !around.any(|(_, token)| is_word(token) || *token == Token::Mark)));
            self.runs.push(Run {
                line: line.at.line,
                column: *column,
                numbers,
                width,
                fillers: count(&[Token::Filler]),
                is_named,
                is_marked_off: is_named || matches!(before, [.., (_, Token::Bracket(_))]),
                after_words: take(&mut self.words_since_run),
                amid_words,
                is_after_blank: take(&mut self.blank_since_run),
                lead: lead.finish(),
                line_forms: [None; 2],
                is_alone_on_line: false,
                is_nested: matches!(before, [.., (_, Token::Bracket('[')), (_, Token::Bracket(inner))]
                    if *inner == '[' || (*inner == '(' && self.has_moves)),
                key: key(before),
                is_under: false,
                has_stray_word: false,
                is_next_move: false,
                is_added: count(&[Token::Plus]) > 0,
                result: match after {
                    [(_, Token::Mark), (_, Token::Number(result)), ..] => Some(result.clone()),
                    _ => None,
                },
                is_dropped,
            });
        }
    }

    /// Notes the lines of the runs that could be a board, unless they have an excuse.
    fn weigh(&mut self) {
        let mut runs = take(&mut self.runs);
        if self.doubtful(&runs).is_empty() {
            return;
        }
        self.has_weighed = true;
        // A table of moves may be on one line or on several.
        for lines in [0, NEAR] {
            for stretch in runs.chunk_by_mut(|a, b| follows(a, b, 0) && b.line - a.line <= lines) {
                let are_moves = values(stretch).is_some_and(|numbers| are_a_pieces_moves(&numbers));
                stretch.iter_mut().filter(|_| are_moves).for_each(Run::excuse);
            }
        }
        runs.iter_mut().filter(|run| self.is_excused(run)).for_each(Run::excuse);
        let mut doubtful = self.doubtful(&runs);
        doubtful.retain(|doubtful| !is_a_log_of_starts(doubtful));
        doubtful.sort_by_key(|runs| runs[0].line);
        for runs in doubtful {
            let (first, last, is_full) =
                (runs[0].line, runs[runs.len() - 1].line, self.unchecked.len() == PLACES);
            match self.unchecked.last_mut() {
                Some(known) if is_full || first <= known.end() + 1 => {
                    *known = *known.start()..=last.max(*known.end())
                }
                _ => self.unchecked.push(first..=last),
            }
        }
    }

    /// The runs that could be a board, or a part of one.
    fn doubtful<'a>(&self, runs: &'a [Run]) -> Vec<&'a [Run]> {
        let rows = runs.chunks(1).filter(|run| self.is_part_of_a_board(&run[0]));
        let grids = (0..runs.len()).filter_map(|first| like_rows(&runs[first..]));
        let lists = runs.chunk_by(|a, b| follows(a, b, 0)).filter(|stretch| is_a_list(stretch));
        let walks = runs
            .chunk_by(|a, b| follows(a, b, 5))
            .filter(|chain| self.has_moves && cells(chain).count() >= 9);
        let keyed = runs.chunk_by(|a, b| a.key.is_some() && a.key == b.key && follows(a, b, 4));
        let mut doubtful = Vec::from_iter(rows);
        doubtful.extend(grids);
        doubtful.extend(lists);
        doubtful.extend(walks);
        doubtful.extend(keyed.filter(|values| is_a_keyed_list(values)));
        doubtful
    }

    fn is_part_of_a_board(&self, run: &Run) -> bool {
        // A size and a start may head the next board.
        let is_a_last_row = run.is_under
            && run.width >= 3
            && !self.boards.iter().any(|next| *next.lines.start() == run.line + 1);
        let is_a_first_row = run.has_stray_word
            && run.width >= 3
            && self.boards.iter().any(|next| next.begins_with(run.line + 1, run.width));
        run.is_dropped
            || run.is_next_move
            || is_a_first_row
            || is_a_last_row
            || self.is_like_a_checked_row(run)
    }

    fn is_like_a_checked_row(&self, run: &Run) -> bool {
        (run.width - run.fillers >= 3 && self.rows.contains(&(run.lead, run.width)))
            || run.line_forms.iter().flatten().any(|&form| self.rows.contains(&(form, 0)))
    }

    fn is_excused(&self, run: &Run) -> bool {
        let Some(numbers) = values(std::slice::from_ref(run)) else { return false };
        if run.is_next_move && self.boards.iter().any(|board| board.is_remarked_on(run.line, &numbers)) {
            return true;
        } else if run.is_named {
            return false;
        }
        let is_true = || {
            run.result.as_ref().and_then(|result| result.parse().ok())
                == Some(numbers.iter().cloned().sum::<Number>())
        };
        // One number that a board has in a cell may be what is left of a row, whatever else it is.
        let is_a_cell =
            matches!(&numbers[..], [only] if self.boards.iter().any(|board| board.has_cell(only)));
        let of_a_board = |board: &Checked| {
            (!is_a_cell && board.has_sums(&numbers))
                || (run.is_alone_on_line && board.has_labels(run.line, &numbers))
                || (run.is_added && board.has_terms(&numbers))
        };
        let is_a_sentence = run.amid_words >= 2
            && numbers.len() >= 6
            && are_in_order(&numbers)
            && run.is_alone_on_line
            && !self.is_like_a_checked_row(run);
        (run.is_added && is_true()) || is_a_sentence || self.boards.iter().any(of_a_board)
    }

    pub fn passed_by_form(&mut self) -> bool {
        // What waits for the next board must be too little to matter, whatever comes beside it.
        let is_slight = self.runs.len() <= 2
            && self.runs.iter().all(|run| run.width < 3 && !self.is_part_of_a_board(run));
        !take(&mut self.has_weighed) && is_slight
    }

    /// `cut_off` is the last line, if it has no end. A row there may have been on its way to any width.
    pub fn finish(&mut self, cut_off: Option<u64>) -> Vec<RangeInclusive<u64>> {
        if let Some(run) =
            self.runs.last_mut().filter(|run| Some(run.line) == cut_off && !self.boards.is_empty())
        {
            run.is_dropped |= run.numbers.len() >= 3 && run.amid_words == 0;
        }
        self.weigh();
        take(&mut self.unchecked)
    }
}

/// How many of the first tokens are a run. A semicolon ends a row if something else parts its numbers.
fn length_of_run(tokens: &[(usize, Token)]) -> usize {
    let is_field =
        |token: &Token| matches!(token, Token::Taken | Token::Number(_) | Token::Bad | Token::Filler);
    let goes_on = |at: usize| match (&tokens[at].1, tokens[..at].last_chunk()) {
        (Token::Semicolon, Some([(_, a), (_, b)])) if is_field(a) && is_field(b) => false,
        (Token::Plus | Token::Semicolon, _) => at > 0,
        (token, _) => is_field(token),
    };
    (0..tokens.len())
        .take_while(|&at| goes_on(at))
        .count()
        .max(usize::from(matches!(tokens[0].1, Token::Cell(..))))
}

/// A digest of a line with its numbers masked, if they are enough for a row. Unless it `counts` them, any run
/// stands for any other, and the line must have more to it than a run.
fn skeleton(tokens: &[(usize, Token)], counts: bool) -> Option<u64> {
    let is_frame = |token: &&Token| matches!(token, Token::Word(_) | Token::Mark | Token::Bracket(_));
    let mut parts = Vec::from_iter(tokens.iter().map(|(_, token)| Some(token).filter(is_frame)));
    if !counts {
        parts.dedup();
    }
    let numbers = tokens.iter().filter(|(_, token)| matches!(token, Token::Taken | Token::Number(_))).count();
    let is_enough = if counts { numbers >= 3 } else { parts.len() > 1 };
    is_enough.then(|| {
        digest((
            counts,
            Vec::from_iter(parts.iter().enumerate().filter(|(_, part)| part.is_some())),
            parts.len(),
        ))
    })
}

/// A digest of the word before a number, if only a bracket or a mark stands between. All letters are alike.
fn key(before: &[(usize, Token)]) -> Option<u64> {
    let [.., (_, Token::Word(word)), (_, Token::Mark | Token::Bracket(_))] = before else { return None };
    Some(if word.chars().count() == 1 { 0 } else { digest(word) })
}

fn digest(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}

/// Whether the values of like keys are enough for a board, at three or more to a line.
fn is_a_keyed_list(runs: &[Run]) -> bool {
    runs.len() >= 9
        && runs.iter().all(|run| run.width == 1)
        && runs.len() >= 3 * runs.chunk_by(|a, b| a.line == b.line).count()
}

/// Whether a run is near the one before it, with at most so many words between them.
fn follows(before: &Run, run: &Run, words: usize) -> bool {
    run.line - before.line <= NEAR && run.after_words <= words
}

fn values(runs: &[Run]) -> Option<Vec<Number>> {
    runs.iter().flat_map(|run| &run.numbers).map(|number| number.parse().ok()).collect()
}

fn cells(runs: &[Run]) -> impl Iterator<Item = &Run> + Clone {
    runs.iter().filter(|run| run.is_a_cell())
}

/// The runs from the first to the next that are rows like it, if those have five numbers among them.
fn like_rows(runs: &[Run]) -> Option<&[Run]> {
    let first = runs.first().filter(|first| first.width >= 3)?;
    let bare = DefaultHasher::new().finish();
    let is_like =
        |run: &Run| run.width == first.width && (first.is_nested || [first.lead, bare].contains(&run.lead));
    let mut count = 0;
    let near = runs.iter().take(16).take_while(|run| run.line - first.line <= 2 * NEAR);
    let last = near
        .enumerate()
        .filter(|(at, run)| is_like(run) && (*at < 3 || run.line - first.line <= NEAR))
        .find(|(at, run)| {
            count += run.numbers.len();
            *at > 0 && count >= 5
        });
    Some(&runs[..=last?.0])
}

/// Whether runs with no word between them have enough numbers. In a sentence or a statement it takes more.
fn is_a_list(runs: &[Run]) -> bool {
    let count = runs.iter().map(|run| run.numbers.len()).sum::<usize>();
    let bare = runs.iter().filter(|run| run.amid_words <= 1).map(|run| run.numbers.len()).sum::<usize>();
    match runs {
        _ if runs[1..].iter().any(|run| run.is_after_blank) && count < 9 => {
            runs.chunk_by(|_, next| !next.is_after_blank).any(is_a_list)
        }
        [first, _, ..] if first.is_nested => count >= 4,
        _ => bare >= 6 || count - 2 * cells(runs).count() >= 8,
    }
}

/// Whether the runs are sentences, whose cells go through the board in order, as no walk does.
fn is_a_log_of_starts(runs: &[Run]) -> bool {
    let Some(mut cells) =
        cells(runs).map(|cell| values(std::slice::from_ref(cell))).collect::<Option<Vec<_>>>()
    else {
        return false;
    };
    let by_first = are_in_order(&cells);
    cells.iter_mut().for_each(|cell| cell.reverse());
    cells.len() >= 9 && runs.iter().all(|run| run.amid_words >= 2) && (by_first || are_in_order(&cells))
}
