//! The quick casting: type or roll the checks, and read the bonuses.

use leptos::prelude::*;

use super::odds::{DamageOdds, TierOdds, odds_of, with_odds};
use super::table::read_dice;
use crate::havokk::{Bonus, Category, CheckOdds, Command, Party, QuickCasting, QuickRoll, Reach, RolledChecks, fields};
use crate::play::Refusal;
use crate::ui::components::{Alert, Button, Form, Icon, Input, Section, Stepper, TextField, signed};
use crate::ui::route;
use crate::ui::screens::magic::address::{keep_address, read_list, write_list};
use crate::ui::screens::magic::parts::{Chip, LabelledRow, set_listed};
use crate::ui::screens::magic::system::System;
use crate::ui::state::{Doc, use_documents};

#[derive(Clone, Copy)]
struct Inputs {
    check: Input,
    against: Input,
    categories: RwSignal<Vec<Category>>,
    dice: Input,
    spirit: Input,
    target_spirit: Input,
    targets: RwSignal<i32>,
}

impl Inputs {
    fn from_address(doc: Doc<Party>) -> Result<Self, Refusal> {
        let given = |name, otherwise: &str| route::query(name).unwrap_or_else(|| otherwise.to_owned());
        // An address that gives a check and no category means to have none.
        let categories = read_list("mastery", if route::query("check").is_some() { "" } else { "damage" })?;
        let form = Form::new("havokk.quick");
        let inputs = Self {
            check: form.number(fields::CHECK, given("check", "10")),
            against: form.exact(fields::TARGETS_CHECKS, &given("against", "")),
            categories: RwSignal::new(categories),
            dice: form.exact(fields::SPIRIT_DICE, &route::query("dice").unwrap_or_else(|| table_dice(doc))),
            spirit: form.signed(fields::SPIRIT, given("spirit", "0")),
            target_spirit: form.signed(fields::TARGETS_SPIRIT, given("target_spirit", "0")),
            targets: RwSignal::new(1),
        };
        // The address is this form's draft.
        form.reset();
        inputs.casting()?;
        inputs.roll()?;
        Ok(inputs)
    }

    fn casting(self) -> Result<QuickCasting, Refusal> {
        QuickCasting::new(self.check.number()?, totals(&self.against.text())?, self.categories.get())
    }

    /// `None` while no dice are given.
    fn roll(self) -> Result<Option<QuickRoll>, Refusal> {
        let spirit = self.spirit.optional_number()?.unwrap_or(0);
        let target_spirit = self.target_spirit.optional_number()?.unwrap_or(0);
        let Some(dice) = read_dice(&self.dice.text())? else { return Ok(None) };
        let targets = u8::try_from(self.targets.get()).unwrap_or_default();
        let roll = QuickRoll { dice, spirit, targets, target_spirit, categories: self.categories.get() };
        roll.validate().map(|()| Some(roll))
    }

    fn address_values(self) -> Option<Vec<String>> {
        self.casting().ok()?;
        let unless_zero = |spirit: i32| if spirit == 0 { String::new() } else { spirit.to_string() };
        let rolling =
            self.roll().ok()?.map(|it| [it.dice.to_string(), it.spirit.to_string(), unless_zero(it.target_spirit)]);
        let typed =
            [self.check.text(), write_list(&totals(&self.against.text()).ok()?), write_list(&self.categories.get())];
        Some([rolling.unwrap_or_default(), typed].concat())
    }
}

/// The dice that this phone's table has set, for the quick casting or for any Hero.
fn table_dice(doc: Doc<Party>) -> String {
    let mut parties = [doc].into_iter().chain(use_documents().all());
    parties.find_map(|party| party.get().table.spirit_dice.as_ref().map(ToString::to_string)).unwrap_or_default()
}

fn totals(text: &str) -> Result<Vec<i32>, Refusal> {
    let fault = |part: &str| {
        let part: String = part.chars().take(24).collect();
        let (least, most) = fields::TARGETS_CHECKS.range().into_inner();
        Refusal::new(format!("A target's check must be a whole number from {least} to {most}, not “{part}”."))
    };
    text.split([',', ' ']).filter(|part| !part.is_empty()).map(|part| part.parse().map_err(|_| fault(part))).collect()
}

pub fn quick_casting(doc: Doc<Party>, system: &'static System) -> Result<AnyView, Refusal> {
    let inputs = Inputs::from_address(doc)?;
    keep_address(system, move || inputs.address_values());
    let rolled = doc.part(|party| party.last_checks.clone());
    let show_roll = move |rolled: &Option<RolledChecks>| {
        if let Some(rolled) = rolled {
            inputs.check.set(&rolled.check.to_string());
            inputs.against.set(&write_list(&rolled.against).replace(',', ", "));
        }
    };
    Effect::watch(move || rolled.get(), move |rolled, _, _| show_roll(rolled), false);

    let mut parts = [view! { <Typed doc inputs /> }.into_any(), view! { <Rolled doc inputs /> }.into_any()];
    if route::query("dice").is_some() && route::query("check").is_none() {
        parts.reverse();
    }
    Ok(view! { <div class="columns">{parts}</div> }.into_any())
}

