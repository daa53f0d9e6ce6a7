//! From text to verdicts: what `magictour check`, `verify`, `magic` and `solve` do.
//!
//! [`Settings`] make a [`Check`], which gives a [`Verdict`] on each board. A program that knows its kind of board
//! can begin at [`TourCheck`], [`SquareCheck`] or [`BoxCheck`] instead.
//!
//! ```
//! use magictour::{tour::Fault, verify::TourCheck};
//!
//! let pasted = "My solver says:\n[[1, 4, 7, 10], [12, 9, 2, 5], [3, 6, 8, 11]]";
//! for verdict in TourCheck::default().read(pasted.as_bytes()) {
//!     let verdict = verdict?;
//!     let faults = verdict.tour().unwrap_err();
//!     assert!(matches!(faults.as_slice()[0], Fault::IllegalMove { step: 7, .. }));
//!     assert_eq!(verdict.explain().findings[0].message, "7 at r1c3 to 8 at r3c3 is 2 rows and 0 columns");
//! }
//! # Ok::<(), magictour::ReadError>(())
//! ```

mod boxes;
mod check;
mod collection;
mod explanation;
mod kind;
mod puzzle;
pub(crate) mod settings;
mod squares;
mod subject;
mod tours;
pub(crate) mod unwritten;
mod verdict;

pub use crate::read::{Comma, Field, Overrides, Role};
pub use boxes::{BoxCheck, BoxVerdict};
pub use check::Check;
pub use collection::{Collection, Completeness};
pub use explanation::{Explanation, Finding, FindingKind};
pub use kind::Kind;
pub use puzzle::{Answer, Puzzle, Solution};
pub use settings::Settings;
pub use squares::{Inside, SquareCheck, SquareVerdict};
pub(crate) use subject::Begun;
pub use tours::{Axes, First, Layout, Requirement, TourCheck, TourVerdict};
pub use verdict::Verdict;
#[cfg(feature = "report")]
pub(crate) use {
    check::{Accepted, Pass},
    explanation::BoardPlace,
};
