//! Is a block a board? Its form says so, and its values have no say.

use super::block::Block;
use crate::{
    number::NumberError,
    read::{
        board::Style,
        error::{Cause, ReadError},
        evidence,
        options::Options,
        rows::Class,
        thresholds::{LIST, SIDE, SLACK},
    },
};

pub enum Standing {
    Board,
    /// A board only if the input has no other. Beside one it is context, for which the audit must find an excuse.
    IfAlone,
    Context,
}

/// `above` is the width of the last board, if that was a grid.
pub fn standing(block: &Block, above: Option<usize>, options: &Options) -> Standing {
    use Standing::{Board, Context, IfAlone};
    let (model, rows, count) = (&*block.model, block.rows(), block.sheet.len());
    // A program's eight moves of the knight have minus signs, and so may a stuck walk.
    let are_eight = if model.style().is_some() { block.cells().len() == 8 } else { rows == 8 && count <= 24 };
    let may_be_offsets = are_eight && block.extent().least < 0;
    // A bracket takes a list out of its sentence, unless that goes on to announce something else.
    let is_apart = model.bracketed && (model.tail.is_empty() || !model.ends_in_an_aside());
    let is_a_sentence = model.lead.is_set_off && !model.lead.has_colon && !is_apart;
    let is_an_edge = above.is_some_and(|width| width.abs_diff(count) <= SLACK);
    match model.class {
        _ if options.strict || is_announced(block, options) => Board,
        _ if block.has_empty_fields() => match block.kinds_of_row().map(|form| form.numbers).max() {
            Some(0) if !model.drawn => {
                if options.puzzle {
                    IfAlone
                } else {
                    Context
                }
            }
            _ if rows >= SIDE || model.numbers >= LIST - 1 || (options.puzzle && count >= LIST - 1) => Board,
            _ => Context,
        },
        _ if block.is_of_cells(options) && !may_be_offsets => of_cells(block, options),
        Class::Cells(_) => IfAlone,
        Class::Wide | Class::Narrow if rows >= SIDE && model.width > 1 && (may_be_offsets || model.added) => {
            IfAlone
        }
        Class::Wide if rows >= SIDE => Board,
        Class::Wide if rows == 2 => {
            if count >= LIST && (block.sheet.width().is_none() || model.width >= LIST) {
                Board
            } else {
                IfAlone
            }
        }
        Class::Wide if count >= LIST && model.numbers > 0 => {
            let names_sums = model.lead.names_sums && model.lead.numbers == 0;
            if is_a_sentence || is_an_edge || names_sums || model.added { IfAlone } else { Board }
        }
        Class::Narrow if rows >= LIST || (rows >= SIDE && model.numbers == 2) => Board,
        Class::Narrow if (rows, count) == (2, 4) || count == LIST - 1 => IfAlone,
        // Read as a board, a damaged list gets an error at its fault.
        _ if is_a_damaged_list(block) => IfAlone,
        _ => Context,
    }
}

/// Whether a heading, the expected size or a bracket that is cut off says that a board stands here.
fn is_announced(block: &Block, options: &Options) -> bool {
    let model = &*block.model;
    let count = if model.style().is_some() { block.cells().len() } else { block.sheet.len() };
    let is_panel = block.approach.headings.columns.is_some() && model.is_bare() && block.rows() >= SIDE;
    let is_expected = options.size.is_some_and(|size| size.area() == count)
        && model.class != Class::Prose
        && (model.is_bare() || model.bracketed);
    let is_unclosed = block.ends_input || (block.is_listing() && model.class == Class::Wide);
    let is_cut_off = block.approach.is_opened && is_unclosed && model.is_bare() && model.numbers > 1;
    let is_elided = matches!(flaw_of_a_lone_field(block), Some(Cause::Elided(_)))
        && block.gap().closes
        && block.approach.depth > 0;
    is_panel || is_expected || is_cut_off || is_elided
}

fn flaw_of_a_lone_field(block: &Block) -> Option<&Cause> {
    block
        .extras
        .flaw
        .as_ref()
        .filter(|_| block.model.is_bare() && block.model.width == 1)
        .map(ReadError::cause)
}

fn is_a_damaged_list(block: &Block) -> bool {
    let [numbers, words, letters] = block.model.census;
    (numbers >= if block.model.style().is_some() { SIDE + 1 } else { LIST - 1 }
        && numbers > 2 * (words + letters)
        && !block.model.drawn)
        || matches!(flaw_of_a_lone_field(block), Some(Cause::Number { error: NumberError::TooLong, .. }))
}

/// Three cells are a board on their own, after a title, or with their steps. Among words it takes nine.
fn of_cells(block: &Block, options: &Options) -> Standing {
    let (cells, model) = (block.cells(), &*block.model);
    if model.style() == Some(Style::Chess) && evidence::are_names(cells) {
        return Standing::Context;
    }
    let is_counted = block.extras.steps.as_ref().is_some_and(|steps| steps.len() + 1 >= cells.len());
    let is_titled = model.lead.has_colon && model.width >= SIDE && model.style().is_some();
    let ends_in_words = model.tail.len > usize::from(block.rows() == 1) && !model.ends_in_an_aside();
    match cells.len() {
        ..SIDE if model.is_bare() && (options.puzzle || (block.rows() == 2 && model.style().is_none())) => {
            Standing::IfAlone
        }
        ..SIDE if is_a_damaged_list(block) => Standing::IfAlone,
        ..SIDE => Standing::Context,
        _ if (model.lead.is_empty() || is_titled || is_counted) && !ends_in_words => Standing::Board,
        // Each line is a sentence, as in a log of the starts that were tried.
        _ if model.width == 1 && !model.lead.is_empty() && ends_in_words => Standing::IfAlone,
        LIST.. => Standing::Board,
        _ if block.rows() == 1 => Standing::Context,
        _ => Standing::IfAlone,
    }
}
