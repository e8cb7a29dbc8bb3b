//! Sets of hands, as a reduced decision diagram.
//!
//! A node asks whether the hand has another copy of one class of land. Equal sets of hands are the
//! same node, however they were reached, so each set is counted once.
//!
//! What is known of two nodes is listed under the newer one. Those lists are short and were written
//! recently, so they are quicker to search than a hash table.

use super::{
    budget::{Budget, OverBudget},
    id::Id,
};

const WORK_PER_UNION: u64 = 60;
/// For each entry of a list that is passed over.
const WORK_PER_ENTRY: u64 = 4;
/// A query that needs more is given up. With their nodes they take 30 to 40 MB.
const MAX_UNIONS: usize = 2_000_000;

pub(crate) type Node = Id<Choice>;

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Choice {
    /// The class's place in its stack, from 1 at the bottom.
    pub level: u32,
    /// For a hand with no more copies. It is on a lower level.
    pub without: Node,
    /// For a hand with another. It is on a lower level once further copies change nothing.
    pub with: Node,
}

struct Entry {
    choice: Choice,
    /// Starts the list of the nodes whose newer branch is this one.
    first_parent: Node,
    next_parent: Node,
    /// Starts the list of its unions with older nodes.
    first_union: Id<Union>,
}

struct Union {
    older: Node,
    is: Node,
    next: Id<Union>,
}

pub(crate) struct Diagram {
    /// In both of these, index 0 ends a list.
    nodes: Vec<Entry>,
    unions: Vec<Union>,
}

impl Node {
    pub(crate) const NO_HAND: Self = Self::at(0);
    pub(crate) const EVERY_HAND: Self = Self::at(1);
}

impl Entry {
    #[inline(always)]
    fn new(choice: Choice, next_parent: Node) -> Self {
        Self { choice, first_parent: Id::at(0), next_parent, first_union: Id::at(0) }
    }
}

impl Default for Diagram {
    fn default() -> Self {
        let leaf = |node| Entry::new(Choice { level: 0, without: node, with: node }, Id::at(0));
        let end = Union { older: Node::NO_HAND, is: Node::NO_HAND, next: Id::at(0) };
        Self { nodes: vec![leaf(Node::NO_HAND), leaf(Node::EVERY_HAND)], unions: vec![end] }
    }
}

impl Diagram {
    pub(crate) fn bytes(&self) -> usize {
        self.nodes.len() * size_of::<Entry>() + self.unions.len() * size_of::<Union>()
    }

    /// What a node asks on a level at or above its own.
    #[inline(always)]
    pub(crate) fn choice(&self, node: Node, level: u32) -> Choice {
        let choice = self.entry(node).choice;
        if choice.level == level { choice } else { Choice { level, without: node, with: node } }
    }

    #[inline(always)]
    pub(crate) fn node(&mut self, choice: Choice, budget: &mut Budget) -> Result<Node, OverBudget> {
        let (older, newer) = by_age(choice.without, choice.with);
        if older == newer {
            return Ok(older);
        }
        let first = self.entry(newer).first_parent;
        let mut parent = first;
        while parent.index() != 0 {
            let Entry { choice: known, next_parent, .. } = *self.entry(parent);
            if known.without == choice.without
                && known.with == choice.with
                && known.level == choice.level
            {
                return Ok(parent);
            }
            budget.spend(WORK_PER_ENTRY)?;
            parent = next_parent;
        }
        let node = Id::at(self.nodes.len());
        self.nodes.as_mut_slice()[newer.index()].first_parent = node;
        self.nodes.push(Entry::new(choice, first));
        Ok(node)
    }

