use super::*;
use crate::magic::cards::{
    ManaType::{Black, Green},
    land_type::LandFilter,
    traits::SpellKind,
};

fn ability(line: &str) -> Ability {
    OracleText::split("Test Card", line).abilities.remove(0)
}

fn actions(line: &str) -> Vec<Action> {
    ability(line).actions().cloned().collect()
}

#[test]
fn an_activated_ability_has_its_cost_its_mana_and_its_limits() {
    let line = "{1}, {T}, Pay 2 life, Sacrifice Test Card: Add {B}{G}. Spend this mana only to cast a creature spell. \
                Activate only if this land entered this turn or if you control a basic land.";
    let mana = CostPart::Mana("{1}".parse().unwrap());
    assert_eq!(
        ability(line).cost,
        [mana, CostPart::Tap, CostPart::PayLife, CostPart::Sacrifice(Object::Itself)]
    );
    let [Action::AddMana(added), spending, limit] = &actions(line)[..] else {
        panic!("{:?}", actions(line))
    };
    assert_eq!(
        (&added.quantity, added.fixed_count()),
        (&Quantity::Symbols(vec![Black, Green]), Some(2))
    );
    assert_eq!(*spending, Action::SpendOnly(Spending::Spells(SpellKind::Creature)));
    let basic = Condition::LandsAtLeast { count: 1, other: false, filter: Some(LandFilter::Basic) };
    assert_eq!(*limit, Action::ActivateOnly(vec![Condition::EnteredThisTurn, basic]));
}

#[test]
fn each_sentence_of_a_trigger_keeps_its_own_condition() {
    let ability = ability(
        "When Test Card enters the battlefield, you may sacrifice a land. If you do, search your library \
         for up to two basic Forest cards. Put them onto the battlefield tapped, then shuffle.",
    );
    let [sacrifice, search, ..] = &ability.effects[..] else { panic!("{ability:?}") };
    assert_eq!(ability.trigger, Some(Trigger::Enters));
    assert_eq!(
        (&sacrifice.action, sacrifice.is_optional, sacrifice.only_if),
        (&Action::Sacrifice(Object::Land), true, None)
    );
    let wanted = Wanted::Land { basic_only: true, types: LandType::Forest.into() };
    let expected = LibrarySearch {
        is_yours_alone: true,
        wanted,
        count: Some(2),
        to_battlefield: true,
        to_hand: false,
        tapped: true,
    };
    assert_eq!(
        (&search.action, search.only_if),
        (&Action::Search(expected), Some(Condition::YouDo))
    );
}

#[test]
fn a_quoted_ability_belongs_to_what_it_is_granted_to() {
    let line = "Enchanted land has \"{T}: Add {G}. Draw a card.\" Sacrifice it.";
    let granted = Box::new(ability("{T}: Add {G}. Draw a card."));
    assert!(!ability(line).is_activated());
    assert_eq!(
        actions(line),
        [
            Action::Grant { to: Object::EnchantedLand, ability: granted },
            Action::Sacrifice(Object::Itself)
        ]
    );
}

#[test]
fn labels_keywords_and_levels_are_told_from_effects() {
    assert_eq!(ability("II, III — Scry 1.").label, Some(Label::Chapters { first: 2, last: 3 }));
    assert_eq!(ability("• Draw a card.").label, Some(Label::Mode));
    assert_eq!(ability("Channel — Discard this card: Draw a card.").cost, [CostPart::LeaveHand]);

    let text = "Flying, basic landcycling {1}{G} (Add {G}.)\nEcho—Discard a card.\nLevel up {2}\n{T}: Add {G}.";
    let text = OracleText::split("Test Card", text);
    let cost =
        |name| text.keyword(name).map(|keyword| keyword.cost.as_ref().map(ToString::to_string));
    assert_eq!(
        ["flying", "basic landcycling", "echo", "haste"].map(cost),
        [Some(None), Some(Some("{1}{G}".to_owned())), Some(None), None]
    );
    assert_eq!((text.starting_abilities().count(), text.actions().count()), (2, 1));
}

proptest::proptest! {
    #![proptest_config(crate::seeded::seeded(2000))]

    #[test]
    fn any_text_gives_an_ability_for_each_line(
        text in "((add|search your library for|if|unless|then|when ~ enters|has|you control|é|•|—|\\{g\\}|[.,:\"\n]) ?){0,20}",
    ) {
        let lines = text.lines().filter(|line| !line.trim().is_empty()).count();
        assert_eq!(OracleText::split("Test Card", &text).abilities.len(), lines);
    }
}

#[test]
fn life_counts_only_where_it_is_paid_for_the_land_or_its_mana() {
    let costs_life = |text| OracleText::split("Test Card", text).costs_life();
    assert!(costs_life("As this land enters, you may pay 2 life. If you don't, it enters tapped."));
    assert!(costs_life("{T}: Add {R} or {G}. This land deals 1 damage to you."));
    assert!(costs_life(
        "{T}, Pay 1 life, Sacrifice this land: Search your library for a Forest card."
    ));
    assert!(!costs_life("{T}: Add {C}.\n{3}, {T}, Pay 2 life: Draw a card."));
}

#[test]
fn a_card_asks_for_the_land_types_that_it_counts_or_uses() {
    let asks = |text| OracleText::split("Test Card", text).asks_for(LandType::Forest);
    assert!(
        asks("{T}: Untap target Forest.") && asks("It gets +1/+1 for each Forest you control.")
    );
    assert!(
        !asks("This land enters tapped unless you control a Forest.")
            && !asks("Destroy all Forests.")
    );
}
