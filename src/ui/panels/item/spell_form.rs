//! Writing a spell.

use leptos::prelude::*;

use crate::knave::{Lasts, MagicCommand, School, Spell};
use crate::play::{Refusal, Span};
use crate::ui::components::{Button, Draft, Dropdown, Form, FormBody, Input, Switch, TextField};
use crate::ui::controls::crystal::Crystal;
use crate::ui::controls::finishing::Close;
use crate::ui::controls::use_form::UseFields;
use crate::ui::state::{use_campaign, use_panels};

#[derive(Clone, Copy)]
pub(super) struct SpellFields {
    name: Input,
    text: Input,
    minutes: Input,
    school: Draft<School>,
    per_level: Draft<bool>,
    does: UseFields,
}

impl SpellFields {
    pub fn new(form: Form, spell: &Spell) -> Self {
        Self {
            name: form.text(Spell::NAME, &spell.name),
            text: form.lines(Spell::TEXT, &spell.text),
            minutes: form.number(Spell::MINUTES, spell.lasts.at_level(1).0.div_ceil(Span::MINUTE.0)),
            school: form.value("school", spell.school),
            per_level: form.value("per-level", !matches!(spell.lasts, Lasts::Fixed(_))),
            does: UseFields::new(form, spell.does),
        }
    }

    /// `spell` with whatever was changed in the form.
    pub fn applied_to(self, spell: &Spell) -> Result<Spell, Refusal> {
        let does = self.does.value()?;
        let minutes: Option<u32> = self.minutes.changed_number()?;
        let span = minutes.map_or(spell.lasts.at_level(1), |minutes| Span::MINUTE * minutes);
        let lasts = match (span, self.per_level.changed().unwrap_or(!matches!(spell.lasts, Lasts::Fixed(_)))) {
            (Span::ZERO, _) => Lasts::Instant,
            (span, true) => Lasts::PerLevel(span),
            (span, false) => Lasts::Fixed(span),
        };
        let spell = Spell {
            name: self.name.changed_text().unwrap_or_else(|| spell.name.clone()),
            text: self.text.changed_text().unwrap_or_else(|| spell.text.clone()),
            school: self.school.changed().unwrap_or(spell.school),
            lasts: Spell::lasts_by(does).unwrap_or(lasts),
            does,
        };
        spell.validate().map(|()| spell)
    }

    pub fn view(self) -> AnyView {
        let options: Vec<_> =
            School::ALL.map(|school| (school, format!("{} ({})", school.name(), school.crystal()))).into();
        view! {
            <TextField input=self.name />
            <Dropdown
                label="School"
                options
                chosen=move || self.school.get()
                on_change=move |school| self.school.set(school)
            />
            {self.particulars()}
        }
        .into_any()
    }

    fn particulars(self) -> AnyView {
        view! {
            <TextField input=self.text rows=3 />
            {self.does.view()}
            <Show when=move || self.does.is_nothing()>
                <TextField input=self.minutes />
                <Switch on=self.per_level.value on_change=move |on| self.per_level.set(on)>
                    "For each level "
                    <span class="hint">"0 minutes is an instant spell"</span>
                </Switch>
            </Show>
        }
        .into_any()
    }
}

/// A spell in a list to choose from.
pub fn spell_row(spell: &Spell, detail: String, on_tap: Callback<()>) -> AnyView {
    let (name, school) = (spell.name.clone(), spell.school);
    view! {
        <li>
            <Button class="list-row" on_tap>
                <Crystal school />
                <span class="button-text">
                    <bdi>{name}</bdi>
                    " "
                    <span class="button-detail">{detail}</span>
                </span>
            </Button>
        </li>
    }
    .into_any()
}

/// A spell for one shard. It is not kept among the campaign's own, where the search would give it away.
pub(super) fn open_written_spell(school: School, command: Callback<Spell, MagicCommand>) {
    use_panels().open("New spell", move || {
        let blank = blank_spell(school);
        let form = Form::new(format!("shard-spell.{}", school.name()));
        let fields = SpellFields::new(form, &blank);
        let save = move || Close::All.after(use_campaign().try_play(command.run(fields.applied_to(&blank)?)));
        view! {
            <FormBody form verb="Save" on_submit=save>
                <TextField input=fields.name />
                {fields.particulars()}
            </FormBody>
        }
    });
}

pub(super) fn blank_spell(school: School) -> Spell {
    Spell { name: String::new(), ..Spell::unknown(school) }
}
