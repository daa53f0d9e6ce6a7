//! The problems that a test's input states.

use nom::{
    IResult, Parser,
    branch::alt,
    character::complete::{alpha1, alphanumeric1, char, one_of},
    combinator::{map_opt, map_res},
};

use super::tokens::{Tokens, integer, natural};
use crate::{
    board::{Cell, CellName, Grid, Size, file_index},
    fuzz::{
        case::Case,
        search::Point,
        template::{
            Part,
            Placeholder::{
                self, Board, CapitalFile, CapitalRowLetter, Col, Col0, Cols, File, Ordinal, Rank, Row, Row0,
                RowLetter, Rows, Side,
            },
            Template,
        },
    },
    number::Number,
    verify::First,
};

/// The most problems that one input may state.
const MOST: usize = 1_000_000;

pub struct InputFormat {
    pub template: Template,
    /// For what the template leaves out.
    pub size: Option<Size>,
    pub start: Option<CellName>,
    pub several: Option<Several>,
}

/// How an input says how many problems it has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Several {
    /// Their number comes first.
    Count,
    /// They go on to its end.
    ToTheEnd,
}

pub struct Problem {
    pub case: Case,
    pub clues: Option<Grid<Option<Number>>>,
    /// From 1.
    pub ordinal: usize,
    /// What `{case}` stands for: the number that the input gives it, or else its ordinal.
    pub label: usize,
    pub is_last: bool,
}

/// What an input has said so far of one problem. A letter is kept as its row or column from 0.
#[derive(Default)]
struct Statement {
    numbers: Vec<(Placeholder, usize)>,
    cell: Option<CellName>,
}

impl InputFormat {
    /// Hands each problem to `each`, until that has something to say.
    pub fn read<T>(
        &self,
        question: &Case,
        input: &str,
        mut each: impl FnMut(Problem) -> Option<T>,
    ) -> Result<Option<T>, String> {
        let mut tokens = Tokens::new(input);
        tokens.skip_space();
        let count =
            match self.several {
                None => Some(1),
                Some(Several::Count) => Some(tokens.expect(
                    "the number of problems",
                    map_opt(natural, |count| (count > 0).then_some(count)),
                )?),
                Some(Several::ToTheEnd) => None,
            };
        for ordinal in 1..=MOST {
            let of_problem =
                |why| if self.several.is_some() { format!("problem {ordinal}: {why}") } else { why };
            let problem = self.scan(question, ordinal, &mut tokens).map_err(of_problem)?;
            let is_last = count.map_or(tokens.is_at_end(), |count| ordinal == count);
            let said = each(Problem { is_last, ..problem });
            if is_last {
                tokens.end()?;
            }
            if is_last || said.is_some() {
                return Ok(said);
            }
        }
        Err(format!("it is past the limit of {MOST} problems"))
    }

    /// White space in the template stands for any or none, as the jury's own files need no watching.
    fn scan(&self, question: &Case, ordinal: usize, tokens: &mut Tokens) -> Result<Problem, String> {
        let (mut said, mut clues) = (Statement::default(), None);
        for &part in self.template.parts() {
            tokens.skip_space();
            let (slot, before) = match part {
                Part::Literal(literal) if literal.is_whitespace() => continue,
                Part::Literal(literal) => {
                    tokens.expect(format_args!("`{literal}`"), char(literal))?;
                    continue;
                }
                Part::Slot(slot) => (slot, *tokens),
            };
            let is_as_before = match slot {
                Board => {
                    let (size, mut cells) = (self.size(&said)?, Vec::new());
                    tokens.list(
                        size.area(),
                        "cell",
                        |text| clue(text, question.least()),
                        |clue| cells.push(clue),
                    )?;
                    clues.replace(Grid::from_vec(size, cells)).is_none()
                }
                Placeholder::Cell => {
                    let cell = tokens.expect(slot, map_res(alphanumeric1, str::parse))?;
                    *said.cell.get_or_insert(cell) == cell
                }
                _ => {
                    let mut letter = |slot_of_index| {
                        Ok((slot_of_index, tokens.expect(slot, map_opt(alpha1, file_index))?))
                    };
                    let (slot, number) = match slot {
                        File | CapitalFile => letter(Col0),
                        RowLetter | CapitalRowLetter => letter(Row0),
                        _ => tokens.expect(slot, natural).map(|number| (slot, number)),
                    }?;
                    said.numbers.extend(said.number(slot).is_none().then_some((slot, number)));
                    said.number(slot) == Some(number)
                }
            };
            if !is_as_before {
                return Err(before.mismatch(format_args!("the same {slot} again")).into());
            }
        }
        let point = self.point(&said)?;
        if !question.is_tour() && !point.size.is_square() {
            return Err(format!("{} is not square", point.size));
        } else if clues.as_ref().is_some_and(|clues| clues.size() != point.size) {
            return Err("the size must come before {board}".into());
        }
        let label = said.number(Ordinal).unwrap_or(ordinal);
        Ok(Problem { case: question.at(point), clues, ordinal, label, is_last: false })
    }

