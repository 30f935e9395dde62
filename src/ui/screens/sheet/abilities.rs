//! The six abilities, and a save on one.

use leptos::prelude::*;

use crate::knave::{Ability, Edge, Knave, KnaveCommand, KnaveId, Save};
use crate::ui::components::{Button, Stepper, signed, whole_percent};
use crate::ui::controls::finishing::finish;
use crate::ui::controls::follow::follow_knave;
use crate::ui::controls::term::Terms;
use crate::ui::state::{use_campaign, use_panels};

#[component]
pub fn Abilities(who: KnaveId, knave: Memo<Knave>) -> impl IntoView {
    let tile = |ability: Ability| {
        let bonus = Memo::new(move |_| knave.read().bonus(ability));
        view! {
            <button type="button" on:click=move |_| open_save(who, ability)>
                <span class="sheet-label">{ability.short()}</span>
                " "
                <b>{move || signed(bonus.get())}</b>
                " "
                <small>"defense " {move || knave.read().defense(ability)}</small>
            </button>
        }
    };
    view! {
        <div class="sheet-abilities" role="group" aria-label="Abilities">
            {Ability::ALL.map(tile)}
        </div>
    }
    .into_any()
}

fn open_save(who: KnaveId, ability: Ability) {
    use_panels().open(format!("{} save", ability.name()), move || {
        let (campaign, knave, against) = (use_campaign(), follow_knave(who), RwSignal::new(Save::USUAL));
        let roll = |edge, words: &'static str, class| {
            let save = move || Save { ability, edge, against: against.get() };
            let command = move || KnaveCommand::Save { who, save: save() };
            let refusal = Signal::derive(move || campaign.why_not(command()));
            let detail = move || whole_percent(knave.read().save_chance(save()));
            view! {
                <Button class detail refusal on_tap=move || finish(command())>
                    {words}
                </Button>
            }
        };
        let carried = move || match knave.read().save_edge(Edge::Plain) {
            Edge::Plain => None,
            edge => Some(view! { <p class="strong">{format!("A condition applies{}.", edge.suffix())}</p> }),
        };
        view! {
            <div class="stack">
                <Stepper
                    label="Over"
                    value=against
                    allowed=Save::AGAINST.range()
                    on_change=move |number| against.set(number)
                />
                <p class="hint">
                    <Terms text="A save must beat this number. Against someone, set it to their defense." />
                </p>
                {carried}
                <div class="actions">
                    {roll(Edge::Disadvantage, "Disadvantage", "")} {roll(Edge::Advantage, "Advantage", "")}
                </div>
                {roll(Edge::Plain, "Save", "primary")}
            </div>
        }
    });
}
