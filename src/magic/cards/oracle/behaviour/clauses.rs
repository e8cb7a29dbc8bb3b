//! The instructions in an ability's sentences.

use super::{
    looking,
    phrases::{count, is_about_cards, kinds, payment},
};
use crate::magic::cards::{
    behaviour::{Count, Instruction, Occasion, Timing, Token, Verb},
    colour::{COLOURS, ManaType},
    cost::{Cost, Symbol},
    oracle::words::{has_any, words},
};

/// Subjects that mean the card's owner, who is the only player in these games.
const OWNER: [&str; 5] = ["you may ", "you ", "target player ", "each player ", "it "];
/// Openings of a sentence that happens only sometimes.
const CONDITIONS: [&str; 9] = [
    "if ",
    "otherwise",
    "when",
    "for each",
    "until ",
    "as long",
    "at the",
    "during",
    "each opponent",
];

/// Prices that are not modelled, and without which an ability would be far too good.
const DRAWBACKS: [&str; 6] = [
    "put ~ on top",
    "gains control of ~",
    "discard your hand",
    "discards their hand",
    "shuffle your hand",
    "shuffles their hand",
];

#[derive(Default)]
pub(super) struct Reading {
    pub instructions: Vec<Instruction>,
    /// Mana that "you may pay" for the instructions.
    pub fee: Option<Cost>,
    /// Something about cards or mana was not understood.
    pub misses_something: bool,
    /// It does something else that is worth mana, such as damage.
    pub does_more: bool,
}

impl Reading {
    /// `mills_itself` says whether the card's owner is the target of its milling.
    pub(super) fn of(text: &str, timing: &Timing, mills_itself: bool) -> Self {
        let mut reading = Self::default();
        if *timing == Timing::When(Occasion::Always) {
            match lasting(text.trim_end_matches('.')) {
                Some(instruction) => reading.instructions.push(instruction),
                None => reading.pass_over(text),
            }
            return reading;
        }
        // What a token or another card gains in quotation marks is not this card's doing.
        let unquoted = text.replace(".\"", "\".").split('"').step_by(2).collect::<String>();
        let sentences: Vec<_> = unquoted.split_terminator('.').map(str::trim).collect();
        let (mut rest, mut was_understood) = (&sentences[..], false);
        while let [sentence, later @ ..] = rest {
            let sentence = sentence.trim_start_matches("then ");
            let follows_on = sentence.strip_prefix("if you do, ").filter(|_| was_understood);
            let sentence = follows_on.unwrap_or(sentence);
            rest = later;
            if let Some(look) = looking::read(sentence, later) {
                rest = &later[look.further_sentences..];
                reading.misses_something |= look.is_partial;
                reading.instructions.extend(look.instructions);
            } else {
                was_understood = reading.sentence(sentence, text, mills_itself);
            }
        }
        if has_any(text, &DRAWBACKS) {
            reading.instructions.clear();
            reading.pass_over(text);
        }
        reading
    }

    /// Returns whether the sentence's last clause was understood.
    fn sentence(&mut self, sentence: &str, ability: &str, mills_itself: bool) -> bool {
        if CONDITIONS.iter().any(|opening| sentence.starts_with(opening))
            || sentence.contains(", where x is")
        {
            self.pass_over(sentence);
            return false;
        }
        if let Some(cost) = sentence.strip_prefix("you may pay {") {
            self.fee = Cost::parse_lenient(cost).ok();
            return self.fee.is_some();
        }
        if let Some(price) = sentence.strip_prefix("you may ").and_then(payment) {
            self.instructions.push(price);
            return true;
        }
        let sentence = sentence.trim_start_matches("you and target opponent each ");
        let sentence = sentence.split(" unless ").next().unwrap_or(sentence);
        let sentence = match ability.starts_with("target player draws") {
            true => sentence.trim_start_matches("that player "),
            false => sentence,
        };
        // In "target opponent mills two cards, then draws a card", neither clause is the owner's.
        let mut is_another_player = false;
        let mut was_understood = false;
        for clause in clauses(sentence) {
            let own = OWNER.iter().find_map(|subject| clause.strip_prefix(subject));
            let names_another = has_any(&clause, &["opponent", "controller", "that player"]);
            is_another_player = own.is_none() && (is_another_player || names_another);
            let is_aimed_away = clause.starts_with("target player mills") && !mills_itself
                || clause.starts_with("target player discards")
                || is_another_player && words(&clause).next().is_some_and(|it| it.ends_with('s'));
            was_understood = !is_aimed_away && self.clause(own.unwrap_or(&clause)).is_some();
            if !was_understood {
                self.pass_over(&clause);
            }
        }
        was_understood
    }

