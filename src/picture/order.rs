//! Sorting and grouping. All sorting here is of plain integers, since each kind of sort is slow to compile.

/// The numbers of the keys, from that of the least. Equal keys stay in their order.
pub fn order(keys: &[f32]) -> Vec<usize> {
    let rank = |key: f32| if key.is_sign_negative() { !key.to_bits() } else { key.to_bits() | 1 << 31 };
    let mut ranked: Vec<_> = (0..keys.len()).map(|at| u64::from(rank(keys[at])) << 32 | at as u64).collect();
    ranked.sort_unstable();
    ranked.iter().map(|&entry| entry as u32 as usize).collect()
}

#[inline(never)]
pub fn sorted<T: Copy>(items: &[T], key: fn(T) -> f32) -> Vec<T> {
    let keys: Vec<_> = items.iter().map(|&item| key(item)).collect();
    order(&keys).iter().map(|&at| items[at]).collect()
}

/// The value that `share` of the others lie below, or 0 if there are none.
pub fn quantile(values: &[f32], share: f32) -> f32 {
    let at = (values.len().saturating_sub(1) as f32 * share + 0.49) as usize;
    order(values).get(at).map_or(0.0, |&at| values[at])
}

pub fn median(values: &[f32]) -> f32 {
    quantile(values, 0.5)
}

/// Things numbered from 0, in sets that can be joined. A set is named by its first member.
pub struct Sets(Vec<u32>);

impl Sets {
    pub fn new(count: usize) -> Self {
        Self((0..count as u32).collect())
    }

    pub fn first(&mut self, mut member: usize) -> usize {
        while self.0[member] as usize != member {
            self.0[member] = self.0[self.0[member] as usize];
            member = self.0[member] as usize;
        }
        member
    }

    pub fn join(&mut self, one: usize, other: usize) {
        let (one, other) = (self.first(one), self.first(other));
        self.0[one.max(other)] = one.min(other) as u32;
    }

    /// The members of each set.
    pub fn groups(mut self) -> Vec<Vec<usize>> {
        let mut groups = vec![Vec::new(); self.0.len()];
        (0..groups.len()).for_each(|member| groups[self.first(member)].push(member));
        groups.retain(|group| !group.is_empty());
        groups
    }
}
