//! The player's own levels, and what to buy next.

use std::rc::Rc;

use yew::prelude::*;

use super::settings::per_skill;
use crate::{
    gemcraft::{Review, Sheet},
    jobs::SkillPlan,
    table::{Cell, grouped},
    web::components::{DataTable, Editing, warning},
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub plan: Rc<SkillPlan>,
    pub edit: Editing<Sheet>,
}

#[component]
pub(crate) fn Mine(Props { plan, edit }: &Props) -> Html {
    html! {
        <section class="card spaced" aria-labelledby="mine">
            <h2 id="mine">{"My build"}</h2>
            <p class="hint">{"Enter the levels that you have bought, without talismans, to see how near they come and what to buy next."}</p>
            {per_skill("My levels", &edit.part(|sheet| &mut sheet.mine))}
            if let Err(fault) = edit.state.my_levels() {
                {warning(fault)}
            } else if let Some(review) = &plan.review {
                {verdict(review, plan)}
            }
            if let Some(review) = plan.review.as_ref().filter(|it| it.now.levels.cost() <= plan.wizard.budget) {
                <div class="columns">
                    <div>
                        <DataTable title="What to buy next" table={Rc::new(review.purchase_table())} />
                        <p class="hint">
                            if review.purchases.iter().all(|it| it.short_by > 0) { {"Your unspent points buy nothing yet. Save up for the first."} }
                            else { {"What you can afford comes first, by gain per point."} }
                        </p>
                    </div>
                    <div>
                        <DataTable title="Beside the best" table={Rc::new(review.table(&plan.best))} />
                        <p class="hint">{"Topped up is the best use of your unspent points that keeps the levels you have."}</p>
                    </div>
                </div>
            }
        </section>
    }
}

fn verdict(review: &Review, SkillPlan { wizard, .. }: &SkillPlan) -> Html {
    let spent = review.now.levels.cost();
    let Some(unspent) = wizard.budget.checked_sub(spent) else {
        let (spent, over) = (grouped(spent), grouped(spent - wizard.budget));
        return warning(format!(
            "These levels take {spent} points, which is {over} more than you have."
        ));
    };
    html! {
        <p class="figure">
            <output id="my-share">{Cell::Chance(review.share.min(1.0)).to_string()}</output>
            {format!(" of the best {}, with {} points unspent.", wizard.goal.name(), grouped(unspent))}
        </p>
    }
}
