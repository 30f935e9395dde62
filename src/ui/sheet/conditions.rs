//! What is in effect now: conditions, and running spells.

use super::{Sheet, countdown};
use crate::knave::{ActiveSpell, Campaign, Character, Condition, Effect, Timer};
use crate::play::{Span, check_range, check_text};
use crate::ui::kit::*;

pub fn in_effect(sheet: Sheet, campaign: &Campaign, knave: &Character) -> AnyView {
    let passing = knave.conditions.iter().filter(|condition| condition.effect != Effect::Lasting);
    let spells = campaign.active_spells.iter().map(|spell| spell_row(sheet.doc, spell));
    let rows: Vec<_> = passing.map(|condition| condition_row(sheet, condition)).chain(spells).collect();
    (!rows.is_empty()).then(|| card("In effect", views![list(rows)])).view()
}

pub fn condition_row(sheet: Sheet, condition: &Condition) -> AnyView {
    let id = condition.id;
    let end = move || sheet.doc.edit(|campaign, referee| campaign.end_condition(sheet.who, id, referee));
    let verb = if condition.effect == Effect::UntilHelped { "Helped" } else { "End" };
    let words = button(condition.name.clone(), move || sheet.open_condition(Some(id))).detail(condition.text.clone());
    let head = views![words.list_row(), button(verb, end).spoken(format!("{verb}: {}", condition.name))];
    group(views![block("sheet-entry", head), condition.timer.map(|timer| countdown(sheet.doc, timer))])
}

pub fn spell_row(doc: Doc<Campaign>, spell: &ActiveSpell) -> AnyView {
    let id = spell.id;
    let end = button("End", move || doc.edit(|campaign, referee| campaign.end_spell(id, referee)));
    let source = spell.shard.map(|school| format!(", from a shard of {}", school.name())).unwrap_or_default();
    let words = block("", views![strong(spell.name.clone()), hint(format!("Cast by {}{source}", spell.caster))]);
    group(views![
        block("sheet-entry", views![words, end.spoken(format!("End: {}", spell.name))]),
        countdown(doc, spell.timer)
    ])
}

impl Sheet {
    /// Changes a condition, or with `None` adds one.
    pub fn open_condition(self, id: Option<Id>) {
        let known = self.knave().and_then(|knave| knave.conditions.into_iter().find(|known| Some(known.id) == id));
        open_panel("Condition", move || {
            let form = Form::new();
            let name = form.text("Name", known.as_ref().map_or("", |known| &known.name));
            let note = form.lines("Note", known.as_ref().map_or("", |known| &known.text));
            let length = TimerField::new(form, "Minutes left", Span::MINUTE, known.and_then(|known| known.timer));
            let keep = move || {
                let timer = length.timer(525_600)?;
                check_text("Name", &name.text(), 1..=120)?;
                check_text("Note", &note.text(), 0..=2000)?;
                self.doc.try_edit(|campaign, referee| {
                    referee.say(Line::plain(format!("Noted: {}.", name.text())));
                    let held = campaign.knave_mut(self.who)?.conditions.iter_mut().find(|known| Some(known.id) == id);
                    let Some(held) = held else {
                        let lasts = timer.map(|timer| timer.left);
                        return campaign.afflict(
                            self.who,
                            &name.text(),
                            &note.text(),
                            Effect::Reminder,
                            lasts,
                            referee,
                        );
                    };
                    (held.name, held.text, held.timer) = (name.text(), note.text(), timer);
                    Ok(())
                })
            };
            form.panel(views![name, note, length.field.placeholder("Until it is ended")], "Save", keep)
        });
    }
}

/// A timer typed in whole units. Left as it was, it keeps the timer to the second.
#[derive(Clone, Copy)]
pub struct TimerField {
    pub field: Field,
    label: &'static str,
    unit: Span,
    before: Option<Timer>,
}

impl TimerField {
    pub fn new(form: Form, label: &'static str, unit: Span, before: Option<Timer>) -> Self {
        let shown = before.map(|timer| timer.left.0.div_ceil(unit.0).to_string()).unwrap_or_default();
        Self { field: form.number(label, shown), label, unit, before }
    }

    pub fn timer(self, most: i64) -> Result<Option<Timer>, Refusal> {
        let Some(units) = self.field.optional_number::<u32>()? else { return Ok(None) };
        if let Some(unchanged) = self.before.filter(|timer| timer.left.0.div_ceil(self.unit.0) == units) {
            return Ok(Some(unchanged));
        }
        check_range(self.label, units, 1..=most)?;
        Ok(Some(Timer::new(self.unit * units)))
    }
}
