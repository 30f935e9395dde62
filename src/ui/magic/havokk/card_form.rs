//! Entering a Spell or Ritual card.

use strum::VariantArray;

use super::named;
use crate::havokk::{Alignment, Area, Boost, Card, CardKind, Category, Keyword, LARGEST_NUMBER, MOST_OTHERS, Party};
use crate::ui::kit::*;
use crate::ui::magic::{captioned, change, chip, section, toggle};

pub fn open_card_form(doc: Doc<Party>, known: Option<Card>) {
    let is_new = known.is_none();
    open_panel(if is_new { "New card" } else { "Edit card" }, move || {
        let start = known.unwrap_or_else(|| Card::new("", CardKind::Spell));
        let form = Form::new();
        let (name, secondary) =
            (form.text("Name", &start.name), form.lines("Secondary Effect", &start.secondary_effect));
        let number = |label, value: i32| {
            form.number(label, if value == 0 { String::new() } else { value.to_string() }).placeholder("0")
        };
        let (damage, healing) = (number("Damage", start.damage), number("Healing", start.healing));
        let (draws, discards) =
            (number("Cards drawn", start.draws), number("Opponent discards", start.opponent_discards));
        let card = RwSignal::new(start);
        let is_spell = Memo::new(move |_| card.read().kind == CardKind::Spell);

        let kind = live(move || {
            let set = move |kind| card.update(|card| (card.kind, card.area) = (kind, Card::new("", kind).area));
            segmented("Kind", named(CardKind::VARIANTS), &card.read().kind, set)
        });
        let effects = live(move || {
            let own_boost = move || live(move || boost_steppers(card, "", |card| &mut card.boost));
            if !is_spell.get() {
                let on_allies = live(move || boost_steppers(card, "Allies' ", |card| &mut card.ally_boost));
                return group(views![
                    subheading("Boosts to the Hero"),
                    own_boost(),
                    subheading("Boosts to each Ally"),
                    on_allies
                ]);
            }
            let for_the_turn = move || stack(views![own_boost()]);
            group(views![
                actions(views![damage, healing]),
                actions(views![draws, discards]),
                live(move || words(card)),
                folded("Raises or lowers stats this turn", for_the_turn),
            ])
        });
        let save = move || {
            let read = |field: Field| Ok::<i32, Refusal>(field.optional_number()?.unwrap_or(0));
            let mut card = Card { name: name.text(), secondary_effect: secondary.text(), ..card.get() };
            if is_spell.get() {
                (card.damage, card.healing) = (read(damage)?, read(healing)?);
                (card.draws, card.opponent_discards) = (read(draws)?, read(discards)?);
            }
            let card = card.without_what_its_kind_lacks();
            change(doc.quiet(), format!("{} is saved.", card.name), &|party, referee| {
                if is_new {
                    party.add_card(card.clone(), referee);
                    return Ok(());
                }
                party.replace_card(card.clone())
            })
        };
        let more =
            folded("Costs, limits and Secondary Effect", move || stack(views![live(move || limits(card)), secondary]));
        form.panel(
            views![
                name,
                kind,
                effects,
                live(move || reach(card)),
                more,
                live(move || flag(card, "Favourite", |card| &mut card.favourite))
            ],
            "Save",
            save,
        )
    });
}

fn flag(card: RwSignal<Card>, label: &str, field: fn(&mut Card) -> &mut bool) -> AnyView {
    switch(label, *field(&mut card.get()), move |on| *field(&mut card.write()) = on).view()
}

fn words(card: RwSignal<Card>) -> AnyView {
    let now = card.get();
    let category = |&word: &Category| {
        chip(word.to_string(), now.categories.contains(&word), move || toggle(&mut card.write().categories, word))
            .view()
    };
    let keyword = |&word: &Keyword| {
        chip(word.to_string(), now.keywords.contains(&word), move || toggle(&mut card.write().keywords, word)).view()
    };
    group(views![
        section("Mastery", Category::ALL.iter().map(category).collect()),
        section("Keywords", Keyword::VARIANTS.iter().map(keyword).collect()),
    ])
}

fn boost_steppers(card: RwSignal<Card>, owner: &str, field: fn(&mut Card) -> &mut Boost) -> AnyView {
    let parts = field(&mut card.get()).parts();
    let part = |(position, label): (usize, &str)| {
        stepper(&format!("{owner}{label}"), parts[position], -LARGEST_NUMBER..=LARGEST_NUMBER, move |value| {
            let mut parts = parts;
            parts[position] = value;
            *field(&mut card.write()) = Boost::from_parts(parts);
        })
    };
    group(Boost::LABELS.into_iter().enumerate().map(part).collect())
}

fn reach(card: RwSignal<Card>) -> AnyView {
    let set = move |area| card.write().area = area;
    let (kind, size) = match card.read().area {
        Area::Untargeted => (Area::Untargeted, None),
        Area::Targets(count) => (
            Area::Targets(1),
            Some(stepper("Targets", count, 1..=MOST_OTHERS as i32, move |count| set(Area::Targets(count)))),
        ),
        Area::Units(size) => {
            (Area::Units(1), Some(stepper("Units", size, 1..=LARGEST_NUMBER, move |size| set(Area::Units(size)))))
        }
    };
    let kinds = [(Area::Untargeted, "No target"), (Area::Targets(1), "Targets"), (Area::Units(1), "Area")];
    let kinds = segmented("Area of Effect", kinds.map(|(kind, name)| (kind, name.to_owned())).into(), &kind, set);
    let sight = size.is_some().then(|| flag(card, "Needs line of sight", |card| &mut card.needs_sight));
    group(views![captioned("Area of Effect", kinds), size, sight])
}

fn limits(card: RwSignal<Card>) -> AnyView {
    let only = Alignment::VARIANTS.iter().map(|alignment| (Some(*alignment), format!("{alignment} only")));
    let alignments = [(None, "Any".to_owned())].into_iter().chain(only).collect();
    let Card { only_for, anima_cost, .. } = card.get();
    group(views![
        stepper("Anima cost", anima_cost, 0..=LARGEST_NUMBER, move |cost| card.write().anima_cost = cost),
        dropdown("Alignment", alignments, &only_for, move |only| card.write().only_for = only),
        flag(card, "Costs a discard", |card| &mut card.costs_a_discard),
        flag(card, "Banished after use", |card| &mut card.banished_after_use),
    ])
}
