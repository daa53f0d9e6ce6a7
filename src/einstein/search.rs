//! The `search` player: expectiminimax over the race evaluation, with pruning at the rolls of the die.

use std::time::{Duration, Instant};

use super::{Face, Move, Position, race};

/// When to stop looking further ahead.
#[derive(Clone, Copy, Debug)]
pub enum Limit {
    /// In plies, counting the move to be chosen.
    Depth(u8),
    Time(Duration),
}

/// The best move, and what it took to find it.
#[derive(Clone, Copy, Debug)]
pub struct Finding {
    pub step: Move,
    /// Of winning after the move, as far as the search could see.
    pub chance: f64,
    pub depth: u8,
    pub nodes: u64,
}

/// Searches one ply deeper at a time. There is no move if the game is over.
pub fn search(position: Position, die: Face, limit: Limit) -> Option<Finding> {
    if let Some(step) = position.winning_move(die) {
        return Some(Finding { step, chance: 1.0, depth: 1, nodes: 1 });
    }
    let (deepest, deadline) = match limit {
        Limit::Depth(depth) => (depth, None),
        Limit::Time(time) => (u8::MAX, Some(Instant::now() + time)),
    };
    let mut moves: Vec<_> = position.moves(die).collect();
    let (mut finding, mut nodes) = (None, 0);
    for depth in 1..=deepest {
        let mut search = Search::new(depth, deadline);
        let outcome = search.best(position, moves.iter().copied(), depth, f64::NEG_INFINITY, WIN);
        nodes += search.nodes;
        let Ok((value, Some(step))) = outcome else { break };
        finding = Some(Finding { step, chance: (value - LOSS) / (WIN - LOSS), depth, nodes });
        // The best move so far goes first, so that the others are cut off sooner.
        let place = moves.iter().position(|&other| other == step).expect("it is one of the moves");
        moves[..=place].rotate_right(1);
        if !search.estimated {
            break;
        }
    }
    finding.map(|finding| Finding { nodes, ..finding })
}

// Values are symmetric about 0, so that changing sides is a negation and rounds nothing.
const WIN: f64 = 1.0;
const LOSS: f64 = -1.0;

struct OutOfTime;

/// What is known of a position's value at one depth.
#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    depth: u8,
    lower: f64,
    upper: f64,
}

/// A search to one depth. A value at or below `alpha` is only an upper bound, and one at or above `beta` a
/// lower bound.
struct Search {
    table: Vec<Entry>,
    deadline: Option<Instant>,
    nodes: u64,
    /// Whether any line was still open at the horizon. If none was, looking further changes nothing.
    estimated: bool,
}

impl Search {
    fn new(depth: u8, deadline: Option<Instant>) -> Self {
        let table = vec![Entry::default(); 1 << (2 * depth.min(8) + 2)];
        Self { table, deadline, nodes: 0, estimated: false }
    }

    /// The best of these moves, and its value to the mover.
    fn best(
        &mut self,
        position: Position,
        moves: impl Iterator<Item = Move>,
        depth: u8,
        alpha: f64,
        beta: f64,
    ) -> Result<(f64, Option<Move>), OutOfTime> {
        let (mut best, mut chosen) = (f64::NEG_INFINITY, None);
        for step in moves {
            let value = -self.value(position.after(step), depth - 1, -beta, -alpha.max(best))?;
            if value > best {
                (best, chosen) = (value, Some(step));
            }
            if best >= beta.min(WIN) {
                break;
            }
        }
        Ok((best, chosen))
    }

    /// The value to the mover, before the roll.
    fn value(&mut self, position: Position, depth: u8, alpha: f64, beta: f64) -> Result<f64, OutOfTime> {
        self.nodes += 1;
        if position.winner().is_some() {
            return Ok(LOSS);
        }
        if depth == 0 {
            self.estimated = true;
            return Ok(LOSS + (WIN - LOSS) * f64::from(race::chance(position).min(1.0)));
        }
        // Nearer the horizon, reading the clock would cost more than the work that it stops.
        if depth >= 2 && self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            return Err(OutOfTime);
        }

        let key = position.key();
        let hash = (key ^ u64::from(depth) << 61).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let slot = (hash >> (64 - self.table.len().ilog2())) as usize;
        let mut entry = self.table[slot];
        if (entry.key, entry.depth) != (key, depth) {
            entry = Entry { key, depth, lower: LOSS, upper: WIN };
        }
        if entry.lower >= beta || entry.lower == entry.upper {
            return Ok(entry.lower);
        }
        if entry.upper <= alpha {
            return Ok(entry.upper);
        }

