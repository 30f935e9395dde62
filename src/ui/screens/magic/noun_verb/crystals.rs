//! A caster's Power crystals.

use leptos::prelude::*;

use super::CasterDoc;
use crate::fudge::noun_verb::{Command, CrystalId, POWER, Power};
use crate::fudge::{Level, NAME};
use crate::ui::components::{Button, Form, FormBody, Icon, Section, Stepper, TextField};
use crate::ui::controls::finishing::Close;
use crate::ui::screens::magic::ladder::LevelStepper;
use crate::ui::state::use_panels;

const CRYSTAL: Icon = Icon("M12 2l5 5v10l-5 5-5-5V7zM7 7l5 2.5L17 7M12 9.5V22");

#[component]
pub fn Crystals(doc: CasterDoc) -> impl IntoView {
    let ids: Memo<Vec<CrystalId>> = doc.part(|caster| caster.crystals.iter().map(|crystal| crystal.id).collect());
    let open = move |id: Option<CrystalId>| use_panels().open("Crystal", move || view! { <CrystalForm doc id /> });
    let row = move |id: CrystalId| {
        let words = doc.part(move |caster| {
            let Ok(crystal) = caster.crystal(id) else { return Default::default() };
            (format!("{}: {}", crystal.name, crystal.power.present_name()), caster.recovery(crystal.power))
        });
        let (name, detail) = (move || words.get().0, move || words.get().1);
        view! {
            <li>
                <Button class="list-row" icon=CRYSTAL detail on_tap=move || open(Some(id))>
                    {name}
                </Button>
            </li>
        }
    };
    let add = move || {
        view! {
            <Button class="quiet" icon=Icon::PLUS label="Add a crystal" on_tap=move || open(None)>
                "Add"
            </Button>
        }
    };
    view! {
        <Section title="Crystals" aside=add>
            <ul class="list magic-list">
                <For each=move || ids.get() key=|id| *id children=row />
            </ul>
            <Show when=move || ids.read().is_empty()>
                <p class="hint">"A crystal can drive a spell in place of your own Power."</p>
            </Show>
        </Section>
    }
    .into_any()
}

/// With no id, it adds one.
#[component]
fn CrystalForm(doc: CasterDoc, id: Option<CrystalId>) -> impl IntoView {
    let caster = untrack(|| doc.get());
    let known = id.and_then(|id| caster.crystal(id).ok());
    let form = Form::new(format!("crystal.{}.{id:?}", doc.stored.id()));
    let numbered = format!("Crystal {}", caster.crystals.len() + 1);
    let input = form.text(NAME, known.map_or(&numbered, |crystal| &crystal.name));
    let power = known.map_or(Power::full(Level::FAIR, caster.now), |crystal| crystal.power);
    let (level, spent) = (form.value("level", power.level), form.value("spent", power.lost));
    let spend = move |level: Level, lost: u8| spent.set(Power { lost, ..power }.with_level(level).lost);
    let on_change = Callback::new(move |new| {
        level.set(new);
        spend(new, spent.get());
    });
    let value = Signal::derive(move || i32::from(spent.get()));
    let spent_stepper = move || {
        let allowed = 0..=i32::from(power.with_level(level.get()).depth());
        let set = move |lost: i32| spend(level.get(), u8::try_from(lost).unwrap_or_default());
        view! {
            <div class="magic-level">
                <Stepper label="Levels spent" value allowed on_change=set />
            </div>
        }
    };
    let submit = move || {
        doc.quiet().try_play(match id {
            Some(crystal) => Command::ChangeCrystal {
                crystal,
                name: input.changed_text(),
                level: level.changed(),
                spent: spent.changed(),
            },
            None => Command::AddCrystal { name: input.text(), level: level.get(), spent: spent.get() },
        })
    };
    let remove = id.map(|crystal| {
        let remove = move || Close::Top.or_refuse(doc.try_play(Command::RemoveCrystal { crystal }));
        view! {
            <Button class="danger" on_tap=remove>
                "Remove"
            </Button>
        }
    });
    view! {
        <div class="stack">
            <FormBody form verb="Save" on_submit=submit>
                <TextField input />
                <LevelStepper field=POWER level=level.value on_change />
                {spent_stepper}
            </FormBody>
            {remove}
        </div>
    }
    .into_any()
}