#[component]
fn Typed(doc: Doc<Party>, inputs: Inputs) -> impl IntoView {
    let categories = inputs.categories;
    let chip = move |category: Category| {
        let on = Signal::derive(move || categories.read().contains(&category));
        let on_change = Callback::new(move |on| set_listed(&mut categories.write(), category, on));
        view! { <Chip name=category.to_string() on on_change /> }
    };
    let result = move || match inputs.casting() {
        Ok(casting) => view! { <Bonuses doc casting /> }.into_any(),
        Err(refusal) => view! { <Alert text=refusal.reason /> }.into_any(),
    };
    view! {
        <div class="stack">
            <div class="actions">
                <TextField input=inputs.check />
                <TextField input=inputs.against placeholder="such as 24, 17" />
            </div>
            <LabelledRow label="Mastery">{Category::ALL.into_iter().map(chip).collect_view()}</LabelledRow>
            {result}
        </div>
    }
}

#[component]
fn Bonuses(doc: Doc<Party>, casting: QuickCasting) -> impl IntoView {
    let line = |Bonus { category, amount, applies_to }| {
        view! {
            <li class="havokk-bonus">
                <span class="havokk-amount">{signed(amount)}</span>
                " "
                <p>
                    <b>{format!("{category}: ")}</b>
                    {applies_to}
                </p>
            </li>
        }
    };
    let (title, lines) = (casting.tier().to_string(), casting.bonuses().into_iter().map(line).collect::<Vec<_>>());
    let hint = lines.is_empty().then(|| view! { <p class="hint">"Tick the Spell's mastery categories."</p> });
    let log = move || doc.play(Command::LogCasting { casting: casting.clone() });
    let aside = move || {
        view! {
            <Button class="quiet" icon=Icon::QUILL on_tap=log>
                "Log it"
            </Button>
        }
    };
    view! {
        <Section title aside>
            <ul class="list">{lines}</ul>
            {hint}
        </Section>
    }
    .into_any()
}

#[component]
fn Rolled(doc: Doc<Party>, inputs: Inputs) -> impl IntoView {
    let asked = Memo::new(move |_| inputs.roll());
    let roll = Memo::new(move |_| asked.get().ok().flatten());
    let dice = odds_of(Memo::new(move |_| roll.get().map(|roll| roll.dice)));
    let spirit = Signal::derive(move || roll.get().map_or(0, |roll| roll.spirit));
    let damage = move || {
        let roll = roll.get().filter(|roll| roll.categories.contains(&Category::Damage))?;
        let typed = totals(&inputs.against.text()).unwrap_or_default();
        let odds = with_odds(dice, |dice| {
            let caster = CheckOdds::new(dice, roll.spirit);
            let several = || ("Extra damage to each of two or more".to_owned(), caster.damage_to(Reach::Several));
            if roll.targets > 1 {
                return Some(vec![several()]);
            }
            let rolling = caster.damage_against(&CheckOdds::new(dice, roll.target_spirit));
            let mut odds = vec![("Extra damage against a target who rolls".to_owned(), rolling)];
            if let [check] = typed[..] {
                odds.push((
                    format!("Extra damage against a check of {check}"),
                    caster.damage_against(&CheckOdds::certain(check)),
                ));
            }
            odds.extend((roll.targets == 0).then(several));
            Some(odds)
        })?;
        Some(odds.into_iter().map(|(title, odds)| view! { <DamageOdds title odds /> }).collect_view())
    };
    let throw = move || roll.get().into_iter().for_each(|roll| doc.play(Command::RollChecks { roll }));
    let no_dice = move || match asked.get() {
        Err(refusal) => view! { <Alert text=refusal.reason /> }.into_any(),
        Ok(_) => {
            view! { <p class="hint">"The rules name no dice. Give your table's own to see the odds, and to roll."</p> }
                .into_any()
        }
    };
    let set_targets = move |count: i32| inputs.targets.set(count);
    view! {
        <Section title="Odds and rolling">
            <div class="actions">
                <TextField input=inputs.dice placeholder="such as 2d20" />
                <TextField input=inputs.spirit />
            </div>
            <Show when=move || roll.read().is_some() fallback=no_dice>
                <TierOdds dice spirit />
                <Button class="primary" icon=Icon::DIE on_tap=throw>
                    "Roll the checks"
                </Button>
                <Stepper
                    label=fields::CHOSEN_TARGETS.label
                    value=inputs.targets
                    allowed=fields::CHOSEN_TARGETS.range()
                    on_change=set_targets
                />
            </Show>
            <Show when=move || !inputs.dice.text().is_empty()>
                <TextField input=inputs.target_spirit />
            </Show>
            {damage}
        </Section>
    }
}
