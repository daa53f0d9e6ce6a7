//! Sorting for a handful of items.

/// A stable sort by insertion. The standard one does the same to so few, but is compiled whole for each caller.
#[inline]
pub(crate) fn sort_few<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    for mut at in 1..items.len() {
        let own = key(&items[at]);
        while at > 0 && key(&items[at - 1]) > own {
            items.swap(at - 1, at);
            at -= 1;
        }
    }
}
