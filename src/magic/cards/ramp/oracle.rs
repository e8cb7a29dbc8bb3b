//! Reading ramp from a spell's type line and Oracle text.
//!
//! Only what a player can do alone and at will is modelled. Any other talk of mana or of finding
//! lands gives [`Effect::Ignored`], so that the player sees what was left out.

use enumset::EnumSet;

use super::{Effect, Finding, Output, Quirk, Ramp, Supply};
use crate::magic::cards::{
    COLOURS, Cost, Mana, ManaType,
    land::{Entry, LandType, Search},
    text::{any_of, finds_a_land, mana_named, normalise, purpose, searched_for, types_named},
};

const HINTS: [&str; 10] = [
    " mana in any",
    "untap target land",
    "untap two target lands",
    "add {",
    "adds an additional",
    " mana of ",
    "treasure token",
    "play an additional land",
    "land card from your hand onto the battlefield",
    "landcycling",
];
const NUMBERS: [&str; 5] = ["one", "two", "three", "four", "five"];

/// `None` for a card that has nothing to do with mana.
pub fn read(name: &str, type_line: &str, cost: Option<&Cost>, text: &str) -> Option<Ramp> {
    let text = normalise(text, name);
    let card = Reader { type_line, text: &text, has_x: cost.is_some_and(Cost::has_x) };
    // What follows these has to be unlocked first.
    let is_unlocked =
        |line: &&str| !any_of(line, &["level up", ": level 2"]) && line.trim() != "station";
    let readings = text.lines().take_while(is_unlocked).filter_map(|line| card.line(line.trim()));
    let ramp = readings.reduce(Ramp::or).filter(|_| cost.is_some());
    let is_hinted = any_of(&text, &HINTS) || text.lines().any(finds_a_land);
    ramp.or(is_hinted.then(Ramp::default))
}

struct Reader<'a> {
    type_line: &'a str,
    text: &'a str,
    has_x: bool,
}

