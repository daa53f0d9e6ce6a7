use num_bigint::BigUint;

use super::{
    Limit,
    circuit::{Circuit, Ends, colours_of_ends},
    layer::Layer,
    limit::Memory,
    meeting::Meeting,
    pairing::Finder,
    plan::Plan,
    rewiring::Tables,
    sweep::Sweep,
};
use crate::{
    board::{Cell, Graph, Leaper, Surface, share},
    number::Number,
    tour::Problem,
};

/// The piece and the board whose tours are counted, and what the count may use. The default is the knight on a
/// whole flat board, one thread and 1 GiB.
#[derive(Clone, Debug)]
pub struct Counter {
    leaper: Leaper,
    surface: Surface,
    holes: Vec<Cell>,
    memory: usize,
    threads: usize,
}

/// How far a count has got.
#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "only the command shows it"))]
pub(crate) struct Progress {
    /// Whether the halves are swept, and now meet.
    pub meeting: bool,
    /// Of `total` parts of the sweep, or of the meeting.
    pub done: usize,
    pub total: usize,
    /// The states of the frontier.
    pub states: usize,
    pub bytes: usize,
}

impl Default for Counter {
    fn default() -> Self {
        Self {
            leaper: Leaper::KNIGHT,
            surface: Surface::Flat,
            holes: Vec::new(),
            memory: 1 << 30,
            threads: 1,
        }
    }
}

impl Counter {
    /// The piece that makes the tours.
    #[must_use]
    pub fn leaper(self, leaper: Leaper) -> Self {
        Self { leaper, ..self }
    }

    /// Which edges of the board are joined.
    #[must_use]
    pub fn surface(self, surface: Surface) -> Self {
        Self { surface, ..self }
    }

    /// The cells that are no part of the board.
    #[must_use]
    pub fn holes(self, holes: impl IntoIterator<Item = Cell>) -> Self {
        let mut holes = Vec::from_iter(holes);
        holes.sort_unstable();
        holes.dedup();
        Self { holes, ..self }
    }

    /// The most bytes that the states of the frontier may take.
    #[must_use]
    pub fn memory(self, bytes: usize) -> Self {
        Self { memory: bytes, ..self }
    }

    /// How many threads count, the caller's among them.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: threads.max(1), ..self }
    }

    /// The number of numbered grids that answer a problem, so that each direction of a walk counts. But closed
    /// tours with no given start are counted as loops, each once.
    pub fn tours(&self, problem: Problem) -> Result<Number, Limit> {
        self.tours_showing(problem, |_| Ok(()))
    }

    /// The same, and tells `show` how far it has got. An error of that stops it.
    pub(crate) fn tours_showing<E: From<Limit>>(
        &self,
        problem: Problem,
        mut show: impl FnMut(Progress) -> Result<(), E>,
    ) -> Result<Number, E> {
        let (start, closed) = (problem.start(), problem.is_closed());
        let graph = Graph::new(&self.leaper, problem.size(), self.surface, None).without(&self.holes);
        let ends = if closed { Ends::Joined } else { Ends::At([start, None]) };
        let directions = 1 + u8::from(closed == start.is_some());
        Ok(match graph.length() {
            _ if start.is_some_and(|start| !graph.contains(start)) => Number::ZERO,
            // Too few cells for a loop of different edges. A walk of two is closed by its only move.
            length @ (0 | 1) => u8::from(length == 1 && !closed).into(),
            2 if closed => graph.cells().next().map_or(0, |cell| graph.neighbours(cell).count()).into(),
            _ => Number::from_integer((self.walks(&graph, ends, &mut show)? * directions).into()),
        })
    }

    /// The walks through a graph of several cells, whatever their direction.
    pub(crate) fn walks<E: From<Limit>>(
        &self,
        graph: &Graph,
        ends: Ends,
        show: &mut dyn FnMut(Progress) -> Result<(), E>,
    ) -> Result<BigUint, E> {
        if colours_of_ends(graph, ends).is_none() {
            return Ok(BigUint::ZERO);
        }
        let circuit = Circuit::new(graph, ends);
        let plan = Plan::new(&circuit);
        // A refusal must be quick, so a huge board that cannot be swept is not searched either.
        if (plan.is_ok() || circuit.cells() <= 1 << 16) && circuit.has_a_dead_end() {
            return Ok(BigUint::ZERO);
        }
        let (plan, turned) = (plan?, circuit.reversed());
        let (memory, tables, most_ends) = (Memory::new(self.memory), Tables::new(), circuit.span + 2);
        let mut sweep = Sweep::new(&memory, &tables, self.threads, most_ends);
        let total = plan.length() * (1 + usize::from(turned.is_some()));
        let mut half = |plan: &Plan, before: usize| {
            let mut layer = Layer::first(&memory)?;
            for cell in 0..plan.length() {
                let progress = |layer: &Layer| Progress {
                    meeting: false,
                    done: before + cell,
                    total,
                    states: layer.len(),
                    bytes: memory.used(),
                };
                for edge in plan.edges(cell) {
                    layer = sweep.decide(&layer, &edge)?;
                    show(progress(&layer))?;
                }
                if plan.slides_past(cell) {
                    layer.slide();
                    show(progress(&layer))?;
                }
            }
            Ok::<_, E>(layer)
        };
        let first = half(&plan, 0)?;
        let second = turned.map(|turned| half(&Plan::new(&turned)?, plan.length())).transpose()?;
        let mut with_centre = None;
        for edge in plan.central() {
            with_centre = Some(sweep.decide(with_centre.as_ref().unwrap_or(&first), &edge)?);
        }
        drop(sweep);

        let (near, far) = (with_centre.as_ref().unwrap_or(&first), second.as_ref().unwrap_or(&first));
        let meeting = Meeting::new(near, far, plan.window(), circuit.has_apex(), &tables);
        let mut finders: Vec<_> = (0..self.threads).map(|_| Finder::new(most_ends)).collect();
        let (total, states, bytes) = (near.portions().len(), near.len(), memory.used());
        let (mut loops, mut done) = (BigUint::ZERO, 0);
        for portions in near.portions().chunks(32 * self.threads) {
            show(Progress { meeting: true, done, total, states, bytes })?;
            let found =
                share(&mut finders, portions.iter(), || {}, |finder, portion| meeting.tours(portion, finder));
            loops += found.into_iter().sum::<BigUint>();
            done += portions.len();
        }
        Ok(loops)
    }
}