    /// The hands that are in either set.
    #[inline(always)]
    pub(crate) fn union(
        &mut self,
        one: Node,
        other: Node,
        budget: &mut Budget,
    ) -> Result<Node, OverBudget> {
        let (older, newer) = by_age(one, other);
        if older == Node::NO_HAND || older == newer {
            return Ok(newer);
        } else if older == Node::EVERY_HAND {
            return Ok(older);
        }
        let mut next = self.entry(newer).first_union;
        while next.index() != 0 {
            let known = &self.unions.as_slice()[next.index()];
            if known.older == older {
                return Ok(known.is);
            }
            budget.spend(WORK_PER_ENTRY)?;
            next = known.next;
        }
        self.unite(older, newer, budget)
    }

    fn unite(&mut self, older: Node, newer: Node, budget: &mut Budget) -> Result<Node, OverBudget> {
        budget.spend(WORK_PER_UNION)?;
        if self.unions.len() > MAX_UNIONS {
            return Err(OverBudget);
        }
        let (one, other) = (self.entry(older).choice.level, self.entry(newer).choice.level);
        let level = if one < other { other } else { one };
        let (one, other) = (self.choice(older, level), self.choice(newer, level));
        let without = self.union(one.without, other.without, budget)?;
        let with = self.union(one.with, other.with, budget)?;
        let is = if without == one.without && with == one.with {
            older
        } else if without == other.without && with == other.with {
            newer
        } else {
            self.node(Choice { level, without, with }, budget)?
        };
        let first = &mut self.nodes.as_mut_slice()[newer.index()].first_union;
        let union = Union { older, is, next: *first };
        *first = Id::at(self.unions.len());
        self.unions.push(union);
        Ok(is)
    }

    #[inline(always)]
    fn entry(&self, node: Node) -> &Entry {
        &self.nodes.as_slice()[node.index()]
    }
}

#[inline(always)]
fn by_age(one: Node, other: Node) -> (Node, Node) {
    if one.index() < other.index() { (one, other) } else { (other, one) }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use proptest::{collection::vec, prelude::*};

    use super::*;

    /// The copies of each of three classes, from the bottom up.
    type Hand = [u32; 3];

    /// The hands with at least these copies of each class.
    fn at_least(least: Hand, diagram: &mut Diagram) -> Node {
        let mut hands = Node::EVERY_HAND;
        for (level, copies) in (1..).zip(least) {
            for _ in 0..copies {
                let choice = Choice { level, without: Node::NO_HAND, with: hands };
                hands = diagram.node(choice, &mut Budget(u64::MAX)).unwrap();
            }
        }
        hands
    }

    fn has(mut hands: Node, hand: Hand, diagram: &Diagram) -> bool {
        for level in (1..=3).rev() {
            for _ in 0..hand[level as usize - 1] {
                hands = diagram.choice(hands, level).with;
            }
            hands = diagram.choice(hands, level).without;
        }
        hands == Node::EVERY_HAND
    }

    proptest! {
        #![proptest_config(crate::seeded::seeded(300))]

        #[test]
        fn a_union_has_the_hands_of_its_parts_and_equal_sets_are_one_node(
            sets in vec(vec([0..3_u32, 0..3_u32, 0..3_u32], 0..5), 8),
        ) {
            let (mut diagram, mut known) = (Diagram::default(), Vec::new());
            let every_hand = itertools::iproduct!(0..4, 0..4, 0..4).map(Hand::from).collect_vec();
            for parts in sets {
                let union = parts.iter().fold(Node::NO_HAND, |union, &least| {
                    let part = at_least(least, &mut diagram);
                    diagram.union(union, part, &mut Budget(u64::MAX)).unwrap()
                });
                let is_in = |hand: &Hand| parts.iter().any(|least| (0..3).all(|it| hand[it] >= least[it]));
                let members = every_hand.iter().map(is_in).collect_vec();
                prop_assert_eq!(every_hand.iter().map(|&it| has(union, it, &diagram)).collect_vec(), &*members);
                for (other, others_members) in &known {
                    prop_assert_eq!(*other == union, *others_members == members);
                }
                known.push((union, members));
            }
        }
    }
}
