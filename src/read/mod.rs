//! Text to boards. Nothing here knows what makes a board valid, and no stage calls an earlier one.
//!
//! | Stage | Turns | Into |
//! |---|---|---|
//! | [`input`] | a stream or a workbook | passages of text: a line, or a part of a long one |
//! | [`tokens`] | a passage | tokens: the nom grammar |
//! | [`rows`] | tokens | rows, and what stands between them |
//! | [`blocks`] | rows | the rows that belong together, and which of those are boards |
//! | [`roles`] | a block | a role for each field, and so a board or an error |
//!
//! [`pipeline`] joins them. [`shortcuts`] skips them for text of a shape that they have read before.
//! All of it is a guess, of which [`auditing`] gives an account to the audit.

mod account;
mod auditing;
mod blocks;
mod board;
mod error;
mod evidence;
mod input;
mod options;
mod origins;
mod outbox;
#[cfg(all(feature = "cli", target_os = "linux"))]
mod pages;
mod pipeline;
mod place;
mod reader;
mod roles;
mod rows;
mod scan;
mod sheet;
mod shortcuts;
mod sighting;

mod thresholds;
mod tokens;
#[cfg(feature = "report")]
mod transcript;

#[cfg(test)]
mod tests;

pub use account::{Account, Field, Role};
pub use board::{Assumption, Board, Margin, Misprint, Shape, Style, Topic};
pub(crate) use error::Cause;
pub use error::{ReadError, ReadErrorKind};
pub use options::{Comma, Options, Overrides, Subject};
pub use origins::Origins;
pub use place::Place;
pub use reader::Reader;
#[cfg(feature = "report")]
pub(crate) use {place::Spot, reader::Listener, transcript::transcript};
