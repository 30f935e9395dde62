//! Giving XP, and choosing who shares in something.

use leptos::prelude::*;

use crate::knave::{CampCommand, KnaveId};
use crate::ui::components::*;
use crate::ui::controls::finishing::Close;
use crate::ui::state::{use_campaign, use_panels};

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

/// With no `earner`, it goes to all the living.
pub fn open_xp(earner: Option<KnaveId>) {
    use_panels().open("Give XP", move || view! { <GiveXp earner /> });
}

#[component]
fn GiveXp(earner: Option<KnaveId>) -> impl IntoView {
    let (campaign, form) = (use_campaign(), Form::new("give-xp"));
    let (chosen, typed) = (RwSignal::new(Vec::new()), form.number(CampCommand::XP, ""));
    let give = move |xp| campaign.try_play(CampCommand::GiveXp { earners: chosen.get(), xp });
    let usual = move |(xp, detail): (i32, &'static str)| {
        let tapped = move || form.report(Close::Top.after(give(xp)));
        view! {
            <Button detail on_tap=tapped>
                {format!("{xp} XP")}
            </Button>
        }
    };
    view! {
        <FormBody form on_submit=move || give(typed.number()?)>
            <p class="hint">"Each of these gets the whole amount."</p>
            <Sharers chosen only=earner />
            <div class="actions">{[(50, "low risk"), (100, "some risk"), (200, "high risk")].map(usual)}</div>
            <div class="log-note">
                <TextField input=typed />
                <button class="button">"Give"</button>
            </div>
        </FormBody>
    }
    .into_any()
}
