//! Reading how a card is played, one line of its text at a time.

mod costs;
mod reductions;
mod roles;
#[cfg(test)]
mod tests;

use super::{OracleText, words::has_any};
use crate::{
    magic::cards::{
        cost::{Cost, Symbol},
        mechanic::Mechanic,
    },
    sorting::distinct,
};

impl OracleText {
    /// The mechanics of a face with this printed cost, each once.
    pub(crate) fn mechanics(&self, cost: Option<&Cost>) -> Vec<Mechanic> {
        let mut found = Vec::new();
        for line in self.text.lines().map(str::trim) {
            found.extend(costs::read(line));
            found.extend(reductions::read(line, cost));
            found.extend(roles::read(line, cost));
        }
        found.extend(self.cheapest_mode().map(Mechanic::AddedCost));
        found.extend(cost.and_then(|cost| self.likely_x(cost)).map(Mechanic::LikelyX));
        distinct(found)
    }

    fn cheapest_mode(&self) -> Option<Cost> {
        self.keyword("spree").or(self.keyword("tiered"))?;
        let modes = self.text.lines().filter(|line| line.starts_with(['+', '•']));
        let cheapest = modes.filter_map(first_cost).min_by_key(|it| (it.mana_value(0), it.types()));
        cheapest.filter(|cost| cost.mana_value(0) > 0)
    }

    /// `None` where more is simply better. A cost with two X needs no text: its X is 1.
    fn likely_x(&self, cost: &Cost) -> Option<u8> {
        let says = |phrases: &[&str]| has_any(&self.text, phrases);
        let sees_x_cards = says(&["top x cards", "mill x cards", "draw x cards"]);
        if cost.count(Symbol::X) != 1 || sees_x_cards && says(&["mana value x"]) {
            None
        } else if says(&["mana value x"]) && says(&["search your library", "each creature"]) {
            Some(2)
        } else if says(&["mana value x", "converge", "sunburst", " x target"]) {
            Some(1)
        } else {
            says(&["enters with", "pays {x}", "mana value less than"]).then_some(2)
        }
    }
}

/// The first run of mana symbols in the text.
fn first_cost(text: &str) -> Option<Cost> {
    let symbols = &text[text.find('{')?..];
    Cost::parse_lenient(symbols.split([' ', ',', '.', ':']).next()?).ok()
}
