//! Whose work each tool rests on.

use yew::prelude::*;

use super::tool::Tool;

pub(crate) fn of(tool: Tool) -> Html {
    let credit = match tool {
        Tool::Magic => return magic(),
        Tool::Wyld => {
            "Wyld Magic and its first tables are Wordman’s, from the Exalted Unofficial Wiki. \
             Everything here is counted in this browser."
        }
        Tool::Goldfish => {
            "Goldfish Draft and its way of writing scores are The Comic Irregulars’. \
             The default points come from an older version of its rules."
        }
        Tool::Gemcraft => {
            "For GemCraft: Frostborn Wrath. The model is 12345ieee’s: it assumes an endurance run \
             with mana and kill gems at the speed cap, enraged as far as they allow."
        }
    };
    html! { <p>{credit}</p> }
}

fn magic() -> Html {
    html! {
        <>
            <p>
                {"Your list stays in this browser; card names go to Scryfall only if you ask for cards, prices or images. \
                  The Curve Efficiency Rating is Jeff Holt’s; \
                  he works one case, and the general formula is our reading of it. \
                  Card names and costs come from mtgoncurve’s landlord package and Scryfall."}
                {format!(" The cards are from {}.", super::card_file::date())}
            </p>
            <p>
                {"Curveout is unofficial Fan Content permitted under the "}
                <a href="https://company.wizards.com/en/legal/fancontentpolicy">{"Fan Content Policy"}</a>
                {". Not approved/endorsed by Wizards. Portions of the materials used are \
                  property of Wizards of the Coast. ©Wizards of the Coast LLC."}
            </p>
        </>
    }
}
