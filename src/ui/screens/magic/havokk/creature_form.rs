//! Adding a character, or changing one.

use leptos::prelude::*;

use super::options::named;
use crate::havokk::{Alignment, Command, Creature, CreatureChanges, CreatureId, Party, Side, fields};
use crate::play::Refusal;
use crate::ui::components::{Button, Form, FormBody, Segmented, TextField};
use crate::ui::controls::finishing::Close;
use crate::ui::state::{Doc, use_panels};
use strum::VariantArray;

pub fn open_newcomer(doc: Doc<Party>) {
    let start = doc.get_untracked().newcomer(Side::Foe);
    use_panels().open("New character", move || view! { <CreatureForm doc start=start.clone() id=None /> });
}

pub fn open_creature(doc: Doc<Party>, id: CreatureId) {
    if let Ok(start) = doc.get_untracked().creature(id).cloned() {
        use_panels().open(start.name.clone(), move || view! { <CreatureForm doc start=start.clone() id=Some(id) /> });
    }
}

#[component]
fn CreatureForm(doc: Doc<Party>, start: Creature, id: Option<CreatureId>) -> impl IntoView {
    let first_side = start.side;
    let form = Form::new(format!("creature.{}.{id:?}.{first_side}", doc.id()));
    // A newcomer who is given no name is called after their side.
    let name = form.text(fields::NAME, if id.is_some() { &start.name } else { "" });
    let (hp, damage) = (form.number(fields::HP, start.hp), form.number(fields::DAMAGE_TAKEN, start.damage));
    let (attack, armor) = (form.number(fields::ATTACK, start.attack), form.number(fields::ARMOR, start.armor));
    let spirit = form.signed(fields::SPIRIT, start.spirit);
    let (side, alignment) = (form.value("side", start.side), form.value("alignment", start.alignment));
    let submit = move || -> Result<(), Refusal> {
        let changes = CreatureChanges {
            name: name.changed_text(),
            side: side.changed(),
            alignment: alignment.changed(),
            hp: hp.changed_number()?,
            attack: attack.changed_number()?,
            armor: armor.changed_number()?,
            spirit: spirit.changed_number()?,
            damage: damage.changed_number()?,
        };
        doc.quiet().try_play(match id {
            Some(creature) => Command::ChangeCreature { creature, changes },
            None => Command::AddCreature { side: side.get(), changes },
        })
    };
    let sides = (first_side != Side::Hero).then(|| {
        let options = named(&[Side::Foe, Side::Ally, Side::Friend]);
        view! {
            <Segmented label="Side" options chosen=move || side.get() on_change=move |new| side.set(new) />
            <p class="hint">"An Ally is yours to control. A Friend is in the party, but another player's."</p>
        }
    });
    let removal = id.map(|creature| Command::RemoveCreature { creature });
    let remove = removal.filter(|command| untrack(|| doc.why_not(command.clone())).is_none()).map(|command| {
        let remove = move || Close::Top.play(doc, command.clone());
        view! {
            <Button class="danger" on_tap=remove>
                "Remove"
            </Button>
        }
    });
    let set_alignment = move |new| alignment.set(new);
    view! {
        <div class="stack">
            <FormBody form verb="Save" on_submit=submit>
                <TextField input=name placeholder="such as Bog orc" />
                {sides}
                <div class="actions">
                    <TextField input=hp />
                    {id.map(|_| view! { <TextField input=damage /> })}
                </div>
                <div class="actions">
                    <TextField input=attack />
                    <TextField input=armor />
                    <TextField input=spirit />
                </div>
                <Segmented
                    label="Alignment"
                    options=named(Alignment::VARIANTS)
                    chosen=move || alignment.get()
                    on_change=set_alignment
                />
            </FormBody>
            {remove}
        </div>
    }
    .into_any()
}
