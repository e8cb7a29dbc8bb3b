//! Unpacking a table of cards that is built in. `build/cards.rs` packs it, and explains the layout.

use super::index::gunzip;

/// Each row's name, with what `read` makes of its other columns. Rows that share those are read once.
pub fn rows<T: Clone>(file: &[u8], read: impl Fn(&str) -> Option<T>) -> Option<Vec<(String, T)>> {
    let file = gunzip(file).ok()?;
    let mut parts = str::from_utf8(&file).ok()?.split('\0');
    let [shared, endings, places, columns] = [(); 4].map(|()| parts.next().unwrap_or_default());
    let readings: Vec<T> = columns.split('\n').map(read).collect::<Option<_>>()?;

    let mut rows = Vec::<(String, T)>::with_capacity(shared.len());
    for ((shared, ending), place) in numbers(shared).zip(endings.split('\n')).zip(numbers(places)) {
        let start = rows.last().map_or("", |(name, _)| name).get(..shared)?;
        rows.push(([start, ending].concat(), readings.get(place)?.clone()));
    }
    Some(rows)
}

fn numbers(letters: &str) -> impl Iterator<Item = usize> {
    letters.chars().map(|letter| letter as usize - 1)
}