    fn size(&self, said: &Statement) -> Result<Size, String> {
        let side =
            |slot, given: fn(Size) -> usize| said.number(slot).or(said.number(Side)).or(self.size.map(given));
        let (rows, cols) = (side(Rows, Size::rows).zip(side(Cols, Size::cols)))
            .ok_or("the size is given neither by --input-format nor by --size")?;
        Size::new(rows, cols).map_err(|error| error.to_string())
    }

    fn point(&self, said: &Statement) -> Result<Point, String> {
        let size = self.size(said)?;
        let index =
            |from_one, from_zero| said.number(from_one).map(|n| n.wrapping_sub(1)).or(said.number(from_zero));
        let row = index(Row, Row0).or(said.number(Rank).map(|rank| size.rows().wrapping_sub(rank)));
        let cell = row.zip(index(Col, Col0)).map(|(row, col)| CellName::RowCol(Cell::new(row, col)));
        let start = said.cell.or(cell).or(self.start);
        let start = start
            .map(|name| name.on(size).ok_or(format!("the start is off the {size} board")))
            .transpose()?;

        let point = Point::new(size, start);
        let is_contrary = |&&(slot, number): &&(Placeholder, usize)| {
            slot != Ordinal && slot.value(point) != Some(number.to_string())
        };
        said.numbers
            .iter()
            .find(is_contrary)
            .map_or(Ok(point), |(slot, _)| Err(format!("{slot} contradicts the rest")))
    }
}

impl Statement {
    fn number(&self, slot: Placeholder) -> Option<usize> {
        self.numbers.iter().find(|(own, _)| *own == slot).map(|&(_, number)| number)
    }
}

/// A number, or a blank. 0 and −1 are blanks where they are less than the `least` number of a cell.
fn clue(text: &str, least: Option<First>) -> IResult<&str, Option<Number>> {
    let is_blank = |number: &Number| {
        number.to_i64().zip(least).is_some_and(|(number, least)| (-1..least as i64).contains(&number))
    };
    alt((integer.map(|number| Some(number).filter(|number| !is_blank(number))), one_of("_.?-").map(|_| None)))
        .parse(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn scan(template: &str, text: &str) -> Result<Point, String> {
        let format = InputFormat {
            template: Template::of_lines(template).unwrap(),
            size: None,
            start: None,
            several: None,
        };
        format
            .read(&Case::tour(Default::default()), text, |problem| Some(problem.case.point))
            .map(Option::unwrap)
    }

    #[test]
    fn what_is_filled_in_is_read_back() {
        let point = Point::new("5x30".parse().unwrap(), Some(Cell::new(1, 27)));
        for (text, filled) in [
            ("{rows}x{cols} {cell}", "5x30 ab4"),
            ("{rows} {cols} {file}{rank}", "5 30 ab4"),
            ("{cols} {rows}\\n{col0},{row0}", "30 5\n27,1"),
            ("{{rows}} {cols} {é} {row} {col}", "{5} 30 {é} 2 28"),
        ] {
            assert_eq!(Template::of_lines(text).unwrap().fill(|slot| slot.value(point)), filled);
            assert_eq!(scan(text, &format!(" {filled}\r\n")), Ok(point));
        }
    }

    #[test]
    fn a_text_that_does_not_fit_is_refused() {
        for text in ["", "8 1", "8 1 1 1", "8 0 1", "8 9 1", "0 1 1", "8 -1 1", "8 1 99999999999999999999999"]
        {
            assert!(scan("{n} {row} {col}", text).is_err(), "{text}");
        }
        assert_eq!(scan("{n} {rows}", "5 6"), Err("{n} contradicts the rest".into()));
        assert!(scan("{n} {file}{rank}", "8 a9").is_err() && scan("{n} {n}", "5 6").is_err());
    }
}
