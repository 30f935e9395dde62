//! Choosing the built-in table that one of the user's stands in for.

use leptos::prelude::*;

use crate::play::Id;
use crate::tables::{Own, UserTable};
use crate::ui::components::{Draft, Dropdown, Switch};
use crate::ui::state::library::{has_effects, takes_stand_in, use_library};

#[component]
pub fn StandInOptions(
    stand_in: Draft<Option<String>>,
    with_effects: Draft<bool>,
    editing: Option<Id>,
) -> impl IntoView {
    let lookup = use_library();
    let built_in = untrack(|| lookup.built_in());
    let offered = built_in
        .iter()
        .filter(|table| takes_stand_in(&table.id))
        .map(|table| (Some(table.id.clone()), table.title.clone()));
    let options: Vec<_> = std::iter::once((None, "No built-in table".to_owned())).chain(offered).collect();
    let consequences = move || {
        let (own, chosen) = (lookup.own(), stand_in.get());
        let before = editing.and_then(|id| own.replaced_by(id)).map(str::to_owned);
        let others = Own(own.0.iter().filter(|(id, _)| Some(*id) != editing).cloned().collect());
        let holder = |built_in: &Option<String>| {
            others.standing_in(built_in.as_deref().filter(|_| chosen != before)?).map(|(_, table)| table.title.clone())
        };
        let displaced = holder(&chosen).map(|title| format!("It takes the place of “{title}”, which you keep."));
        let back = holder(&before).map(|title| format!("“{title}”, which stood in before it, takes over again."));
        displaced.into_iter().chain(back).map(|words| view! { <p class="hint">{words}</p> }).collect_view()
    };
    let may_have_effects = Memo::new(move |_| stand_in.get().is_some_and(|id| has_effects(&id)));
    let effects = move || match with_effects.get() {
        true => "A row named like a built-in one has that row's effects. You apply the others yourself.",
        false => "Its rows are shown and logged. You apply their effects yourself.",
    };
    view! {
        <Dropdown
            label=UserTable::STANDS_IN_FOR.label.into_owned()
            options
            chosen=move || stand_in.get()
            on_change=move |id| stand_in.set(id)
        />
        {consequences}
        <Show when=move || may_have_effects.get()>
            <Switch on=with_effects.value on_change=move |on| with_effects.set(on)>
                "Use the built-in effects"
            </Switch>
            <p class="hint">{effects}</p>
        </Show>
    }
    .into_any()
}