impl Reader<'_> {
    fn line(&self, line: &str) -> Option<Ramp> {
        if let Some(ramp) = line.split(", ").find_map(cycling) {
            return Some(ramp);
        }
        let mut ramp = match line.split_once(" — ") {
            Some(("ii", effect)) => finds(effect).map(|ramp| ramp.with(Quirk::Slow)),
            Some(("i", effect)) => finds(effect),
            Some(("channel" | "parley" | "metalcraft" | "imprint", rest)) => self.ability(rest),
            Some(_) => None,
            None => self.ability(line),
        }?;
        if any_of(self.text, &["cast ~, sacrifice a land", "cast this spell, sacrifice a land"]) {
            ramp.quirks |= Quirk::SacrificesLand;
        } else if any_of(self.text, &["as an additional cost to cast", "enchant creature"]) {
            return None;
        }
        Some(ramp)
    }

    fn ability(&self, line: &str) -> Option<Ramp> {
        if let Some((_, granted)) = line.split_once("enchanted land has \"{t}: add two mana") {
            let extra = makes(Supply::EachTurn, "one mana of any color", granted)?;
            return Some(extra.with(Quirk::Aura));
        } else if let Some((_, made)) = line.split_once("its controller adds an additional ") {
            let aura = makes(Supply::EachTurn, made.trim_end_matches('.'), "")?.with(Quirk::Aura);
            return line.starts_with("whenever enchanted").then_some(aura);
        } else if line.contains('"') {
            return None;
        } else if let Some((cost, effect)) = line.split_once(": ") {
            return self.activated(cost, effect);
        }
        let on_arrival = ["when ~ enters", "when you cast this spell"];
        if on_arrival.iter().any(|start| line.starts_with(start)) {
            return finds(line.split_once(", ")?.1);
        }
        let is_one_shot = any_of(self.type_line, &["Instant", "Sorcery"]) && !line.starts_with('•');
        match line.strip_prefix("add ").filter(|_| is_one_shot) {
            Some(made) if !any_of(made.split(',').next()?, &["for each", "x ", "amount"]) => {
                makes(Supply::Burst, made.split(['.', ',']).next()?, made)
            }
            _ => finds(line).filter(|_| is_one_shot),
        }
    }

    fn activated(&self, cost: &str, effect: &str) -> Option<Ramp> {
        let mut ramp = finds(effect).or_else(|| self.mana_ability(effect))?;
        let mut is_used_up = self.text.contains("~ doesn't untap");
        for part in cost.split(", ") {
            match part {
                "{t}" if self.is_slow() => ramp.quirks |= Quirk::Slow,
                "{t}" | "mill a card" | "put a -0/-1 counter on ~" => {}
                "sacrifice ~" | "exile ~" | "sacrifice a food" => is_used_up = true,
                "exile ~ from your hand" | "discard ~" => ramp.quirks |= Quirk::Discarded,
                "sacrifice a land" => ramp.quirks |= Quirk::SacrificesLand,
                _ if part.starts_with("pay ") && part.ends_with(" life") => {}
                _ if part.starts_with("tap an untapped") => ramp.quirks |= Quirk::AssumesCondition,
                _ if part.starts_with("remove a")
                    && any_of(self.text, &["~ enters with", "sunburst", "enters, put"]) =>
                {
                    ramp.quirks |= Quirk::AssumesLeast;
                    is_used_up = true;
                }
                _ if part.starts_with('{') => ramp.fee = Some(Cost::typed(part).ok()?),
                _ => return None,
            }
        }
        if let Effect::Makes(supply, _) = &mut ramp.effect {
            if ramp.quirks.contains(Quirk::Discarded) {
                (*supply, ramp.cost) = (Supply::Burst, Cost::typed("0").ok());
            } else if is_used_up {
                *supply = Supply::Stored;
            }
        }
        Some(ramp)
    }

    fn mana_ability(&self, effect: &str) -> Option<Ramp> {
        if let Some(land) = effect.strip_prefix("untap target ") {
            let mana = match land.trim_end_matches('.') {
                "land" => COLOURS,
                land => LandType::named(land)?.mana().into(),
            };
            let output = Output { mana: vec![mana], ..Output::default() };
            let ramp = Ramp { effect: Effect::Makes(Supply::EachTurn, output), ..Ramp::default() };
            return Some(ramp.with(Quirk::AssumesCondition));
        }
        let (before, made) = effect.split_once("add ").or_else(|| effect.split_once("adds "))?;
        let (made, rider) = made.split_once('.').unwrap_or((made, ""));
        let mut ramp = makes(Supply::EachTurn, made, rider)?;
        if made.contains("counter on") {
            // With no counter it makes nothing, so it must bring its own.
            let kicker = self.text.lines().find_map(|line| line.strip_prefix("multikicker "));
            ramp.cost = kicker.and_then(|cost| Cost::typed(cost).ok());
            (ramp.cost.is_some() || self.has_x).then_some(())?;
        }
        if before.contains("for each") {
            ramp.quirks |= Quirk::AssumesLeast;
        }
        if any_of(before, &["target", "reveal"])
            || any_of(made, &["exiled card", "among legendary"])
        {
            ramp.quirks |= Quirk::AssumesCondition;
        }
        if self.text.contains("would enter, you may discard a land") {
            ramp.quirks |= Quirk::DiscardsLand;
        }
        Some(ramp)
    }

    fn is_slow(&self) -> bool {
        let has_haste =
            self.text.lines().any(|line| line.split(", ").any(|word| word.trim() == "haste"));
        self.text.contains("~ enters tapped") || self.type_line.contains("Creature") && !has_haste
    }
}

