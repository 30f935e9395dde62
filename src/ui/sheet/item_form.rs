//! Typing in an item, or changing one.

use super::spell_form::{AuraFields, SpellFields};
use super::{Sheet, magic};
use crate::dice::Die;
use crate::knave::{Item, ItemKind, Light, Quality, Timer, Weapon};
use crate::play::{Span, check_range};
use crate::ui::kit::*;

/// With `settled`, the item's spell is a known one, and only a shard's aura is asked for.
pub fn open_new(sheet: Sheet, item: Item, settled: bool) {
    let Sheet { doc, who } = sheet;
    if settled && item.shard().is_none() {
        return sheet.finish(|campaign, referee| campaign.add_item(who, item.clone(), referee));
    }
    open_panel(if settled { item.name.clone() } else { "New item".to_owned() }, move || {
        let fields = ItemFields::new(sheet, &item);
        let children = match item.spell() {
            Some(spell) if settled => {
                let words = block("sheet-portrait", views![magic::picture(&item), paragraph(spell.text.clone())]);
                views![words, fields.aura.view()]
            }
            Some(_) => views![fields.spell.view(), item.shard().map(|_| fields.aura.view())],
            None => fields.all(),
        };
        let add = move || {
            let item = fields.read(&item)?.named_after_spell();
            doc.try_edit(|campaign, referee| {
                if let Some(spell) = item.spell().filter(|_| !settled) {
                    campaign.keep_spell(spell.clone(), referee)?;
                }
                campaign.add_item(who, item.clone(), referee)
            })?;
            close_panels();
            Ok(())
        };
        fields.form.staying(children, "Add", add)
    });
}

pub fn open_edit(sheet: Sheet, id: Id) {
    let Ok(item) = sheet.doc.get().item(id).cloned() else { return };
    open_panel("Edit item", move || {
        let fields = ItemFields::new(sheet, &item);
        let keep = move || {
            sheet.doc.try_edit(|campaign, referee| {
                let changed = fields.read(campaign.item(id)?)?;
                referee.say(Line::plain(format!("{} is changed.", changed.name)));
                campaign.edit_item(id, &|item| item.clone_from(&changed), referee)
            })?;
            close_panels();
            Ok(())
        };
        fields.form.staying(fields.all(), "Save", keep)
    });
}

#[derive(Clone, Copy)]
struct ItemFields {
    form: Form,
    name: Field,
    note: Field,
    /// Slots, count and price.
    amounts: [Field; 3],
    /// What is left, and the full quality.
    quality: [Field; 2],
    defense: Field,
    minutes: Field,
    /// The kind, with those of its values that are chosen rather than typed.
    kind: RwSignal<ItemKind>,
    cast_today: RwSignal<bool>,
    spell: SpellFields,
    aura: AuraFields,
}

impl ItemFields {
    fn new(sheet: Sheet, item: &Item) -> Self {
        let form = Form::new();
        let quality = |label, value: Option<i32>| {
            form.number(label, value.map(|value| value.to_string()).unwrap_or_default()).placeholder("None")
        };
        let burns = if let ItemKind::Light(light) = item.kind { light.fuel.length } else { Span::HOUR };
        Self {
            form,
            name: form.text("Name", &item.name),
            note: form.text("Note", &item.note),
            amounts: [
                form.number("Slots", item.slots),
                form.number("Count", item.count),
                form.number("Price", item.price),
            ],
            quality: [
                quality("Quality", item.quality.map(|quality| quality.left)),
                quality("Full quality", item.quality.map(|quality| quality.full)),
            ],
            defense: form.number("Armor defense", if let ItemKind::Armor(defense) = item.kind { defense } else { 12 }),
            minutes: form.number("Burns for minutes", burns.0 / Span::MINUTE.0),
            kind: RwSignal::new(item.kind.clone()),
            cast_today: RwSignal::new(item.cast_today),
            spell: SpellFields::new(form, item.spell()),
            aura: AuraFields::new(sheet, form, item.shard()),
        }
    }

