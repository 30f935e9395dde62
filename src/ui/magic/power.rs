//! A Noun-Verb caster's Power, crystals and clock.

use std::sync::Arc;

use super::ladder::{POWER_LEVELS, level_stepper};
use super::skills::cost_line;
use super::time::{open_span, span_button};
use super::{captioned, change, closing, report, update};
use crate::fudge::Level;
use crate::fudge::noun_verb::{Caster, Crystal, Power};
use crate::play::Span;
use crate::ui::kit::*;

const CRYSTAL: Icon = Icon("M12 2l5 5v10l-5 5-5-5V7zM7 7l5 2.5L17 7M12 9.5V22");

/// What the player has chosen to drive the next spells with.
#[derive(Clone, Copy)]
pub struct Source {
    doc: Doc<Caster>,
    chosen: RwSignal<Option<Id>>,
}

impl Source {
    pub fn new(doc: Doc<Caster>) -> Self {
        Self { doc, chosen: RwSignal::new(None) }
    }

    /// `None` is the caster's own Power. A caster who has none starts with the first crystal.
    pub fn crystal(self) -> Option<Id> {
        let caster = self.doc.get();
        let ids = || caster.crystals.iter().map(|crystal| crystal.id);
        let chosen = ids().find(|id| self.chosen.try_get().flatten() == Some(*id));
        chosen.or_else(|| ids().next().filter(|_| caster.power.is_none()))
    }
}

pub fn status_card(doc: Doc<Caster>, source: Source) -> AnyView {
    let caster = doc.get();
    let period = caster.recharge_period;
    let rest = move |span| doc.try_edit(|caster, referee| caster.rest(span, referee));
    let clock = button(caster.now.to_string(), move || open_span("Time", Span::HOUR, Arc::new(rest)));
    let clock = clock.spoken(format!("Pass time from {}", caster.now)).icon(Icon::HOURGLASS).quiet();
    let own = match caster.power {
        Some(power) => {
            let words = views![span("stat-value", power.present_name()), " ", span("hint", recovery(&caster, power))];
            let spend = button("Spend a level of Power", move || doc.edit(Caster::spend_power)).icon(Icon::MINUS);
            let restore = button("Restore a level of Power", move || doc.edit(Caster::restore_power)).icon(Icon::PLUS);
            block("magic-line", views![block("magic-power", words), spend.icon_only(), restore.icon_only()])
        }
        None => hint("None of your own: a crystal must drive each spell."),
    };
    let spent =
        caster.power.iter().chain(caster.crystals.iter().map(|crystal| &crystal.power)).any(|power| power.lost > 0);
    let recharge = spent.then(|| button(format!("Rest for {period}"), move || report(rest(period))).icon(Icon::MOON));
    card_with("Power", clock, views![own, sources(&caster, source), recharge])
}

fn sources(caster: &Caster, source: Source) -> AnyView {
    let option = |id, name: &str, power: Power| {
        let choose = button(name, move || source.chosen.set(id));
        choose.detail(power.present_name()).checked("radio", source.crystal() == id).view()
    };
    let crystals = caster.crystals.iter().map(|crystal| option(Some(crystal.id), &crystal.name, crystal.power));
    let options = caster.power.map(|power| option(None, "Own Power", power)).into_iter().chain(crystals).collect();
    let options = Block::new("segmented", options).role("radiogroup").label("Drive spells with");
    (!caster.crystals.is_empty()).then(|| captioned("Drive spells with", options.view())).view()
}

fn recovery(caster: &Caster, power: Power) -> String {
    match power.next_recharge(caster.recharge_period) {
        Some(due) => format!("{} when full; a level back in {}", power.level, caster.now.until(due)),
        None => "fully charged".to_owned(),
    }
}

pub fn crystals_card(doc: Doc<Caster>) -> AnyView {
    let caster = doc.get();
    let line = |crystal: &Crystal| {
        let (known, power) = (crystal.clone(), crystal.power);
        let open = button(format!("{}: {}", crystal.name, power.present_name()), move || {
            open_crystal(doc, Some(known.clone()))
        });
        open.icon(CRYSTAL).detail(recovery(&caster, power)).list_row().view()
    };
    let add = button("Add", move || open_crystal(doc, None)).spoken("Add a crystal").icon(Icon::PLUS).quiet();
    let lines: Vec<_> = caster.crystals.iter().map(line).collect();
    let empty = || hint("A crystal can drive a spell in place of your own Power.");
    card_with("Crystals", add, views![if lines.is_empty() { empty() } else { list(lines) }])
}

fn open_crystal(doc: Doc<Caster>, known: Option<Crystal>) {
    open_panel("Crystal", move || {
        let form = Form::new();
        let numbered = format!("Crystal {}", doc.get().crystals.len() + 1);
        let name = form.text("Name", known.as_ref().map_or(&numbered, |crystal| &crystal.name));
        let power = known.as_ref().map_or(Power::full(Level::FAIR, doc.get().now), |crystal| crystal.power);
        let power = RwSignal::new(power);
        let id = known.as_ref().map(|crystal| crystal.id);
        let steppers = live(move || {
            let now = power.get();
            let set_lost = move |lost| power.set(Power { lost: lost as u8, ..now });
            group(views![
                level_stepper("Power", now.level, POWER_LEVELS, move |level| power.set(now.with_level(level))),
                block(
                    "magic-level",
                    views![stepper("Levels spent", now.lost.into(), 0..=now.depth().into(), set_lost)]
                ),
            ])
        });
        let save = move || {
            change(doc.quiet(), format!("{} is {}.", name.text(), power.get().present_name()), &|caster, referee| {
                caster.put_crystal(id, &name.text(), power.get(), referee);
                Ok(())
            })
        };
        let remove = known.map(|Crystal { id, name, .. }| {
            closing("Remove", move || update(doc, format!("{name} is removed."), &|caster| caster.remove_crystal(id)))
                .danger()
        });
        stack(views![form.panel(views![name, steppers], "Save", save), remove])
    });
}

pub fn settings_card(doc: Doc<Caster>) -> AnyView {
    let (caster, doc) = (doc.get(), doc.quiet());
    let name = |level: Option<Level>| level.map_or("Non-Existent".to_owned(), |level| level.to_string());
    let levels = [None].into_iter().chain(Level::SUPERB.and_below().map(Some)).map(|level| (level, name(level)));
    let set_power = move |level| {
        report(update(doc, format!("Permanent Power is {}.", name(level)), &|caster| caster.set_power(level)));
    };
    let set_period = move |span| {
        change(doc, format!("The Recharge period is {span}."), &|caster, referee| {
            caster.set_recharge_period(span, referee);
            Ok(())
        })
    };
    let set_price = move |on| {
        let told = format!("Terrible in a word costs a {}.", if on { "gift" } else { "skill level" });
        report(update(doc, told, &|caster| caster.words_cost_a_gift = on));
    };
    card(
        "Power and cost",
        views![
            dropdown("Permanent Power", levels.collect(), &caster.power.map(|power| power.level), set_power),
            hint(format!("Room for prepared spells: {}.", caster.capacity())),
            span_button("Recharge period", caster.recharge_period, Arc::new(set_period)),
            switch("Each word costs a gift", caster.words_cost_a_gift, set_price),
            cost_line(caster.cost()),
        ],
    )
}
