//! Taking the Markdown and forum code off a line.

use std::borrow::Cow;

/// The tags that forums put around a card or a heading, as in `[card]Opt[/card]`.
const FORUM_TAGS: [&str; 9] = ["b", "i", "u", "c", "card", "cards", "mtg", "url", "*"];

/// The line without its markup. Single stars and underscores stay, since the foil mark `*F*` and
/// some card names have them.
pub(crate) fn plain(line: &str) -> Cow<'_, str> {
    if !line.contains(['*', '[', '`', '\\']) {
        return line.into();
    }
    let mut line = line.replace("\\[", "[").replace("\\]", "]");
    for mark in ["**", "[[", "]]", "`"] {
        line = line.replace(mark, "");
    }
    let (mut text, mut rest) = (String::new(), line.trim_end_matches('\\'));
    while let Some((before, inside, after)) = bracketed(rest) {
        text.push_str(before);
        rest = after;
        if let Some(after) = past_an_address(after) {
            text.push_str(inside);
            rest = after;
        } else if !is_forum_tag(inside) {
            text.extend(["[", inside, "]"]);
        }
    }
    (text + rest).into()
}

fn bracketed(text: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = text.split_once('[')?;
    let (inside, after) = rest.split_once(']')?;
    Some((before, inside, after))
}

/// What follows the `(address)` of a Markdown link.
fn past_an_address(text: &str) -> Option<&str> {
    Some(text.strip_prefix("(http")?.split_once(')')?.1)
}

/// Whether the text in brackets is a forum tag: one of [`FORUM_TAGS`], any closing tag, or any tag
/// with a value, such as `[deck=Burn]`.
fn is_forum_tag(inside: &str) -> bool {
    let is_word = |word: &str| word.bytes().all(|letter| letter.is_ascii_alphabetic());
    inside.strip_prefix('/').is_some_and(is_word)
        || inside.split_once('=').is_some_and(|(name, _)| is_word(name))
        || FORUM_TAGS.iter().any(|tag| tag.eq_ignore_ascii_case(inside))
}
