//! Choosing who shares in something.

use leptos::prelude::*;

use crate::knave::KnaveId;
use crate::ui::components::Checkbox;
use crate::ui::state::use_campaign;

/// A box for each living knave. It starts with `only` ticked, or everyone.
#[component]
pub fn Sharers(chosen: RwSignal<Vec<KnaveId>>, #[prop(optional_no_strip)] only: Option<KnaveId>) -> impl IntoView {
    let state = use_campaign().get_untracked();
    chosen.set(state.living().map(|knave| knave.id).filter(|who| only.is_none_or(|only| only == *who)).collect());
    let boxes = state.living().map(|knave| {
        let (who, name) = (knave.id, knave.name.clone());
        let set =
            move |on: bool| if on { chosen.write().push(who) } else { chosen.write().retain(|other| *other != who) };
        view! {
            <Checkbox on=Signal::derive(move || chosen.read().contains(&who)) on_change=set>
                {name}
            </Checkbox>
        }
    });
    view! { <div class="party-fields party-sharers">{boxes.collect_view()}</div> }
}