        let value = self.roll(position, depth, alpha, beta)?;
        if value > alpha {
            entry.lower = value;
        }
        if value < beta {
            entry.upper = value;
        }
        self.table[slot] = entry;
        Ok(value)
    }

    /// The mean over the die. This is Ballard's Star1 pruning, taken piece by piece instead of face by face,
    /// so that a piece is searched once however many faces move it.
    fn roll(&mut self, position: Position, depth: u8, alpha: f64, beta: f64) -> Result<f64, OutOfTime> {
        let army = position.army(position.mover());
        // For each face, the two pieces that it may move; the same one twice where there is no choice.
        let choices = Face::ALL.map(|die| {
            let mut pieces = army.movable(die).map(Face::index);
            let first = pieces.next().expect("an unfinished game has pieces");
            [first, pieces.next().unwrap_or(first)]
        });
        let mean =
            |values: &[f64; 6]| choices.iter().map(|&[a, b]| values[a].max(values[b])).sum::<f64>() / 6.0;

        // Pieces not yet searched are taken to lose, and to win.
        let (mut at_worst, mut at_best) = ([LOSS; 6], [WIN; 6]);
        let (mut lower, mut upper) = (LOSS, WIN);
        for (piece, _) in army.pieces() {
            // The mean moves by at least this share of the piece's value, which gives the piece its window.
            let share = choices.iter().filter(|&&choice| choice == [piece.index(); 2]).count() as f64 / 6.0;
            let (low, high) = (WIN - (upper - alpha) / share, LOSS + (beta - lower) / share);
            let (value, _) = self.best(position, position.steps(piece), depth, low, high)?;
            (at_worst[piece.index()], at_best[piece.index()]) = (value, value);
            (lower, upper) = (mean(&at_worst), mean(&at_best));
            // Rounding must not let a bound pass for an exact value.
            if value <= low || upper <= alpha {
                return Ok(upper.min(alpha));
            }
            if value >= high || lower >= beta {
                return Ok(lower.max(beta));
            }
        }
        Ok(lower)
    }
}

#[cfg(test)]
mod tests {
    use num_traits::ToPrimitive;

    use super::*;
    use crate::einstein::{
        samples::{endgames, random_positions, start},
        solve,
    };

    /// The chance after a move, by expectiminimax with no pruning and no table.
    fn plain(position: Position, step: Move, depth: u8) -> f64 {
        let next = position.after(step);
        let best = |die| next.moves(die).map(|reply| plain(next, reply, depth - 1)).fold(0.0, f64::max);
        1.0 - match depth {
            _ if next.winner().is_some() => 0.0,
            1 => race::chance(next).into(),
            _ => Face::ALL.map(best).iter().sum::<f64>() / 6.0,
        }
    }

    #[test]
    fn pruning_and_the_table_change_no_value() {
        for (at, position) in random_positions(8).into_iter().enumerate() {
            let (die, depth) = (Face::ALL[at % 6], if at % 41 == 40 { 5 } else { 1 + (at / 6 % 4) as u8 });
            let found = search(position, die, Limit::Depth(depth)).unwrap();
            let best = position.moves(die).map(|step| plain(position, step, depth)).fold(0.0, f64::max);
            assert!((found.chance - best).abs() < 1e-6, "{position:?}");
            assert!((plain(position, found.step, depth) - best).abs() < 1e-6, "{position:?}");
        }
    }

    #[test]
    fn a_search_to_the_end_agrees_with_the_solver() {
        let positions: Vec<_> = endgames(60).collect();
        assert!(positions.len() > 20);
        for position in positions {
            let chances = Face::ALL.map(|die| search(position, die, Limit::Depth(99)).unwrap().chance);
            let exact = solve(position, 1_000_000).unwrap().to_f64().unwrap();
            assert!((chances.iter().sum::<f64>() / 6.0 - exact).abs() < 1e-9, "{position:?}");
        }
    }

    #[test]
    fn there_is_a_move_even_with_no_time() {
        let found = search(start(), Face::ALL[0], Limit::Time(Duration::ZERO)).unwrap();
        assert!(start().moves(Face::ALL[0]).any(|step| step == found.step));
    }
}
