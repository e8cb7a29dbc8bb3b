use super::{puzzle::Puzzle, sweep::PayChances};
pub fn estimate(_p: &Puzzle, most: u32) -> PayChances { PayChances { by_lands: vec![[0.0;2]; most as usize + 1], exact: false } }
