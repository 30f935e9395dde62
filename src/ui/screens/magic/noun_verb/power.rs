//! A caster's Power and clock.

use leptos::prelude::*;

use super::CasterDoc;
use crate::fudge::Level;
use crate::fudge::noun_verb::{Caster, Command, CrystalId, POWER, RECHARGE_PERIOD, TIME};
use crate::play::Span;
use crate::ui::components::{Button, Dropdown, Icon, Section, Segmented, Switch};
use crate::ui::screens::magic::book::CostLine;
use crate::ui::screens::magic::span::{SpanButton, open_span};

#[component]
pub fn PowerCard(doc: CasterDoc) -> impl IntoView {
    let has_power = doc.part(|caster| caster.power.is_some());
    let level = doc.part(|caster| caster.power.map(|power| power.present_name()));
    let recovery = doc.part(|caster| caster.power.map(|power| caster.recovery(power)));
    let step = move |label: &'static str, icon, command: fn() -> Command| {
        let refusal = Memo::new(move |_| doc.why_not(&command()));
        view! { <Button attr:data-repeats="" icon label refusal on_tap=move || doc.quiet().play(command()) /> }
    };
    let none = || view! { <p class="hint">"None of your own: a crystal must drive each spell."</p> };
    view! {
        <Section title="Power" aside=move || view! { <CasterClock doc /> }>
            <Show when=move || has_power.get() fallback=none>
                <div class="magic-line">
                    <div class="magic-power">
                        <span class="stat-value">{level}</span>
                        " "
                        <span class="hint">{recovery}</span>
                    </div>
                    {step("Spend a level of Power", Icon::MINUS, || Command::SpendPower)}
                    {step("Restore a level of Power", Icon::PLUS, || Command::RestorePower)}
                </div>
            </Show>
            <Sources doc />
        </Section>
    }
    .into_any()
}

#[component]
fn CasterClock(doc: CasterDoc) -> impl IntoView {
    let (time, follows) = (doc.part(|caster| caster.time().to_string()), doc.part(|caster| caster.table.is_some()));
    let rest = move || Command::Rest { span: doc.get().recharge_period };
    let pass_time = move || {
        let allowed = |span| doc.why_not(&Command::Rest { span }).is_none();
        open_span(doc.stored.id(), TIME, Span::HOUR, allowed, move |span| doc.try_play(Command::Rest { span }));
    };
    let (pass_label, rest_label) =
        (move || format!("Pass time from {}", time.get()), move || format!("Rest for {}", doc.get().recharge_period));
    let at_the_table = move || {
        view! {
            <a class="magic-table-time" href="#/party">
                "Table: "
                {time}
            </a>
        }
    };
    view! {
        <Show when=move || !follows.get() fallback=at_the_table>
            <Button class="quiet" label=pass_label on_tap=pass_time>
                {time}
            </Button>
            <Button class="quiet" icon=Icon::MOON label=rest_label on_tap=move || doc.play(rest()) />
        </Show>
    }
    .into_any()
}

#[component]
fn Sources(doc: CasterDoc) -> impl IntoView {
    let options: Memo<Vec<(Option<CrystalId>, String)>> = doc.part(|caster| {
        let own = caster.power.filter(|_| !caster.crystals.is_empty()).map(|_| (None, "Own Power".to_owned()));
        let crystals =
            caster.crystals.iter().map(|it| (Some(it.id), format!("{}: {}", it.name, it.power.present_name())));
        own.into_iter().chain(crystals).collect()
    });
    let chosen = move || doc.get().driving_crystal();
    let choose = move |crystal| doc.stored.silent().play(Command::DriveWith { crystal });
    move || {
        let options = Some(options.get()).filter(|options| !options.is_empty())?;
        Some(view! { <Segmented label="Drive spells with" options chosen on_change=choose /> })
    }
}

#[component]
pub fn PowerSettings(doc: CasterDoc) -> impl IntoView {
    let doc = doc.quiet();
    let levels = POWER.range().flat_map(Level::try_from).map(|level| (Some(level), level.to_string()));
    let options: Vec<_> = [(None, "Non-Existent".to_owned())].into_iter().chain(levels).collect();
    let permanent = move || doc.get().power.map(|power| power.level);
    let set_power = move |level| doc.play(Command::SetPower { level });
    let value = doc.part(|caster| caster.recharge_period);
    let set_period = move || {
        let allowed = |period| doc.why_not(&Command::SetRechargePeriod { period }).is_none();
        open_span(doc.stored.id(), RECHARGE_PERIOD, value.get(), allowed, move |period| {
            doc.try_play(Command::SetRechargePeriod { period })
        });
    };
    let follow = move |on: bool| {
        doc.play(if on {
            Command::FollowTable { table_time: untrack(|| doc.table_time()) }
        } else {
            Command::KeepOwnTime
        });
    };
    let set_price = move |a_gift: bool| doc.play(Command::SetWordCost { a_gift });
    view! {
        <Section title="Power and cost">
            <Dropdown label="Permanent Power" options chosen=permanent on_change=set_power />
            <p class="hint">{move || format!("Room for prepared spells: {}.", doc.get().capacity())}</p>
            <SpanButton field=RECHARGE_PERIOD value on_tap=set_period />
            <Switch on=doc.part(|caster| caster.table.is_some()) on_change=follow>
                "Follow the table's clock "
                <span class="hint">"Power recharges as time passes on the Referee tab."</span>
            </Switch>
            <Switch on=doc.part(|caster| caster.words_cost_a_gift) on_change=set_price>
                "Each word costs a gift"
            </Switch>
            <CostLine cost=doc.part(Caster::cost) />
        </Section>
    }
    .into_any()
}