    fn all(self) -> Vec<AnyView> {
        let spent = move || switch("Cast today", self.cast_today.get(), move |on| self.cast_today.set(on)).view();
        let particulars = match self.kind.get() {
            ItemKind::Burden(_) => return views![self.name, self.note],
            ItemKind::Book(_) => views![self.spell.view(), live(spent)],
            ItemKind::Shard(_) => views![self.aura.view(), self.spell.view(), live(spent)],
            _ => views![live(move || self.kind_choice())],
        };
        let (amounts, quality) = (self.amounts.map(Widget::view), self.quality.map(Widget::view));
        views![self.name, particulars, actions(amounts.into()), actions(quality.into()), self.note]
    }

    fn kind_choice(self) -> AnyView {
        let kinds = [
            (ItemKind::Gear, "Gear"),
            (ItemKind::Weapon(Weapon { die: Die::D6, ..Weapon::UNARMED }), "Weapon"),
            (ItemKind::Armor(12), "Body armor"),
            (ItemKind::Helmet, "Helmet"),
            (ItemKind::Shield, "Shield"),
            (ItemKind::Ammunition, "Ammunition"),
            (ItemKind::Rations, "Rations"),
            (ItemKind::Light(Light { fuel: Timer::new(Span::HOUR), lit: false }), "Light"),
        ];
        let kind = self.kind.get();
        let same = |(other, _): &&(ItemKind, &str)| std::mem::discriminant(other) == std::mem::discriminant(&kind);
        let chosen = kinds.iter().find(same).map_or(ItemKind::Gear, |(kind, _)| kind.clone());
        let particulars = match kind {
            ItemKind::Weapon(weapon) => {
                let set = move |weapon| self.kind.set(ItemKind::Weapon(weapon));
                let dice = [Die::D4, Die::D6, Die::D8, Die::D10, Die::D12].map(|die| (die, die.to_string()));
                views![
                    segmented("Damage die", dice.into(), &weapon.die, move |die| set(Weapon { die, ..weapon })),
                    switch("Two hands", weapon.hands == 2, move |on| set(Weapon {
                        hands: 1 + i32::from(on),
                        ..weapon
                    })),
                    switch("Ranged", weapon.ranged, move |ranged| set(Weapon { ranged, ..weapon })),
                    switch("Needs ammunition", weapon.needs_ammunition, move |needs_ammunition| {
                        set(Weapon { needs_ammunition, ..weapon });
                    }),
                ]
            }
            ItemKind::Armor(_) => views![self.defense],
            ItemKind::Light(_) => views![self.minutes],
            _ => Vec::new(),
        };
        let options = kinds.map(|(kind, name)| (kind, name.to_owned())).into();
        group(views![dropdown("Kind", options, &chosen, move |kind| self.kind.set(kind)), particulars])
    }

    fn read(self, before: &Item) -> Result<Item, Refusal> {
        let kind = match self.kind.get() {
            ItemKind::Armor(_) => ItemKind::Armor(self.defense.number()?),
            ItemKind::Light(light) => {
                let minutes: u32 = self.minutes.number()?;
                check_range("Burns for minutes", minutes, 1..=14_400)?;
                let length = Span::MINUTE * minutes;
                ItemKind::Light(if length == light.fuel.length {
                    light
                } else {
                    Light { fuel: Timer::new(length), ..light }
                })
            }
            ItemKind::Book(_) => ItemKind::Book(self.spell.read()?),
            ItemKind::Shard(shard) => ItemKind::Shard(self.aura.read(self.spell.read()?, shard)?),
            other => other,
        };
        let [slots, count, price] = self.amounts.map(Field::number);
        let [left, full] = self.quality.map(Field::optional_number::<i32>);
        let (left, full) = (left?, full?);
        let quality = left.or(full).map(|left| Quality { left, full: full.unwrap_or(left) });
        let (name, note, cast_today) = (self.name.text(), self.note.text(), self.cast_today.get());
        Ok(Item {
            name,
            note,
            kind,
            quality,
            cast_today,
            slots: slots?,
            count: count?,
            price: price?,
            ..before.clone()
        })
    }
}
