//! Which answers are listed or counted, and what the work may use.

use std::{fmt, str::FromStr};

use crate::board::Sameness;

/// Which answers to list or count. The default is all of them, on the caller's thread.
#[derive(Clone, Copy, Debug)]
pub struct Scope {
    pub(crate) distinct: Option<Sameness>,
    pub(crate) shard: Shard,
    pub(super) threads: usize,
    pub(super) memory: usize,
}

impl Default for Scope {
    fn default() -> Self {
        Self { distinct: None, shard: Shard::WHOLE, threads: 1, memory: 768 << 20 }
    }
}

impl Scope {
    /// Only one of each set of answers that are the same.
    #[must_use]
    pub fn distinct(self, sameness: Sameness) -> Self {
        Self { distinct: Some(sameness), ..self }
    }

    /// Only one part of the answers.
    #[must_use]
    pub fn shard(self, shard: Shard) -> Self {
        Self { shard, ..self }
    }

    /// How many threads work, the caller's among them. It changes neither the answers nor their order.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: threads.max(1), ..self }
    }

    /// The most bytes that a count may keep instead of listing. The default is 768 MiB.
    #[must_use]
    pub fn memory(self, bytes: usize) -> Self {
        Self { memory: bytes, ..self }
    }
}

/// One of several parts of a search, which together give each answer once. It is parsed from, and displayed as,
/// `3/8`: the third of eight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    /// From 0.
    pub(super) index: u64,
    pub(super) parts: u64,
}

/// A text or two numbers that name no [`Shard`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a shard is written K/N, such as 3/8, with K from 1 to N")]
#[non_exhaustive]
pub struct ShardError;

impl Shard {
    /// The only part of one.
    pub(crate) const WHOLE: Self = Self { index: 0, parts: 1 };

    /// The part with this `number`, from 1, of so many `parts`.
    pub fn new(number: u64, parts: u64) -> Result<Self, ShardError> {
        (1..=parts).contains(&number).then(|| Self { index: number - 1, parts }).ok_or(ShardError)
    }
}

impl FromStr for Shard {
    type Err = ShardError;

    fn from_str(text: &str) -> Result<Self, ShardError> {
        let (number, parts) = text.split_once('/').ok_or(ShardError)?;
        let parse = |digits: &str| digits.trim().parse().map_err(|_| ShardError);
        Self::new(parse(number)?, parse(parts)?)
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.index + 1, self.parts)
    }
}
