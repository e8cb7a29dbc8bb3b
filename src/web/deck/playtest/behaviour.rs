//! A form for saying what a card does in a game: a menu of common cases, and their notation.

use yew::prelude::*;

use crate::{
    magic::Behaviour,
    web::components::{EditProps, Editing, pick, text_field},
};

const EXAMPLES: [(&str, &str); 12] = [
    ("Nothing", "nothing"),
    ("Only draws a card", "played: draw 1; pure"),
    ("Also draws a card", "played: draw 1"),
    ("Scries, then draws", "played: scry 2, draw 1; pure"),
    ("Loots", "played: draw 2, discard 2; pure"),
    ("Takes one of the top three", "played: look 3 take 1; pure"),
    ("Draws each upkeep", "upkeep: draw 1"),
    ("Draws on each attack", "attack: draw 1"),
    ("Makes a Treasure", "played: treasure 1"),
    ("Makes a Treasure on each attack", "attack: treasure 1"),
    ("Gives an extra land drop each turn", "always: land drop 1; pure"),
    ("Makes creatures cheaper", "always: less 1 creature; pure"),
];

#[component]
pub(crate) fn BehaviourForm(EditProps { edit }: &EditProps<Behaviour>) -> Html {
    // The text as typed stays while it is faulty, or means what the card now does.
    let typed = use_state(|| None::<(String, Behaviour)>);
    let notation = edit.state.to_string();
    let own = typed.as_ref().filter(|(_, meant)| *meant == edit.state);
    let text = own.map_or(notation.clone(), |(text, _)| text.clone());
    let fault = text.parse::<Behaviour>().err();
    let (setter, Editing { state, onchange }) = (typed.setter(), edit.clone());
    let ontype = Callback::from(move |text: String| {
        let meant = text.parse().unwrap_or_else(|_| state.clone());
        if meant != state {
            onchange.emit(meant.clone());
        }
        setter.set(Some((text, meant)));
    });
    let mut examples =
        Vec::from(EXAMPLES.map(|(words, notation)| (notation.to_owned(), words.to_owned())));
    if examples.iter().all(|(example, _)| *example != notation) {
        examples.insert(0, (notation.clone(), "As written beside".to_owned()));
    }
    html! {
        <div class="fields behaviour">
            {pick("In a game", examples, notation, ontype.clone())}
            {text_field("When, and what", Editing { state: text, onchange: ontype })}
            if let Some(fault) = fault {
                <p class="fault" role="status">{format!("{fault}. The last valid text is in use.")}</p>
            } else {
                <p class="hint">{"Choose a common case, and change its numbers or add to it. “Pure” says that the card does \
                    nothing else, so it counts nothing as mana spent."}</p>
            }
        </div>
    }
}
