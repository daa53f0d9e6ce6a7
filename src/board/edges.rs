//! The moves of a [`Graph`](super::Graph) between some of its cells, listed and numbered for a search.

/// The end of an edge, seen from its other end.
#[derive(Clone, Copy, Debug)]
struct Arc {
    to: u32,
    edge: u32,
}

pub(crate) struct Edges {
    ends: Vec<[u32; 2]>,
    /// The arcs of each vertex lie together, and begin at its entry in `starts`.
    arcs: Vec<Arc>,
    starts: Vec<u32>,
}

impl Edges {
    pub fn new(vertices: usize, ends: Vec<[u32; 2]>) -> Self {
        let mut starts = vec![0; vertices + 1];
        ends.as_flattened().iter().for_each(|&end| starts[end as usize] += 1);
        (1..=vertices).for_each(|vertex| starts[vertex] += starts[vertex - 1]);
        let mut arcs = vec![Arc { to: 0, edge: 0 }; 2 * ends.len()];
        for (edge, &[a, b]) in ends.iter().enumerate().rev() {
            for (from, to) in [(a, b), (b, a)] {
                starts[from as usize] -= 1;
                arcs[starts[from as usize] as usize] = Arc { to, edge: edge as u32 };
            }
        }
        Self { ends, arcs, starts }
    }

    /// The ends of every edge.
    pub fn all(&self) -> &[[u32; 2]] {
        &self.ends
    }

    pub fn vertices(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn count(&self) -> usize {
        self.ends.len()
    }

    #[inline]
    pub fn ends(&self, edge: usize) -> [usize; 2] {
        let [a, b] = self.ends[edge];
        [a as usize, b as usize]
    }

    /// The end of `edge` that is not `vertex`.
    #[inline]
    pub fn across(&self, edge: usize, vertex: usize) -> usize {
        let [a, b] = self.ends(edge);
        a ^ b ^ vertex
    }

    /// Each neighbour, with the edge that leads there.
    #[inline]
    pub fn arcs(&self, vertex: usize) -> impl ExactSizeIterator<Item = (usize, usize)> {
        let arcs = &self.arcs[self.starts[vertex] as usize..self.starts[vertex + 1] as usize];
        arcs.iter().map(|arc| (arc.to as usize, arc.edge as usize))
    }

    pub fn degree(&self, vertex: usize) -> usize {
        self.arcs(vertex).len()
    }

    pub fn edge_between(&self, a: usize, b: usize) -> Option<usize> {
        let (from, to) = if self.degree(a) <= self.degree(b) { (a, b) } else { (b, a) };
        self.arcs(from).find(|&(other, _)| other == to).map(|(_, edge)| edge)
    }

    /// How many edges lie between vertex 0 and each vertex that it can reach.
    pub fn distances(&self) -> Vec<Option<u32>> {
        let mut distances = vec![None; self.vertices()];
        let mut queue = std::collections::VecDeque::from([(0, 0)]);
        distances[0] = Some(0);
        while let Some((vertex, distance)) = queue.pop_front() {
            for (to, _) in self.arcs(vertex) {
                if distances[to].is_none() {
                    distances[to] = Some(distance + 1);
                    queue.push_back((to, distance + 1));
                }
            }
        }
        distances
    }
}
