//! The stages, joined: passages go in, and boards come out.

use std::{
    collections::VecDeque,
    mem::{replace, take},
    sync::Arc,
};

use super::{
    account::Role,
    auditing,
    blocks::{Marked, Marker, Unshown},
    board::Topic,
    error::{Cause, ReadError},
    input::Passage,
    options::Options,
    outbox::{Found, Outbox},
    place::{Place, Position, Worksheet},
    roles::Settler,
    rows::{Cutter, Event, Piece},
    shortcuts::{Checkpoint, Memo, Witness},
};

use crate::audit::{At, Audit};

pub struct Pipeline {
    pub options: Options,
    cutter: Cutter,
    marker: Marker,
    settler: Settler,
    pub audit: Audit,
    /// Whether the audit sees the rows of the growing block as they come.
    is_ahead: bool,
    /// Whether it has refused such a row. One error is enough.
    has_misread: bool,
    pub worksheets: Vec<Arc<Worksheet>>,
    pub outbox: Outbox,
    /// `None` leaves every passage to the grammar.
    pub memo: Option<Memo>,
    /// It is shown what the stages decide, while a board is being learnt.
    pub witness: Option<Witness>,
    events: Vec<Event>,
    found: VecDeque<Found>,
    group: u32,
    topic: Option<Topic>,
    pub has_text: bool,
    /// Spoils each board on its way to the audit.
    #[cfg(test)]
    pub sabotage: fn(Found) -> Option<Found>,
}

impl Pipeline {
    pub fn new(options: Options) -> Self {
        let (cutter, settler, mut outbox, witness, events, found): (_, _, Outbox, _, _, _) =
            Default::default();
        outbox.explains = options.overrides.explain;
        let (marker, memo) = (Marker::new(options), (!outbox.explains).then(Memo::default));
        Self {
            options,
            cutter,
            marker,
            settler,
            audit: Audit::new(options.reads_moves(), options.reads_signs()),
            is_ahead: false,
            has_misread: false,
            worksheets: Vec::new(),
            outbox,
            memo,
            witness,
            events,
            found,
            group: 0,
            topic: None,
            has_text: false,
            #[cfg(test)]
            sabotage: Some,
        }
    }

    /// If a board ended at the passage, it says where the stages stood then. An error ends the reading.
    #[inline]
    pub fn read(&mut self, passage: &Passage) -> Result<Option<Checkpoint>, ReadError> {
        let (nesting, was_holding) = (self.cutter.nesting, self.cutter.is_holding());
        let memo = self.memo.as_ref().filter(|_| !was_holding);
        let mut events = None;
        if let Some(known) = memo.and_then(|memo| memo.recall(nesting, passage)) {
            self.cutter.nesting = known.nesting_after;
            match if self.is_ahead { known.extend(passage, &mut self.marker) } else { Err(0) } {
                Ok(count) => {
                    self.audit.repeat(at(&passage.start).line, count);
                    return self.marker.pause().map(|()| None);
                }
                Err(skipped) => events = Some(known.tell(passage, &mut self.marker, skipped)),
            }
        }
        self.audit.read(at(&passage.start), &passage.text());
        let events = events.map_or_else(|| self.parse(passage), Ok)?;
        let limit = self.marker.pause();
        let (unshown, is_ahead) = self.marker.unshown();
        // A shape may be skipped only once the audit has seen a row of it go into this board.
        if !replace(&mut self.is_ahead, is_ahead) && is_ahead {
            self.memo.iter_mut().for_each(|memo| *memo = Memo::default());
        }
        let has_ended = !self.marker.marked.is_empty() && self.hand_on();
        self.show(unshown);
        limit?;
        let (is_done, held) = self.marker.held();
        let own = self.cutter.held().or((!is_done).then_some(&passage.start));
        self.audit.close(held.into_iter().chain(own).map(at).min().unwrap_or(At::END));
        if !has_ended
            || !self.audit.passed_by_form()
            || self.cutter.is_holding()
            || self.settler.is_holding()
            || !self.outbox.loose.is_empty()
        {
            return Ok(None);
        }
        Ok(self.marker.rest().and_then(|(rest, held)| match held {
            None => Some(Checkpoint::after(self.cutter.nesting, rest)),
            Some(row) if events == 1 && !was_holding => Checkpoint::before(nesting, rest, row),
            Some(_) => None,
        }))
    }

    /// Goes back to a checkpoint that the last passage gave.
    pub fn rewind(&mut self, to: &Checkpoint) {
        if to.has_read_on() {
            self.audit.unread();
        }
        self.marker.rewind();
        self.cutter.nesting = to.state.nesting;
    }