/// `made` is the phrase after "add", and `rider` whatever follows that sentence.
fn makes(supply: Supply, made: &str, rider: &str) -> Option<Ramp> {
    let only_for = purpose(rider);
    if any_of(rider, &["spend this mana only", "can't be spent"]) && only_for.is_none() {
        return None;
    }
    let symbols: Vec<Mana> =
        made.split_inclusive('}').map(mana_named).filter(|it| !it.is_empty()).collect();
    let count = NUMBERS.iter().position(|number| made.starts_with(number)).map_or(1, |at| at + 1);
    let mana = match made.starts_with('{') {
        true if made.contains(" or ") => vec![mana_named(made)],
        true => symbols,
        false if made.contains('{') => vec![mana_named(made); count],
        false => vec![COLOURS; count],
    };
    let quirks = [
        (Quirk::CommanderColours, made.contains("commander's color identity")),
        (
            Quirk::AssumesLeast,
            any_of(made, &["for each", "x mana", "amount of"]) || rider.contains("instead"),
        ),
        (Quirk::AssumesCondition, rider.contains("activate only if")),
        (
            Quirk::AssumesColour,
            any_of(made, &["could produce", "chosen", "that color", "among", "exiled", "any one"])
                && !made.starts_with("x ")
                && (count > 1 || !made.contains("any one")),
        ),
    ];
    let quirks = quirks.into_iter().filter_map(|(quirk, holds)| holds.then_some(quirk)).collect();
    let is_sound = (1..=usize::from(Ramp::MOST)).contains(&mana.len())
        && !mana.contains(&ManaType::Snow.into());
    let effect = Effect::Makes(supply, Output { mana, only_for, otherwise: Mana::empty() });
    (is_sound && (made.contains('{') || made.contains("mana"))).then(|| Ramp {
        effect,
        quirks,
        ..Ramp::default()
    })
}

fn finds(effect: &str) -> Option<Ramp> {
    let (before, after) = effect.split_once("search your library for ")?;
    let (wanted, (outcome, rider)) = (searched_for(effect), after.split_once("shuffle")?);
    let price = before.replace("sacrifice a land", "").replace("if you do", "");
    if !finds_a_land(effect) || any_of(&price, &["if ", "sacrifice"]) || rider.contains("only if") {
        return None;
    }
    let count = match wanted.split(' ').collect::<Vec<_>>()[..] {
        ["a" | "an", ..] if !wanted.contains("number of") => 1,
        ["up", "to", count, ..] => NUMBERS.iter().position(|number| *number == count)? as u8 + 1,
        _ => return None,
    };
    let into_play = match (outcome.contains("onto the battlefield"), outcome.contains("your hand"))
    {
        (true, true) => 1,
        (true, false) => count,
        (false, true) => 0,
        (false, false) => return None,
    };
    let entry =
        if outcome.contains("battlefield tapped") { Entry::Tapped } else { Entry::Untapped };
    let search = Search { basic_only: wanted.contains("basic"), types: types_named(wanted), entry };
    let effect = Effect::Finds(Finding { search, into_play, into_hand: count - into_play });
    let quirks =
        EnumSet::from_iter(before.contains("sacrifice a land").then_some(Quirk::SacrificesLand));
    Some(Ramp { effect, quirks, ..Ramp::default() })
}

/// Such as "islandcycling {1}" or "basic landcycling {1}{g}".
fn cycling(keyword: &str) -> Option<Ramp> {
    let (kind, fee) = keyword.split_once("cycling ")?;
    let types = types_named(kind);
    let search = Search { basic_only: kind == "basic land", types, entry: Entry::Untapped };
    (kind.ends_with("land") || !types.is_empty()).then_some(Ramp {
        effect: Effect::Finds(Finding { search, into_play: 0, into_hand: 1 }),
        cost: None,
        fee: Some(Cost::typed(fee).ok()?),
        quirks: Quirk::Discarded.into(),
    })
}

impl Ramp {
    fn with(mut self, quirk: Quirk) -> Self {
        self.quirks |= quirk;
        self
    }

    /// The first of two abilities, which takes the second's colours if they are used alike.
    fn or(mut self, other: Self) -> Self {
        if let (Effect::Makes(supply, first), Effect::Makes(its_supply, second)) =
            (&mut self.effect, &other.effect)
            && (*supply, &self.fee, self.quirks, first.only_for)
                == (*its_supply, &other.fee, other.quirks, None)
            && let ([one], [another]) = (&first.mana[..], &second.mana[..])
        {
            *first = match second.only_for {
                Some(_) => Output { otherwise: *one, ..second.clone() },
                None => Output { mana: vec![*one | *another], ..Output::default() },
            };
        }
        self
    }
}
