//! The words beside the rows of a block. They are context only if the rows share them, or if they are plainly
//! set off. Otherwise each is a bad cell.

use crate::read::{
    blocks::Block,
    error::{Cause, ReadError},
    options::Options,
    place::{Place, Spot},
    rows::{Class, Form},
    sheet::RowSpan,
    thresholds::{LIST, SIDE},
};

/// The error of the first row whose words have no role.
pub fn check(block: &Block, options: &Options) -> Result<(), ReadError> {
    let (model, is_list) = (&*block.model, block.is_of_cells(options));
    let cause: fn(String) -> Cause = if is_list { Cause::NotCell } else { Cause::not_a_number };
    if block.is_broken {
        return Err(ReadError::new(cause("…".into()), Some(Place::Line(*block.sheet.origins.lines().end()))));
    }
    let is_like = |form: &Form| form.is_bare() && form.width > 0 && form.class == model.class;
    if block.kinds_of_row().all(is_like) {
        return Ok(());
    }
    let rows = block.rows() - usize::from(block.has_sums_below);
    let forms = || block.forms().take(rows);
    let alike = forms().filter(|form| form.leads_like(model)).count();
    let bare = forms().filter(|form| form.lead.is_empty()).count();
    let all_named = rows > 1 && forms().all(|form| form.lead.has_colon);
    let all_remarked = rows > 1 && forms().all(|form| !form.tail.is_empty());
    for (index, (row, form)) in block.sheet.rows().zip(forms()).enumerate() {
        let is_shared = rows > 1 && form.leads_like(model) && alike > bare;
        let is_title = index == 0
            && ((rows == 1 && form.lead.numbers == 0 && form.width >= LIST)
                || form.lead.is_set_off
                || (form.lead.len == 1 && is_list));
        let lead_holds = form.lead.is_empty() || is_shared || all_named || is_title;
        // A list's sentence may go on, as in `… c1 a2 in 3 ms`. The audit sees any cell in it.
        let is_a_phrase = form.tail.is_set_off || (is_list && form.width >= LIST && form.tail.len >= SIDE);
        let is_remark = form.is_remarked || (is_a_phrase && index + 1 == rows);
        let tail_holds = form.tail.is_empty() || all_remarked || is_remark;
        let fits = if is_list {
            form.style() == model.style() || row.indices.len() == 2 && form.style().is_none()
        } else {
            form.width > 0
        };
        if lead_holds && tail_holds && fits && index > 0 {
            continue;
        }
        let [before, after] = neighbours(block, &row);
        // An `X` in every row is an unvisited cell rather than a label.
        let is_cross =
            |word: &Option<Spot>| word.as_ref().is_some_and(|word| word.as_str().eq_ignore_ascii_case("x"));
        let culprit = match () {
            () if !lead_holds
                || (index == 0 && form.class == Class::Wide && form.lead.len == 1 && is_cross(&before)) =>
            {
                before.or(after)
            }
            () if !tail_holds
                || (index == 0 && form.class == Class::Wide && form.tail.len == 1 && is_cross(&after)) =>
            {
                after
            }
            () if !fits && is_list => {
                block.sheet.origins.span(row.indices.clone()).and_then(|place| place.spot().cloned())
            }
            () if !fits => None,
            () => continue,
        };
        return Err(match culprit {
            Some(word) if word.as_str().ends_with("...") => ReadError::token(word, Cause::Elided),
            Some(word) => ReadError::token(word, cause),
            None if model.width == 0 => ReadError::new(Cause::NoNumbers, Some(Place::Line(row.line))),
            None => ReadError::new(
                Cause::Ragged { found: form.width, expected: model.width },
                Some(Place::Line(row.line)),
            ),
        });
    }
    Ok(())
}

fn neighbours(block: &Block, row: &RowSpan) -> [Option<Spot>; 2] {
    let beside = |index: Option<usize>, side: usize| {
        let spot = block.sheet.origins.spot(index.filter(|index| row.indices.contains(index))?)?;
        spot.neighbours()[side].take()
    };
    [beside(Some(row.indices.start), 0), beside(row.indices.end.checked_sub(1), 1)]
}
