//! How a wizard's level grows, and how gems do.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    gemcraft::{Recipe, Sheet},
    web::components::{DataTable, EditProps, decimal_field, text_field, warning, whole_field},
};

#[component]
pub(crate) fn Outlook(EditProps { edit }: &EditProps<Sheet>) -> Html {
    html! {
        <section class="card spaced" aria-labelledby="outlook">
            <h2 id="outlook">{"Where your level is heading"}</h2>
            <p class="hint">{"An estimate. The guide finds that a field’s experience grows as your total to the power 0.54, \
                and that your level is the cube root of that total, with 7 points for each. A blank assumes that your last field gave 2% of your level."}</p>
            <div class="fields">{whole_field("Levels gained on your last field", edit.part(|sheet| &mut sheet.last_gain))}</div>
            if edit.state.wizard().is_ok() {
                {edit.state.outlook().map_or_else(warning, |table| html! { <DataTable title="Estimated outlook" table={Rc::new(table)} /> })}
            }
        </section>
    }
}

#[component]
pub(crate) fn Recipes(EditProps { edit }: &EditProps<Sheet>) -> Html {
    let recipes = edit.part(|sheet| &mut sheet.recipes);
    let row = |index: usize| {
        let recipe = recipes.part(move |recipes| &mut recipes[index]);
        html! {
            <div class="recipe" role="group" aria-label={format!("Recipe {}", index + 1)}>
                {text_field("Name", recipe.part(|recipe| &mut recipe.name))}
                {decimal_field("Power, P", recipe.part(|recipe| &mut recipe.power))}
                {whole_field("Gems, N", recipe.part(|recipe| &mut recipe.gems))}
                <button class="quiet" onclick={recipes.with(move |recipes, _| drop(recipes.remove(index)))}>{"Remove"}</button>
            </div>
        }
    };
    let count = recipes.state.len();
    html! {
        <section class="card spaced" aria-labelledby="recipes">
            <h2 id="recipes">{"Which combine is best?"}</h2>
            <p class="hint">{"A recipe turns N equal gems into one with P times the power. Its growth is log P / log N, and a \
                budget of B base gems buys B^growth times the power. Compare recipes of one colour."}</p>
            {for (0..count.min(Recipe::MAX)).map(row)}
            <div class="fields">
                {whole_field("Budget in base gems", edit.part(|sheet| &mut sheet.base_gems))}
                if count < Recipe::MAX { <button onclick={recipes.with(|recipes, _| recipes.push(Recipe::default()))}>{"Add a recipe"}</button> }
            </div>
            {edit.state.recipe_table().map_or_else(warning, |table| html! { <DataTable title="Recipes by growth" table={Rc::new(table)} /> })}
        </section>
    }
}
