//! What is in effect now: conditions, and running spells.

use leptos::prelude::*;

use crate::knave::{
    ActiveSpellId, Condition, ConditionChanges, ConditionEffect, ConditionId, KnaveCommand, KnaveId, MagicCommand,
};
use crate::play::Span;
use crate::ui::components::{Button, Form, FormBody, Icon, TextField};
use crate::ui::controls::finishing::{Close, CommandButton};
use crate::ui::controls::follow::follow_knave;
use crate::ui::controls::prose::Prose;
use crate::ui::controls::time::{changed_span, in_units, use_uncounted};
use crate::ui::controls::use_form::effect_choice;
use crate::ui::state::{use_campaign, use_panels};

/// Shows a condition, or with `None` adds one.
pub fn open_condition(who: KnaveId, condition: Option<ConditionId>) {
    let campaign = use_campaign().get_untracked();
    match condition.and_then(|id| campaign.knave(who).ok()?.condition(id).ok()) {
        Some(&Condition { id, ref name, .. }) => use_panels().open(name, move || view! { <HeldCondition who id /> }),
        None => open_form(who, None),
    }
}

#[component]
fn HeldCondition(who: KnaveId, id: ConditionId) -> impl IntoView {
    let (knave, passed) = (follow_knave(who), use_uncounted());
    let held = Memo::new(move |_| knave.read().condition(id).ok().cloned());
    let left = move || match held.get().map(|held| held.timer) {
        Some(Some(timer)) => format!("{} left", timer.after(passed.get()).in_words()),
        Some(None) => "It has no timer.".to_owned(),
        None => "It is over.".to_owned(),
    };
    let helped = held.get_untracked().is_some_and(|held| held.effect == ConditionEffect::UntilHelped);
    let words = if helped { "Helped: end it" } else { "End" };
    view! {
        <div class="stack">
            <p>{move || held.get().map(|held| view! { <Prose text=held.text /> })}</p>
            <p>{move || held.get()?.effect.in_words().map(|what| format!("Effect: {what}."))}</p>
            <p class="strong">{left}</p>
            <div class="actions">
                <Button icon=Icon::QUILL on_tap=move || open_form(who, held.get())>
                    "Edit"
                </Button>
                <CommandButton
                    command=KnaveCommand::EndCondition {
                        who,
                        condition: id,
                    }
                    words
                    class="primary"
                />
            </div>
        </div>
    }
    .into_any()
}

fn open_form(who: KnaveId, known: Option<Condition>) {
    use_panels().open("Condition", move || {
        let known = known.as_ref();
        let id = known.map(|known| known.id);
        let form = Form::new(format!("condition.{who}.{id:?}"));
        let name = form.text(Condition::NAME, known.map_or("", |known| &known.name));
        let note = form.lines(Condition::NOTE, known.map_or("", |known| &known.text));
        let minutes = form.number(Condition::MINUTES, in_units(known.and_then(|known| known.timer), Span::MINUTE));
        let effect = form.value("effect", Some(known.map_or(ConditionEffect::Reminder, |known| known.effect)));
        let save = move || {
            let (left, effect) = (changed_span(minutes, Span::MINUTE)?, effect.changed().flatten());
            let changes = ConditionChanges { name: name.changed_text(), text: note.changed_text(), left, effect };
            Close::All.after(use_campaign().try_play(match id {
                Some(condition) => KnaveCommand::EditCondition { who, condition, changes },
                None => KnaveCommand::AddCondition { who, values: changes },
            }))
        };
        view! {
            <FormBody form verb="Save" on_submit=save>
                <TextField input=name />
                {effect_choice(effect, false)}
                <TextField input=note rows=3 />
                <TextField input=minutes placeholder="Until it is ended" />
            </FormBody>
        }
    });
}

pub fn open_running_spell(id: ActiveSpellId) {
    let campaign = use_campaign();
    let running = move || campaign.get().active_spells.iter().find(|spell| spell.id == id).cloned();
    let Some(spell) = untrack(running) else { return };
    use_panels().open(spell.name.clone(), move || {
        let passed = use_uncounted();
        let source = spell.shard.map(|school| format!(", from a shard of {}", school.name())).unwrap_or_default();
        let left = move || {
            running().map_or("It is over.".to_owned(), |it| format!("{} left", it.timer.after(passed.get()).in_words()))
        };
        view! {
            <div class="stack">
                <p>"Cast by " <bdi>{spell.caster.clone()}</bdi> {source} "."</p>
                <p class="strong">{left}</p>
                <CommandButton
                    command=MagicCommand::EndSpell {
                        spell: id,
                    }
                    words="End"
                    class="primary"
                />
            </div>
        }
    });
}
