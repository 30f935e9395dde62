//! The campaign's own spells.

use leptos::prelude::*;

use super::spell_form::{SpellFields, blank_spell, spell_row};
use crate::knave::{MagicCommand, School, Spell};
use crate::ui::components::{Button, Form, FormBody, Icon};
use crate::ui::controls::finishing::CommandButton;
use crate::ui::state::{use_campaign, use_panels};

pub fn open_own_spells() {
    use_panels().open("Own spells", || {
        let spells = use_campaign().part(|campaign| campaign.own_spells.clone());
        let row = |spell: Spell| {
            let edited = spell.clone();
            spell_row(&spell, spell.school.name().to_owned(), Callback::new(move |()| open_spell(Some(edited.clone()))))
        };
        view! {
            <div class="stack">
                <p class="hint">
                    "These can go into a shard or a book from Add on the sheet, and turn up as treasure."
                </p>
                <Button class="primary" icon=Icon::PLUS on_tap=|| open_spell(None)>
                    "New spell"
                </Button>
                <ul class="list things">{move || spells.get().into_iter().map(row).collect_view()}</ul>
            </div>
        }
    });
}

fn open_spell(kept: Option<Spell>) {
    use_panels().open(if kept.is_some() { "Edit spell" } else { "New spell" }, move || {
        let campaign = use_campaign();
        let replacing = kept.as_ref().map(|spell| spell.name.clone());
        let before = kept.clone().unwrap_or(blank_spell(School::Diabolism));
        let form = Form::new(format!("spell.{}", before.name));
        let fields = SpellFields::new(form, &before);
        let forget = replacing.clone().map(|name| {
            let command = MagicCommand::ForgetSpell { name };
            view! { <CommandButton command words="Forget this spell" icon=Icon::BIN class="quiet danger" back=true /> }
        });
        let save = move || {
            let state = campaign.get();
            let latest = state.own_spells.iter().find(|spell| spell.name == before.name).unwrap_or(&before);
            campaign
                .try_play(MagicCommand::KeepSpell { spell: fields.applied_to(latest)?, replacing: replacing.clone() })
        };
        view! {
            <div class="stack">
                <FormBody form verb="Save" on_submit=save>
                    {fields.view()}
                </FormBody>
                {forget}
            </div>
        }
    });
}