    fn clause(&mut self, clause: &str) -> Option<()> {
        let words: Vec<_> = words(clause).collect();
        let (verb, rest) = words.split_first()?;
        let verb = verb.strip_suffix('s').unwrap_or(verb).replace("scrie", "scry");
        let (verb, amount) = match (&*verb, rest) {
            ("draw", [amount, "card" | "cards"] | [amount @ "an", "additional", "card"]) => {
                (Verb::Draw, count(amount)?)
            }
            ("draw", [amount, "card" | "cards", "at", .., "next", "turn's", "upkeep"]) => {
                (Verb::DrawNextTurn, count(amount)?)
            }
            ("draw", ["that", "many", "cards"]) => match self.instructions.last()? {
                &Instruction::Do(Verb::PayDiscard, discarded) => (Verb::Draw, discarded),
                _ => return None,
            },
            ("scry", [amount]) => (Verb::Scry, count(amount)?),
            ("surveil", [amount]) => (Verb::Surveil, count(amount)?),
            ("mill", [amount, "card" | "cards"]) => (Verb::Mill, count(amount)?),
            ("discard", ["up", "to", amount, "cards"]) => (Verb::PayDiscard, count(amount)?),
            ("discard", [amount, "card" | "cards", how @ ..]) if how.len() <= 2 => {
                self.misses_something |= how == ["at", "random"];
                (Verb::Discard, count(amount)?)
            }
            ("connive", []) => {
                self.instructions.push(Instruction::Do(Verb::Draw, Count::ONE));
                (Verb::Discard, Count::ONE)
            }
            ("put", [amount, _, "from", "your", "hand", "on", "top", ..]) => {
                (Verb::PutBack, count(amount)?)
            }
            ("put", ["a", "land", "card", "from", "your", "hand", "onto", .., last]) => {
                (if *last == "tapped" { Verb::PutLandTapped } else { Verb::PutLand }, Count::ONE)
            }
            ("play", [amount, "additional", _, "this", "turn"]) => {
                (Verb::ExtraLandDrop, count(amount)?)
            }
            ("earthbend", [_]) => {
                self.does_more = true;
                (Verb::AnimateLand, Count::ONE)
            }
            ("investigate", []) => return self.create("a", "clue token"),
            ("create", [amount, token @ ..]) => return self.create(amount, &token.join(" ")),
            ("add", _) => return self.add(rest),
            ("gain" | "lose", [_, "life", ..] | ["life", ..]) | ("look", _) => {
                return (!is_about_cards(clause)).then_some(());
            }
            _ => return None,
        };
        self.instructions.push(Instruction::Do(verb, amount));
        Some(())
    }

    fn create(&mut self, amount: &str, token: &str) -> Option<()> {
        let (kind, after) = token.split_once("token")?;
        let is = |names: &[&str]| words(kind).any(|word| names.contains(&word));
        let token = match () {
            () if has_any(after, &["for each", " if ", "copy"]) => return None,
            () if is(&["treasure"]) => Token::Treasure,
            () if is(&["spawn", "scion"]) => Token::Spawn,
            () if is(&["clue"]) => Token::Clue,
            () if is(&["blood"]) => Token::Blood,
            () if is(&["creature"]) => Token::Creature,
            () if is(&["artifact", "food", "map", "powerstone", "lander", "junk", "mutagen"]) => {
                Token::Artifact
            }
            () => return None,
        };
        self.does_more |= token == Token::Creature;
        self.instructions.push(Instruction::Create(token, count(amount)?));
        Some(())
    }

    fn add(&mut self, mana: &[&str]) -> Option<()> {
        let each = match mana {
            ["one", "mana", "of", "any", "color"] => vec![COLOURS],
            [symbols] => Cost::parse_lenient(symbols).ok()?.symbols().map(Symbol::types).collect(),
            _ => return None,
        };
        each.iter().all(|mana| !mana.is_empty()).then_some(())?;
        self.instructions.extend(each.into_iter().map(Instruction::Add));
        Some(())
    }

    fn pass_over(&mut self, text: &str) {
        let is_about_cards = is_about_cards(text);
        self.misses_something |= is_about_cards;
        self.does_more |= !is_about_cards && !has_any(text, &["activate only", "add "]);
    }
}

/// Splits at commas, "then" and "and", except in "red and white".
fn clauses(sentence: &str) -> Vec<String> {
    let mut clauses = vec![Vec::<&str>::new()];
    for word in sentence.split(' ') {
        let current = clauses.last_mut().expect("there is always one");
        let joins_colours = current.last().is_some_and(|last| ManaType::named(last).is_some());
        let is_joint = word == "then" || word == "and" && !joins_colours;
        current.extend((!is_joint).then_some(word.trim_end_matches(',')));
        if is_joint || word.ends_with(',') {
            clauses.push(Vec::new());
        }
    }
    clauses.iter().filter(|words| !words.is_empty()).map(|words| words.join(" ")).collect()
}

/// Reads a static ability.
fn lasting(line: &str) -> Option<Instruction> {
    if let Some(mana) =
        line.strip_prefix("whenever you tap a creature for mana, add an additional ")
    {
        return Some(Instruction::CreaturesAdd(Cost::parse_lenient(mana).ok()?.types()));
    }
    if let Some(lands) =
        line.strip_prefix("you may play ").filter(|it| it.ends_with("of your turns"))
    {
        let (amount, _) = lands.split_once(" additional land")?;
        return Some(Instruction::Do(Verb::ExtraLandDrop, count(amount)?));
    }
    let (spells, amount) = line.strip_suffix("} less to cast")?.rsplit_once(" {")?;
    let spells = spells
        .strip_suffix("spells you cast cost")
        .or_else(|| spells.strip_prefix("each spell you cast that's ")?.strip_suffix(" costs"))?;
    match count(amount)? {
        Count::Fixed(amount) => Some(Instruction::Reduce(amount, kinds(spells)?)),
        Count::X | Count::Lands => None,
    }
}
