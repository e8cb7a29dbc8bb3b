//! The figures in Jeff Holt's article "A New Statistic For Magic: The Gathering".

pub(crate) struct HoltDeck {
    pub name: &'static str,
    /// How many cards the deck has in each group, in the order of [`super::HoltCategory::ALL`].
    pub cards: [u32; 4],
    pub cer: f64,
}

pub(crate) const DECKS: [HoltDeck; 20] = [
    HoltDeck { name: "Jund", cards: [25, 6, 17, 12], cer: 2.2839 },
    HoltDeck { name: "Reanimator", cards: [23, 22, 9, 6], cer: 1.37678 },
    HoltDeck { name: "Junk Crats", cards: [25, 13, 11, 11], cer: 1.13647 },
    HoltDeck { name: "Bant Hex", cards: [22, 11, 13, 14], cer: 1.03669 },
    HoltDeck { name: "UWR Mid", cards: [25, 15, 13, 7], cer: 2.29767 },
    HoltDeck { name: "Naya", cards: [24, 12, 3, 21], cer: 1.48565 },
    HoltDeck { name: "R/G Aggro", cards: [23, 16, 10, 12], cer: 1.69614 },
    HoltDeck { name: "UWR Flash", cards: [26, 10, 10, 14], cer: 3.02176 },
    HoltDeck { name: "Esper Control", cards: [27, 5, 16, 12], cer: 3.08138 },
    HoltDeck { name: "B/G Midrange", cards: [24, 14, 18, 4], cer: 2.19277 },
    HoltDeck { name: "Jund Aggro", cards: [23, 12, 3, 26], cer: 1.25698 },
    HoltDeck { name: "Prime Bant", cards: [24, 14, 9, 13], cer: 1.87719 },
    HoltDeck { name: "Naya Blitz", cards: [21, 32, 0, 7], cer: 0.6847 },
    HoltDeck { name: "B/G Zombies", cards: [22, 12, 10, 16], cer: 0.93898 },
    HoltDeck { name: "Act 2", cards: [24, 8, 11, 17], cer: 1.64747 },
    HoltDeck { name: "UWR Geist", cards: [24, 9, 10, 17], cer: 4.16444 },
    HoltDeck { name: "Bant Flash", cards: [25, 6, 11, 18], cer: 2.13506 },
    HoltDeck { name: "Naya Humans", cards: [20, 32, 2, 6], cer: 1.75087 },
    HoltDeck { name: "4-C Rites", cards: [23, 8, 19, 10], cer: 1.25076 },
    HoltDeck { name: "BWR Mid", cards: [25, 3, 9, 23], cer: 2.7077 },
];

/// For each group, its intercept and then each variable with its coefficient.
#[rustfmt::skip]
pub(crate) const MODELS: [(f64, &[(&str, f64)]); 4] = [
    (-0.72739, &[
        ("U/W", -0.0299), ("W/G", 0.186317), ("G/B", 0.143789), ("B/R", 0.309508),
        ("R/U", 0.293637), ("R/W", 0.22147), ("W/B", -0.05554), ("B/U", 0.565639),
        ("U/G", 0.13486), ("G/R", -0.06993), ("W", -0.96358), ("U", 0.365084),
        ("B", 0.090531), ("G", -0.02711), ("R", 0.201999), ("Land", -0.02208),
    ]),
    (2.837139, &[
        ("1-W", -0.06215), ("1-B", -0.26636), ("1-G", -0.17733), ("1-R", -0.08536),
        ("2-W", -0.28486), ("2-U", -0.18203), ("2-B", -0.18532), ("2-G", -0.11453),
        ("2-R", -0.04863), ("3-W", 0.036418), ("3-B", 0.058173), ("3-R", 0.82755),
        ("4-W", 0.349107), ("4-B", 0.04141), ("4-R", 0.0), ("5-G", -0.28138),
    ]),
    (1.419468, &[
        ("1-W", 0.0), ("1-U", -0.20993), ("1-B", 0.446506), ("1-G", 0.191473),
        ("1-R", 0.445932), ("2-W", -2.65702), ("2-U", -0.33504), ("2-B", -0.37775),
        ("2-G", -0.08625), ("2-R", -0.10049), ("2-C", 0.0), ("3-W", -0.45677),
        ("3-U", 0.575053), ("3-B", 0.269095), ("3-C", -0.34872), ("4-U", 0.493799),
    ]),
    (1.937248, &[
        ("MC-1", -0.05796), ("MC-2", -0.12051), ("MC-3", 0.00901), ("MC-4", 0.040001),
        ("MC-5", 0.069495), ("MC-6", 0.335003),
    ]),
];
