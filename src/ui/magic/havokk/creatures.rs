//! The Hero, the party and the foes.

use strum::VariantArray;

use super::named;
use crate::havokk::{Alignment, Creature, Party, Side};
use crate::ui::kit::*;
use crate::ui::magic::{captioned, change, closing, report};

pub fn rosters(doc: Doc<Party>) -> AnyView {
    let party = doc.get();
    let roster = |title, side: Side, spoken: &str| {
        let members = party.creatures().filter(|creature| creature.side.is_friendly() == side.is_friendly());
        let lines: Vec<_> = members.map(|creature| line(doc, &party, creature)).collect();
        let add = button("Add", move || open_new(doc, side)).spoken(spoken).icon(Icon::PLUS).quiet();
        let members = if lines.is_empty() { hint("Add whoever you cast at.") } else { list(lines) };
        let sweep = (side == Side::Foe && !party.fallen_foes().is_empty()).then(|| sweep_button(doc));
        card_with(title, add, views![members, sweep])
    };
    group(views![roster("Party", Side::Ally, "Add an Ally"), roster("Foes", Side::Foe, "Add a foe")])
}

fn sweep_button(doc: Doc<Party>) -> Button {
    button("Remove the fallen", move || {
        report(change(doc, "The fallen foes are removed.".to_owned(), &|party, _| {
            party.fallen_foes().into_iter().try_for_each(|id| party.remove_creature(id))
        }));
    })
}

fn line(doc: Doc<Party>, party: &Party, creature: &Creature) -> AnyView {
    let (id, name, stats) = (creature.id, &creature.name, party.stats(creature));
    let step = |verb: &str, icon, by: i32, at_limit: bool| {
        let tap = move || {
            doc.quiet().edit(|party, referee| {
                let left = party.change_hp(id, by)?;
                referee.say(Line::plain(format!("{} has {left} HP.", party.creature(id)?.name)));
                Ok(())
            });
        };
        let refusal = at_limit.then(|| format!("{name} has {} of {} HP.", stats.hp_left, stats.hp));
        button(format!("{verb} {name}"), tap).icon(icon).icon_only().refused(refusal)
    };
    let role = if creature.side == Side::Foe { String::new() } else { format!("{} · ", creature.side) };
    let known = creature.clone();
    let about = button(name, move || open_form(doc, known.clone(), false)).list_row();
    let about =
        about.detail(format!("{role}ATK\u{a0}{} · AC\u{a0}{} · {}", stats.attack, stats.armor, creature.alignment));
    let hp = inline(
        "havokk-hp",
        views![span("stat-value", stats.hp_left.to_string()), " ", span("hint", format!("of {} HP", stats.hp))],
    );
    let health = block(
        "havokk-health",
        views![
            step("Hurt", Icon::MINUS, -1, stats.hp_left == 0),
            hp,
            step("Heal", Icon::PLUS, 1, stats.hp_left == stats.hp)
        ],
    );
    let boosts = [("Rituals", party.ritual_boost(creature.side)), ("This turn", creature.turn_boost)];
    let boosts =
        boosts.into_iter().filter(|(_, boost)| !boost.is_none()).map(|(from, boost)| hint(format!("{from}: {boost}")));
    let class = if stats.hp_left == 0 { "havokk-down" } else { "" };
    Block::new(class, views![spread(views![about, health]), boosts.collect::<Vec<_>>()])
        .role("group")
        .label(name)
        .view()
}

pub fn open_new(doc: Doc<Party>, side: Side) {
    open_form(doc, Creature::new(&doc.get().free_name(side), side), true);
}

fn open_form(doc: Doc<Party>, creature: Creature, is_new: bool) {
    let title = if is_new { format!("New {}", creature.side) } else { creature.name.clone() };
    open_panel(title, move || {
        let form = Form::new();
        let name = form.text("Name", &creature.name);
        let (hp, damage) = (form.number("HP", creature.hp), form.number("Damage taken", creature.damage));
        let (attack, armor) = (form.number("ATK", creature.attack), form.number("AC", creature.armor));
        let spirit = form.exact("Spirit", &creature.spirit.to_string());
        let (side, alignment) = (RwSignal::new(creature.side), RwSignal::new(creature.alignment));
        let (id, is_hero, old_name) = (creature.id, creature.side == Side::Hero, creature.name.clone());
        let choices = live(move || {
            let alignments =
                segmented("Alignment", named(Alignment::VARIANTS), &alignment.get(), move |new| alignment.set(new));
            let sides =
                segmented("Side", named(&[Side::Ally, Side::Friend, Side::Foe]), &side.get(), move |new| side.set(new));
            group(views![
                captioned("Alignment", alignments),
                (!is_hero).then(|| captioned("Side", sides)),
                (side.get() == Side::Friend)
                    .then(|| hint("A Friend is in the party, but another player's to control.")),
            ])
        });
        let save = move || {
            let changed = Creature {
                name: name.text(),
                side: side.get(),
                alignment: alignment.get(),
                hp: hp.number()?,
                damage: damage.number()?,
                attack: attack.number()?,
                armor: armor.number()?,
                spirit: spirit.number()?,
                ..creature.clone()
            };
            let told = format!("{} is {}.", changed.name, if is_new { "added" } else { "changed" });
            change(doc.quiet(), told, &|party, referee| {
                if is_new {
                    party.add_creature(changed.clone(), referee);
                    return Ok(());
                }
                party.replace_creature(changed.clone())
            })
        };
        let remove = move || change(doc, format!("{old_name} is removed."), &|party, _| party.remove_creature(id));
        let fields = views![
            name,
            actions(views![hp, (!is_new).then_some(damage)]),
            actions(views![attack, armor, spirit]),
            choices
        ];
        stack(views![
            form.panel(fields, "Save", save),
            (!is_new && !is_hero).then(|| closing("Remove", remove).danger())
        ])
    });
}