    /// Reads a passage by the grammar, and says how many events it had.
    fn parse(&mut self, passage: &Passage) -> Result<usize, ReadError> {
        let (text, nesting, was_holding) = (passage.text(), self.cutter.nesting, self.cutter.is_holding());
        if text.contains('\0') {
            return Err(ReadError::new(Cause::Binary, Some(Place::Line(passage.start.line))));
        }
        self.has_text |= !text.trim().is_empty();
        let piece = Piece { text: &text, start: &passage.start, ends_line: passage.ends_line };
        self.cutter.read(piece, &self.options, &mut |event| self.events.push(event))?;
        let is_fragile =
            self.cutter.was_fragile() || self.events.iter().any(|event| matches!(event, Event::Heading(_)));
        self.witness.iter_mut().for_each(|witness| witness.is_spoilt |= is_fragile);
        if let Some(memo) =
            self.memo.as_mut().filter(|_| !is_fragile && !was_holding && !self.cutter.is_holding())
        {
            memo.learn([nesting, self.cutter.nesting], passage, &self.events);
        }
        Ok(self.mark())
    }

    fn mark(&mut self) -> usize {
        let count = self.events.len();
        for event in self.events.drain(..) {
            match event {
                Event::Aside(spot) => self.outbox.loose.record(Role::Context, [spot]),
                event => self.marker.event(event),
            }
        }
        count
    }

    /// Takes what has been marked through the later stages, and says whether a board came of it.
    fn hand_on(&mut self) -> bool {
        let mut has_found = false;
        while let Some(marked) = self.marker.marked.pop_front() {
            let (Marked::Board(block) | Marked::Context(block)) = &marked;
            self.group = self.group.wrapping_add(u32::from(block.approach.ends_group));
            self.topic = block.kinds_of_row().find_map(|form| form.topic).or(self.topic);
            self.settler.follows_position |= block.approach.headings.is_position;
            let lines = auditing::lines(&block.sheet.origins);
            match marked {
                Marked::Board(mut block) => {
                    // What a heading says changes its numbers, or their order.
                    let headings = &block.approach.headings;
                    if headings.columns.is_some() || headings.scale.is_some() {
                        block.show_ahead();
                    }
                    self.show(block.unshown.as_mut().map(take).unwrap_or_default());
                    self.settler.settle(block, &self.options, &mut self.found);
                }
                Marked::Context(block) => {
                    self.witness.iter_mut().for_each(|witness| witness.context(&block));
                    self.outbox.context(block);
                }
            }
            if self.found.iter().any(Result::is_err) {
                self.audit.refused(lines);
            }
            has_found |= self.post();
        }
        has_found
    }

    fn show(&mut self, rows: Vec<Unshown>) {
        for row in rows {
            if let Err(error) = auditing::ahead(&mut self.audit, &row)
                && !replace(&mut self.has_misread, true)
            {
                self.outbox.push(Err(error));
            }
        }
    }

    /// No board goes out before the audit has found its numbers in the text.
    fn post(&mut self) -> bool {
        let has_found = !self.found.is_empty();
        while let Some(found) = self.found.pop_front() {
            #[cfg(test)]
            let Some(found) = (self.sabotage)(found) else { continue };
            let mut found = found.and_then(|board| auditing::board(&mut self.audit, board));
            found.iter_mut().for_each(|board| (board.group, board.topic) = (self.group, self.topic));
            self.witness.iter_mut().for_each(|witness| witness.found(&found));
            self.outbox.push(found);
        }
        has_found
    }

    /// Whether some text that has been read may yet be added to the account of the last board.
    pub fn may_add_to_account(&self) -> bool {
        self.outbox.explains || !self.outbox.loose.is_empty() || self.marker.holds_numbers()
    }

    /// At the end of a text or a sheet.
    pub fn end(&mut self) {
        if self.cutter.is_holding() {
            self.cutter.release(false, &self.options, &mut |event| self.events.push(event));
            self.mark();
        }
        self.cutter = Cutter::default();
        self.marker.end();
        self.is_ahead = false;
        self.hand_on();
        self.settler.release(&self.options, &mut self.found);
        self.post();
    }

    /// After the end of the last text, which may be `cut_off` in the middle of a line.
    pub fn finish(&mut self, cut_off: Option<u64>) {
        self.marker.call_up_reserve();
        self.hand_on();
        self.settler.release(&self.options, &mut self.found);
        self.post();
        if let Some(error) = auditing::unchecked(&mut self.audit, &self.worksheets, cut_off) {
            self.outbox.push_last(error);
        } else if !self.outbox.has_had_any {
            let is_empty = !self.has_text && self.options.overrides.lines.is_none();
            let cause =
                if is_empty { Cause::Empty } else { Cause::NoBoard { moves: self.options.reads_moves() } };
            self.outbox.push(Err(ReadError::new(cause, None)));
        }
    }
}

fn at(position: &Position) -> At {
    At { line: auditing::line_in(position.worksheet.as_ref(), position.line), column: position.column }
}
