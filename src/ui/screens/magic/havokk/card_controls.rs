//! The card form's controls for all that is chosen rather than typed.

use std::mem::discriminant;

use leptos::prelude::*;

use super::options::named;
use crate::havokk::{Alignment, Area, Boost, CardChanges, Category, DiscardCost, HavokkCard, Keyword, Lasts, fields};
use crate::play::Field;
use crate::ui::components::{Draft, Dropdown, Segmented, Stepper, Switch};
use crate::ui::screens::magic::parts::{Chip, LabelledRow, set_listed};
use strum::VariantArray;

/// The card as the form shows it. Its draft holds only what was chosen, so what changes meanwhile is not put back.
#[derive(Clone, Copy)]
pub struct Entered {
    pub start: StoredValue<HavokkCard>,
    pub chosen: Draft<CardChanges>,
}

impl Entered {
    pub fn get(self) -> HavokkCard {
        let mut card = self.start.get_value();
        self.chosen.get().apply_to(&mut card);
        card
    }

    pub fn change(self, change: impl FnOnce(&mut HavokkCard)) {
        let mut card = untrack(|| self.get());
        change(&mut card);
        self.chosen.set(CardChanges::between(&self.start.read_value(), &card));
    }
}

#[component]
pub fn Flag(card: Entered, name: &'static str, flag: fn(&mut HavokkCard) -> &mut bool) -> impl IntoView {
    let on = Signal::derive(move || *flag(&mut card.get()));
    let set = move |on: bool| card.change(|card| *flag(card) = on);
    view! {
        <Switch on on_change=set>
            {name}
        </Switch>
    }
    .into_any()
}

#[component]
pub fn Words(card: Entered) -> impl IntoView {
    let category = move |word: Category| {
        let on = Signal::derive(move || card.get().categories.contains(&word));
        let on_change = Callback::new(move |on| card.change(|card| set_listed(&mut card.categories, word, on)));
        view! { <Chip name=word.to_string() on on_change /> }
    };
    let keyword = move |word: Keyword| {
        let on = Signal::derive(move || card.get().keywords.contains(&word));
        let on_change = Callback::new(move |on| card.change(|card| set_listed(&mut card.keywords, word, on)));
        view! { <Chip name=word.to_string() on on_change /> }
    };
    let clashes = move || {
        let card = card.get();
        let clashes = card.categories.iter().filter_map(|category| card.alignment_clash(*category));
        clashes.map(|clash| view! { <p class="hint">{clash}</p> }).collect_view()
    };
    view! {
        <LabelledRow label="Mastery">{Category::ALL.into_iter().map(category).collect_view()}</LabelledRow>
        {clashes}
        <LabelledRow label="Keywords">{Keyword::VARIANTS.iter().copied().map(keyword).collect_view()}</LabelledRow>
    }
    .into_any()
}

#[component]
pub fn BoostSteppers(card: Entered, names: [Field; 5], boost: fn(&mut HavokkCard) -> &mut Boost) -> impl IntoView {
    let parts = Memo::new(move |_| boost(&mut card.get()).parts());
    let stepper = move |(position, field): (usize, Field)| {
        let (value, allowed) = (Signal::derive(move || parts.get()[position]), field.range());
        let set = move |value: i32| {
            let mut parts = parts.get_untracked();
            parts[position] = value;
            card.change(|card| *boost(card) = Boost::from_parts(parts));
        };
        view! { <Stepper label=field.label value allowed on_change=set /> }
    };
    names.into_iter().enumerate().map(stepper).collect_view().into_any()
}

#[component]
pub fn Length(card: Entered) -> impl IntoView {
    let turns = Memo::new(move |_| match card.get().lasts {
        Lasts::Turns(turns) => Some(turns),
        Lasts::UntilEnded => None,
    });
    let open_ended = Signal::derive(move || turns.get().is_none());
    let set_open_ended =
        move |on: bool| card.change(|card| card.lasts = if on { Lasts::UntilEnded } else { Lasts::THIS_TURN });
    let value = Signal::derive(move || turns.get().unwrap_or(1));
    let stepper = move || {
        let (allowed, set) =
            (fields::TURNS.range(), move |turns: i32| card.change(|card| card.lasts = Lasts::Turns(turns)));
        view! {
            <Stepper label=fields::TURNS.label value allowed on_change=set />
            <p class="hint">"The turn in which it is cast is the first."</p>
        }
    };
    view! {
        <Switch on=open_ended on_change=set_open_ended>
            "Lasts until you end it"
        </Switch>
        <Show when=move || !open_ended.get()>{stepper()}</Show>
    }
    .into_any()
}

#[component]
pub fn AreaOfEffect(card: Entered) -> impl IntoView {
    let kinds = [(Area::Untargeted, "No target"), (Area::Targets(1), "Targets"), (Area::Units(1), "Area")];
    let kind = Memo::new(move |_| {
        let same = |(kind, _): &(Area, &str)| discriminant(kind) == discriminant(&card.get().area);
        kinds.into_iter().find(same).map_or(Area::Untargeted, |(kind, _)| kind)
    });
    let value = Signal::derive(move || match card.get().area {
        Area::Untargeted => 0,
        Area::Targets(size) | Area::Units(size) => size,
    });
    let size = move || {
        let (field, sized): (Field, fn(i32) -> Area) = match kind.get() {
            Area::Untargeted => return None,
            Area::Targets(_) => (fields::TARGETS, Area::Targets),
            Area::Units(_) => (fields::UNITS, Area::Units),
        };
        let (allowed, set) = (field.range(), move |size: i32| card.change(|card| card.area = sized(size)));
        Some(view! {
            <Stepper label=field.label value allowed on_change=set />
            <Flag card name="Needs line of sight" flag=|card| &mut card.needs_sight />
        })
    };
    let options: Vec<_> = kinds.map(|(kind, name)| (kind, name.to_owned())).into();
    let set = move |area| card.change(|card| card.area = area);
    view! {
        <span class="field-label">"Area of Effect"</span>
        <Segmented label="Area of Effect" options chosen=move || kind.get() on_change=set />
        {size}
    }
    .into_any()
}

#[component]
pub fn Limits(card: Entered) -> impl IntoView {
    let alignments = |none: &str, suffix: &str| -> Vec<(Option<Alignment>, String)> {
        let named = Alignment::VARIANTS.iter().map(|alignment| (Some(*alignment), format!("{alignment}{suffix}")));
        [(None, none.to_owned())].into_iter().chain(named).collect()
    };
    let (own, only) = (alignments("Not given", ""), alignments("Any Hero", " Heroes only"));
    let (set_own, set_only) =
        (move |it| card.change(|card| card.alignment = it), move |it| card.change(|card| card.only_for = it));
    let (value, allowed) = (Signal::derive(move || card.get().anima_cost), fields::ANIMA_COST.range());
    let (set_cost, set_discard) =
        (move |it: i32| card.change(|card| card.anima_cost = it), move |it| card.change(|card| card.discard = it));
    view! {
        <Dropdown label="The card's alignment" options=own chosen=move || card.get().alignment on_change=set_own />
        <Dropdown label="Who may play it" options=only chosen=move || card.get().only_for on_change=set_only />
        <Stepper label=fields::ANIMA_COST.label value allowed on_change=set_cost />
        <Dropdown
            label="Discard to play it"
            options=named(DiscardCost::VARIANTS)
            chosen=move || card.get().discard
            on_change=set_discard
        />
        <Flag card name="Banished after use" flag=|card| &mut card.banished_after_use />
    }
    .into_any()
}
