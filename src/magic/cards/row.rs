//! One card as a line of text, with tabs between its columns. `docs/formats.md` lists them.

use super::{
    Behaviour, Card, Cost, Format, Ramp,
    card::FACE_SEPARATOR,
    colour::{letters, parse_letters},
    mechanic::BadMechanic,
    tags, traits,
};

pub(crate) const COLUMNS: usize = 7;
/// In the last column, stands between the mechanics and the behaviour.
pub(super) const BEFORE_BEHAVIOUR: char = '|';

/// Writes a card's row. Trailing blank columns are left out, but every row has the first four.
pub(crate) fn write(card: &Card) -> String {
    let text = |cost: &Option<Cost>| cost.as_ref().map(Cost::to_string).unwrap_or_default();
    let costs = card.costs.iter().map(text).collect::<Vec<_>>().join(FACE_SEPARATOR);
    let identity = card.identity.map_or("?".to_owned(), letters);
    let land = card.land.as_ref().map(ToString::to_string).unwrap_or_default();
    let traits: Vec<_> = card.traits.iter().copied().map(traits::words).collect();
    let ramp = card.ramp.as_ref().map(ToString::to_string).unwrap_or_default();
    let words: Vec<_> = tags::words(card.tags).chain(card.legal.iter().map(Format::word)).collect();
    let mut clauses: String = card.mechanics.iter().map(|it| format!("; {it}")).collect();
    if card.behaviour != Behaviour::default() {
        clauses += &format!("{BEFORE_BEHAVIOUR} {}", card.behaviour);
    }
    let optional =
        format!("\t{}\t{ramp}\t{}{clauses}", traits.join(FACE_SEPARATOR), words.join(" "));
    format!("{}\t{costs}\t{identity}\t{land}{}", card.name, optional.trim_end())
}

pub(crate) fn parse(row: &str) -> Result<Card, String> {
    let mut columns = row.split('\t');
    let [Some(name), Some(costs), Some(identity), Some(land)] = [(); 4].map(|()| columns.next())
    else {
        return Err("expected four columns with tabs between them".to_owned());
    };
    let [traits, ramp, tags] = [(); 3].map(|()| columns.next().filter(|it| !it.trim().is_empty()));
    let costs: Result<_, _> = costs.split(FACE_SEPARATOR).map(Cost::parse_optional).collect();
    let ramp = ramp.map(str::parse::<Ramp>).transpose().map_err(|error| error.to_string())?;
    // A row without the last column may have `Split` among its traits.
    let last = tags.or(traits).unwrap_or_default();
    let (last, behaviour) = last.split_once(BEFORE_BEHAVIOUR).unwrap_or((last, ""));
    let mut clauses = last.split(';');
    let words = clauses.next().unwrap_or_default();
    let mechanics: Result<_, BadMechanic> = clauses.map(str::parse).collect();
    Ok(Card {
        name: name.to_owned(),
        ramp: ramp.map(Box::new),
        traits: traits
            .iter()
            .flat_map(|all| all.split(FACE_SEPARATOR))
            .map(traits::named)
            .collect(),
        tags: tags::named(words),
        legal: words.split_whitespace().filter_map(Format::named).collect(),
        mechanics: mechanics.map_err(|error| error.to_string())?,
        behaviour: behaviour.parse::<Behaviour>().map_err(|error| error.to_string())?,
        costs: costs.map_err(|error| error.to_string())?,
        land: match land {
            "" => None,
            _ => Some(land.parse().map_err(|error| format!("{error}"))?),
        },
        identity: match identity {
            "?" => None,
            _ => Some(parse_letters(identity).ok_or(format!("“{identity}” is not a colour"))?),
        },
    })
}
