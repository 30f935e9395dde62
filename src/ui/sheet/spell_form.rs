//! The fields of a spell, and of the aura that a shard bears.

use super::Sheet;
use super::conditions::TimerField;
use crate::knave::{Attuning, Aura, Integrity, Lasts, Person, School, Shard, Spell, Timer};
use crate::play::{Span, check_range};
use crate::ui::kit::*;

#[derive(Clone, Copy)]
pub struct SpellFields {
    name: Field,
    text: Field,
    minutes: Field,
    school: RwSignal<School>,
    per_level: RwSignal<bool>,
    before: Lasts,
}

impl SpellFields {
    pub fn new(form: Form, spell: Option<&Spell>) -> Self {
        let before = spell.map_or(Lasts::USUAL, |spell| spell.lasts);
        Self {
            name: form.text("Spell", spell.map_or("", |spell| &spell.name)),
            text: form.lines("What it does", spell.map_or("", |spell| &spell.text)),
            minutes: form.number("Minutes", whole_minutes(before)),
            school: RwSignal::new(spell.map_or(School::Diabolism, |spell| spell.school)),
            per_level: RwSignal::new(!matches!(before, Lasts::Fixed(_))),
            before,
        }
    }

    pub fn read(self) -> Result<Spell, Refusal> {
        let minutes: u32 = self.minutes.number()?;
        check_range("Minutes", minutes, 0..=525_600)?;
        // A spell of a few rounds keeps them, unless its minutes are changed.
        let span = if minutes == whole_minutes(self.before) { self.before.at_level(1) } else { Span::MINUTE * minutes };
        let lasts = match (span, self.per_level.get()) {
            (Span::ZERO, _) => Lasts::Instant,
            (span, true) => Lasts::PerLevel(span),
            (span, false) => Lasts::Fixed(span),
        };
        Ok(Spell { name: self.name.text(), text: self.text.text(), school: self.school.get(), lasts })
    }
}

impl Widget for SpellFields {
    fn view(self) -> AnyView {
        let school = move || {
            let schools = School::ALL.map(|school| (school, format!("{} ({})", school.name(), school.crystal())));
            dropdown("School", schools.into(), &self.school.get(), move |school| self.school.set(school))
        };
        let per_level = move || {
            let per_level = switch("For each level", self.per_level.get(), move |on| self.per_level.set(on));
            per_level.detail("0 minutes is an instant spell").view()
        };
        group(views![self.name, live(school), self.text, self.minutes, live(per_level)])
    }
}

fn whole_minutes(lasts: Lasts) -> u32 {
    lasts.at_level(1).0.div_ceil(Span::MINUTE.0)
}

#[derive(Clone, Copy, PartialEq)]
enum Owner {
    Nobody,
    Here(Id),
    Elsewhere,
}

#[derive(Clone, Copy)]
pub struct AuraFields {
    sheet: Sheet,
    owner: RwSignal<Owner>,
    name: Field,
    fading: TimerField,
    attuning: TimerField,
    integrity: RwSignal<Integrity>,
}

impl AuraFields {
    pub fn new(sheet: Sheet, form: Form, shard: Option<&Shard>) -> Self {
        let aura = shard.and_then(|shard| shard.aura.as_ref());
        let here = |aura: &Aura| aura.owner.id.filter(|id| sheet.doc.get().knave(*id).is_ok());
        let attuning = shard.and_then(|shard| shard.attuning.as_ref()).map(|attuning| attuning.timer);
        Self {
            sheet,
            owner: RwSignal::new(aura.map_or(Owner::Nobody, |aura| here(aura).map_or(Owner::Elsewhere, Owner::Here))),
            name: form.text("Whose aura", aura.map_or("", |aura| &aura.owner.name)),
            fading: TimerField::new(form, "Hours until it fades", Span::HOUR, aura.and_then(|aura| aura.fading)),
            attuning: TimerField::new(form, "Hours of attuning left", Span::HOUR, attuning),
            integrity: RwSignal::new(shard.map_or(Integrity::Whole, |shard| shard.integrity)),
        }
    }

    pub fn read(self, spell: Spell, before: Shard) -> Result<Shard, Refusal> {
        let campaign = self.sheet.doc.get();
        let of_a_day = |timer: Timer| Timer { length: Span::DAY, ..timer };
        let owner = match self.owner.get() {
            Owner::Nobody => None,
            Owner::Here(id) => Some(campaign.knave(id)?.person()),
            Owner::Elsewhere => {
                let known = before.aura.map(|aura| aura.owner).filter(|owner| owner.name == self.name.text());
                Some(known.unwrap_or(Person { id: None, name: self.name.text() }))
            }
        };
        let fading = if owner.is_some() { self.fading.timer(24)?.map(of_a_day) } else { None };
        let attuning = match self.attuning.timer(24)?.map(of_a_day).filter(|_| !self.is_own()) {
            None => None,
            Some(timer) => {
                let fresh = Attuning { who: campaign.knave(self.sheet.who)?.person(), timer, away: false };
                Some(Attuning { timer, ..before.attuning.unwrap_or(fresh) })
            }
        };
        Ok(Shard { spell, integrity: self.integrity.get(), aura: owner.map(|owner| Aura { owner, fading }), attuning })
    }

    fn is_own(self) -> bool {
        self.owner.get() == Owner::Here(self.sheet.who)
    }
}

impl Widget for AuraFields {
    fn view(self) -> AnyView {
        let ownership = move || {
            let mut owners = vec![(Owner::Nobody, "Nobody".to_owned())];
            owners.extend(
                untrack(|| self.sheet.doc.get()).party.iter().map(|knave| (Owner::Here(knave.id), knave.name.clone())),
            );
            owners.push((Owner::Elsewhere, "Someone not on this phone".to_owned()));
            let owner = self.owner.get();
            group(views![
                dropdown("Attuned to", owners, &owner, move |owner| self.owner.set(owner)),
                (owner == Owner::Elsewhere).then_some(self.name),
                (owner != Owner::Nobody).then(|| self.fading.field.placeholder("Not fading: they are near")),
                (!self.is_own()).then(|| self.attuning.field.placeholder("Not begun")),
            ])
        };
        let integrity = move || {
            let states = [(Integrity::Whole, "Whole"), (Integrity::Unstable, "Unstable"), (Integrity::Dead, "Dead")];
            let states = states.map(|(state, name)| (state, name.to_owned())).into();
            segmented("Crystal", states, &self.integrity.get(), move |state| self.integrity.set(state))
        };
        group(views![live(ownership), live(integrity)])
    }
}
