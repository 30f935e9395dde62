//! Giving XP.

use leptos::prelude::*;

use crate::knave::{CampCommand, KnaveId};
use crate::ui::components::*;
use crate::ui::controls::finishing::Close;
use crate::ui::controls::sharers::Sharers;
use crate::ui::state::{use_campaign, use_panels};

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
