//! `magictour generate --broken`.

use crate::{
    cli::{
        destination::Destination,
        output::{Output, tell},
        status::{Outcome, Status, Trouble},
    },
    generate::broken::Flawed,
};

/// Writes so many boards, and names the flaw of each on standard error.
pub fn write(
    boards: impl Iterator<Item = Flawed>,
    count: Option<u64>,
    destination: &Destination,
    out: &mut Output,
) -> Outcome {
    destination.holds(count.unwrap_or(1))?;
    destination.write(out, |writer| {
        let mut made = 0;
        for (number, (board, flaw)) in (1..=count.unwrap_or(1)).zip(boards) {
            writer.grid(&board)?;
            writer.flush()?;
            tell(format_args!("board {number}: {flaw}"));
            made = number;
        }
        Trouble::refuse_any([(made < count.unwrap_or(1), "found no such board that has just one flaw")])?;
        Ok(Status::Holds)
    })
}
