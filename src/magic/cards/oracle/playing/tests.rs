use itertools::Itertools;

use crate::magic::cards::{Cost, mechanic::Mechanic, oracle::OracleText};

/// Invented cards, so that nothing can go by a name: a cost, the text, and its mechanics.
const CARDS: &[(&str, &str, &str)] = &[
    ("{4}{G}", "Trample\nWarp {1}{G} (Reminder, with {9}.)", "warp {1}{G}"),
    ("{2}{B}", "Warp—{B}, Pay 2 life.", "warp {B}"),
    ("{5}{R}", "Impending 4—{1}{R}{R}", "impending {1}{R}{R}"),
    ("{8}", "Prototype {2}{U} — 2/2\nFlying", "prototype {2}{U}"),
    ("{3}{W}", "Flash, ninjutsu {1}{W}", "ninjutsu {1}{W}"),
    ("{5}{U}", "Megamorph {4}{U}", "morph {3}"),
    ("{3}{R}", "Bestow—{R}, Collect evidence 4.", "its condition {R}"),
    ("{4}{R}", "Evoke—Exile a red card from your hand.", "pitch 1 red"),
    (
        "{6}{W}",
        "You may exile two white cards from your hand rather than pay this spell's mana cost.",
        "pitch 2 white",
    ),
    (
        "{5}{G}",
        "You may sacrifice three Forests rather than pay this spell's mana cost.",
        "lands 3 Forest",
    ),
    (
        "{2}{W}",
        "If you control a Plains, you may pay 3 life rather than pay this spell's mana cost.",
        "lands 1 Plains",
    ),
    (
        "{4}{G}",
        "If an opponent drew a card this turn, you may pay {G} rather than pay this spell's mana cost.",
        "trap {G}",
    ),
    ("{6}{G}", "Basic landcycling {1}{G}\nWizardcycling {3}", "landcycling {1}{G}; cycling {3}"),
    ("{5}{B}", "Cycling—Pay 3 life.", "cycling {0}"),
    ("{5}{R}", "Channel — {R}, Discard this card: Scry 1.", "channel {R}"),
    ("{2}{U}", "Exile this card from your hand: Add {U}.", "exile for mana {0}"),
    ("{7}{B}", "Flying, delve", "less 1 delve"),
    ("{6}", "Affinity for Islands", "less 1 Island"),
    (
        "{9}",
        "Domain — This spell costs {2} less to cast for each basic land type among lands you control.",
        "domain 2",
    ),
    (
        "{6}{R}",
        "Test Card costs {1} less to cast for each instant and sorcery card in your graveyard.",
        "less 1 graveyard-spells",
    ),
    ("{4}{B}", "This spell costs {3} less to cast if it targets a token.", "its condition {1}{B}"),
    ("{1}{R}", "Instant spells you cast cost {1} less to cast.", ""),
    ("{R}", "Spree\n+ {3} — Scry 3.\n+ {R}{R} — Scry 2.\n+ {2} — Scry 1.", "adds {2}"),
    ("{G}", "Tiered\n• Small — {0} — Scry 1.\n• Large — {2} — Scry 3.", ""),
    ("{X}{B}", "Destroy target artifact with mana value X or less.", "x 1"),
    ("{X}{R}", "Test Card deals X damage to any target.", ""),
    (
        "{X}{G}",
        "Look at the top X cards of your library. You may cast a spell with mana value X or less from among them.",
        "",
    ),
    ("{X}{U}", "Mill X cards. You may cast a spell with mana value X or less from among them.", ""),
    (
        "{2}{W}",
        "Return target Vehicle card from your graveyard to the battlefield.",
        "brings Vehicle",
    ),
    (
        "{2}{R}",
        "Reveal the top card of your library. If it's a permanent card, put it onto the battlefield.",
        "",
    ),
    ("{B}", "Return target Zombie creature card from your graveyard to the battlefield.", ""),
    (
        "{B}",
        "Return target creature card with mana value 2 or less from your graveyard to the battlefield.",
        "",
    ),
    ("{U}", "Draw a card, then discard a card.", "discards"),
    ("{B}", "Target opponent discards a card.\nWhenever you discard a card, scry 1.", ""),
    (
        "{1}{G}",
        "Whenever you gain life, return this card from your graveyard to the battlefield.",
        "returns-itself",
    ),
    ("{1}{G}", "{3}{G}: Return this card from your graveyard to the battlefield.", ""),
];

#[test]
fn each_kind_of_play_is_read_from_the_text_and_survives_being_stored() {
    for (cost, text, expected) in CARDS {
        let cost: Cost = cost.parse().unwrap();
        let read = OracleText::split("Test Card", text).mechanics(Some(&cost));
        assert_eq!(read.iter().join("; "), *expected, "{text}");
        assert!(read.iter().all(|it| it.to_string().parse().as_ref() == Ok(it)), "{text}");
    }
}

#[test]
fn a_bad_clause_is_named() {
    for clause in ["", "warp", "warp 2", "flight {1}", "pitch 0 blue", "lands 2 Cave", "less 1 fun"]
    {
        let error = clause.parse::<Mechanic>().unwrap_err().to_string();
        assert_eq!(error, format!("“{clause}” does not describe a way to play a card"));
    }
}
