//! Typing in a character's values, traits and notes.

use super::{Sheet, conditions, roster};
use crate::knave::{Ability, Campaign, Character, Effect, Trait};
use crate::ui::kit::*;

pub fn story(sheet: Sheet, _: &Campaign, knave: &Character) -> AnyView {
    let traits = knave.traits.iter().filter(|known| !known.value.is_empty());
    let traits = traits
        .map(|known| prose("", views![span("stat-label", known.name.clone()), " ", span("", known.value.clone())]));
    let marks = knave.conditions.iter().filter(|condition| condition.effect == Effect::Lasting);
    let marks: Vec<_> = marks.map(|mark| conditions::condition_row(sheet, mark)).collect();
    let edit = button("Edit", move || open_story(sheet)).spoken("Edit traits and notes").icon(Icon::QUILL);
    let children = views![
        block("sheet-traits", traits.collect()),
        (!marks.is_empty()).then(|| group(views![subheading("Lasting marks"), list(marks)])),
        (!knave.notes.is_empty()).then(|| prose("sheet-notes", views![knave.notes.clone()])),
    ];
    card_with("Traits and notes", edit.quiet().class("unprinted"), children)
}

pub fn open_new(doc: Doc<Campaign>) {
    open_panel("A knave from paper", move || {
        let blank = Character::new(Id::SOLE, "");
        let values = Values::new(&blank);
        values.hp.set("");
        let add = move || {
            let knave = values.read(blank.clone())?;
            doc.quiet().try_edit(|campaign, referee| campaign.add_knave(knave.clone(), referee))?;
            roster::show_newest(doc);
            Ok(())
        };
        let next = hint("Tick doubt boxes and add gear on the sheet itself.");
        values.form.staying(views![values, next], "Add this knave", add)
    });
}

pub fn open_values(sheet: Sheet) {
    let Some(knave) = sheet.knave() else { return };
    open_panel("Edit values", move || {
        let values = Values::new(&knave);
        values.form.panel(views![values], "Save", move || keep(sheet, "values", &|knave| values.read(knave)))
    });
}

fn open_story(sheet: Sheet) {
    let Some(knave) = sheet.knave() else { return };
    open_panel("Traits and notes", move || {
        let form = Form::new();
        let (notes, traits) =
            (form.lines("Notes", &knave.notes), form.lines("Traits", &Trait::write_all(&knave.traits)));
        let read =
            move |knave| Ok(Character { notes: notes.text(), traits: Trait::read_all(&traits.text())?, ..knave });
        let children = views![notes, traits, hint("One trait to a line, like “Vice: Greedy”.")];
        block("sheet-story", views![form.panel(children, "Save", move || keep(sheet, "traits and notes", &read))])
    });
}

fn keep(sheet: Sheet, what: &str, read: &dyn Fn(Character) -> Result<Character, Refusal>) -> Result<(), Refusal> {
    sheet.doc.try_edit(|campaign, referee| {
        let changed = read(campaign.knave(sheet.who)?.clone())?;
        referee.say(Line::plain(format!("The {what} of {} are saved.", changed.name)));
        campaign.edit_knave(sheet.who, &|knave| knave.clone_from(&changed), referee)
    })
}

#[derive(Clone, Copy)]
struct Values {
    form: Form,
    name: Field,
    level: Field,
    xp: Field,
    hp: Field,
    max_hp: Field,
    abilities: [Field; 6],
    /// Gold, silver and copper.
    coins: [Field; 3],
}

impl Values {
    fn new(knave: &Character) -> Self {
        let (form, purse) = (Form::new(), knave.purse);
        Self {
            form,
            name: form.text("Name", &knave.name),
            level: form.number("Level", knave.level),
            xp: form.number("XP", knave.xp),
            hp: form.number("HP", knave.hp).placeholder("Full"),
            max_hp: form.number("Maximum HP", knave.max_hp),
            abilities: Ability::ALL.map(|ability| form.number(ability.short(), knave.abilities[ability])),
            coins: [
                form.number("Gold", purse.gold),
                form.number("Silver", purse.silver),
                form.number("Copper", purse.copper),
            ],
        }
    }

    fn read(self, mut knave: Character) -> Result<Character, Refusal> {
        (knave.name, knave.level, knave.xp) = (self.name.text(), self.level.number()?, self.xp.number()?);
        knave.max_hp = self.max_hp.number()?;
        knave.hp = self.hp.optional_number()?.unwrap_or(knave.max_hp);
        for (ability, field) in Ability::ALL.into_iter().zip(self.abilities) {
            knave.abilities[ability] = field.number()?;
        }
        let [gold, silver, copper] = self.coins.map(Field::number);
        (knave.purse.gold, knave.purse.silver, knave.purse.copper) = (gold?, silver?, copper?);
        Ok(knave)
    }
}

impl Widget for Values {
    fn view(self) -> AnyView {
        group(views![
            self.name,
            actions(views![self.level, self.xp]),
            actions(views![self.max_hp, self.hp]),
            hint("Ability bonuses, from 0 to 10. Each defense is 10 more."),
            block("sheet-fields", self.abilities.into_iter().chain(self.coins).map(Widget::view).collect()),
        ])
    }
}
