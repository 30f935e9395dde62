//! Typing in an item, or changing one.

use std::mem::discriminant;

use leptos::prelude::*;

use super::aura_form::AuraFields;
use super::magic_form::MagicFields;
use super::spell_form::SpellFields;
use crate::dice::Die;
use crate::knave::{GearCommand, Item, ItemChanges, ItemId, ItemKind, KnaveId, Light, Timer, Weapon};
use crate::play::{Refusal, Span};
use crate::ui::components::{Draft, Dropdown, Form, FormBody, Input, Segmented, Stepper, Switch, TextField, signed};
use crate::ui::controls::finishing::Close;
use crate::ui::state::{use_campaign, use_panels};

/// A shard or a book. With `settled`, its spell is a known one, and only a shard's aura is asked for.
pub fn open_new_item(who: KnaveId, item: Item, slot: Option<i32>, settled: bool) {
    use_panels().open(if settled { item.name.clone() } else { "New item".to_owned() }, move || {
        let item = item.clone();
        let form = Form::new(format!("new-item.{who}.{}", item.name));
        let fields = ItemFields::new(form, &item);
        let add = move || {
            let mut changes = fields.changes(&item)?;
            if !settled {
                changes.spell = changes.spell.or(item.spell().cloned());
            }
            Close::All.after(use_campaign().try_play(GearCommand::Make {
                who,
                item: Box::new(item.clone()),
                changes: Box::new(changes),
                slot,
            }))
        };
        view! {
            <FormBody form verb="Add" on_submit=add>
                {fields.spell.filter(|_| !settled).map(SpellFields::view)}
                {fields.aura.map(|aura| aura.view(who))}
            </FormBody>
        }
    });
}

/// Hands `on_pick` what the form makes of `item`.
pub fn open_describe(item: Item, on_pick: Callback<Item, Result<(), Refusal>>) {
    use_panels().open("New item", move || {
        let (campaign, item) = (use_campaign(), item.clone());
        let form = Form::new(format!("new-item.{}.{}", item.kind.name(), item.name));
        let fields = ItemFields::new(form, &item);
        let add = move || {
            let made = campaign.get().changed_item(&item, &fields.changes(&item)?, None)?;
            made.validate()?;
            on_pick.run(made)
        };
        view! {
            <FormBody form verb="Add" on_submit=add>
                {fields.spell.map_or_else(|| fields.view(None), SpellFields::view)}
            </FormBody>
        }
    });
}

pub(super) fn open_edit(who: KnaveId, id: ItemId) {
    use_panels().open("Edit item", move || {
        let (campaign, form) = (use_campaign(), Form::new(format!("item.{id}")));
        let fields = ItemFields::new(form, campaign.get_untracked().item(id).ok()?);
        let save = move || {
            let changes = fields.changes(campaign.get().item(id)?)?;
            Close::All.after(use_campaign().try_play(GearCommand::Edit { item: id, changes }))
        };
        Some(view! {
            <FormBody form verb="Save" on_submit=save>
                {fields.view(Some(who))}
            </FormBody>
        })
    });
}

#[derive(Clone, Copy)]
struct ItemFields {
    name: Input,
    note: Input,
    slots: Input,
    count: Input,
    price: Input,
    quality: Input,
    full_quality: Input,
    defense: Input,
    burns: Input,
    /// The kind, with those of its values that are chosen rather than typed.
    kind: Draft<ItemKind>,
    bonus: Draft<i32>,
    magic: MagicFields,
    /// A burden has nothing more to change, and an unidentified thing nothing more to show.
    is_only_named: bool,
    cast_today: Draft<bool>,
    spell: Option<SpellFields>,
    aura: Option<AuraFields>,
}

impl ItemFields {
    fn new(form: Form, item: &Item) -> Self {
        let or_blank = |value: Option<i32>| value.map(|value| value.to_string()).unwrap_or_default();
        let burns = if let ItemKind::Light(light) = item.kind { light.fuel.length } else { Span::HOUR };
        Self {
            name: form.text(Item::NAME, &item.name),
            note: form.text(Item::NOTE, &item.note),
            slots: form.number(Item::SLOTS, item.slots),
            count: form.number(Item::COUNT, item.count),
            price: form.number(Item::PRICE, item.price),
            quality: form.number(Item::QUALITY, or_blank(item.quality.map(|quality| quality.left))),
            full_quality: form.number(Item::FULL_QUALITY, or_blank(item.quality.map(|quality| quality.full))),
            defense: form.number(Item::DEFENSE, if let ItemKind::Armor(defense) = item.kind { defense } else { 12 }),
            burns: form.number(Item::BURNS, burns.0 / Span::MINUTE.0),
            kind: form.value("kind", item.kind.clone()),
            bonus: form.value("bonus", item.bonus),
            magic: MagicFields::new(form, item.magic.as_deref()),
            is_only_named: item.is_burden() || item.is_unidentified(),
            cast_today: form.value("cast-today", item.cast_today),
            spell: item.spell().map(|spell| SpellFields::new(form, spell)),
            aura: item.shard().map(|shard| AuraFields::new(form, shard)),
        }
    }

    /// `latest` is the item as it is by now.
    fn changes(self, latest: &Item) -> Result<ItemChanges, Refusal> {
        let is_retyped = |input: Input| self.kind.changed().is_some() || input.changed_text().is_some();
        let kind = match self.kind.get() {
            ItemKind::Armor(_) if is_retyped(self.defense) => Some(ItemKind::Armor(self.defense.number()?)),
            ItemKind::Light(_) if is_retyped(self.burns) => {
                let minutes: u32 = self.burns.number()?;
                let lit = matches!(latest.kind, ItemKind::Light(light) if light.lit);
                Some(ItemKind::Light(Light { fuel: Timer::new(Span::MINUTE * minutes), lit }))
            }
            _ => self.kind.changed().filter(|_| self.spell.is_none()),
        };
        let if_changed = |input: Input| input.changed_text().map(|_| input.optional_number::<i32>()).transpose();
        let spell = self.spell.zip(latest.spell()).map(|(fields, spell)| fields.applied_to(spell)).transpose()?;
        let magic = self.magic.value(latest.charges())?;
        let changes = ItemChanges {
            name: self.name.changed_text(),
            note: self.note.changed_text(),
            kind,
            slots: self.slots.changed_number()?,
            count: self.count.changed_number()?,
            price: self.price.changed_number()?,
            quality: if_changed(self.quality)?.flatten(),
            full_quality: if_changed(self.full_quality)?.map(Option::unwrap_or_default),
            bonus: self.bonus.changed(),
            loses_magic: self.magic.is_magic.changed() == Some(false),
            magic: magic.filter(|magic| Some(magic) != latest.magic.as_ref()),
            cast_today: self.cast_today.changed(),
            spell: spell.filter(|spell| Some(spell) != latest.spell()),
            ..ItemChanges::default()
        };
        match self.aura {
            Some(aura) => aura.added_to(changes),
            None => Ok(changes),
        }
    }

    fn view(self, who: Option<KnaveId>) -> AnyView {
        if self.is_only_named {
            return view! {
                <TextField input=self.name />
                <TextField input=self.note />
            }
            .into_any();
        }
        let particulars = match self.spell {
            Some(spell) => view! {
                {spell.view()}
                {self.aura.zip(who).map(|(aura, who)| aura.view(who))}
                <Switch on=self.cast_today.value on_change=move |on| self.cast_today.set(on)>
                    "Cast today"
                </Switch>
            }
            .into_any(),
            None => self.kind_choice(),
        };
        view! {
            <TextField input=self.name />
            {particulars}
            <div class="actions">
                <TextField input=self.count />
                <TextField input=self.slots />
                <TextField input=self.price />
            </div>
            <div class="actions">
                <TextField input=self.quality placeholder="None" />
                <TextField input=self.full_quality placeholder="None" />
            </div>
            <TextField input=self.note />
        }
        .into_any()
    }

    fn kind_choice(self) -> AnyView {
        let usual = [
            ItemKind::Gear,
            ItemKind::Weapon(Weapon { die: Die::D6, ..Weapon::UNARMED }),
            ItemKind::Armor(12),
            ItemKind::Helmet,
            ItemKind::Shield,
            ItemKind::Ammunition,
            ItemKind::Rations,
            ItemKind::Light(Light { fuel: Timer::new(Span::HOUR), lit: false }),
            ItemKind::Valuable,
        ];
        let kinds: Vec<ItemKind> = usual.into_iter().chain(ItemKind::MAGICAL).collect();
        let options: Vec<_> = kinds.iter().map(|kind| (kind.clone(), kind.name().to_owned())).collect();
        let sort = Memo::new(move |_| {
            let same = kinds.iter().find(|kind| discriminant(*kind) == discriminant(&self.kind.get()));
            same.cloned().unwrap_or(ItemKind::Gear)
        });
        let particulars = move || match sort.get() {
            ItemKind::Weapon(_) => Some(weapon_choices(self.kind)),
            ItemKind::Armor(_) => Some(view! { <TextField input=self.defense /> }.into_any()),
            ItemKind::Light(_) => Some(view! { <TextField input=self.burns /> }.into_any()),
            ItemKind::Valuable => {
                Some(view! { <p class="hint">"Its price is its worth in copper, and it sells in full."</p> }.into_any())
            }
            _ => None,
        };
        let bonus = move || {
            let (value, shown) = (self.bonus.value, move || signed(self.bonus.get()));
            let allowed = Item::BONUS.range();
            view! { <Stepper label="Bonus" value allowed on_change=move |it| value.set(it) shown /> }
        };
        let choose = move |kind: ItemKind| {
            if ItemKind::MAGICAL.contains(&kind) {
                self.magic.is_magic.set(true);
                let has_charges = matches!(kind, ItemKind::Wand | ItemKind::Charm);
                self.magic.daily.set(has_charges.then_some(kind == ItemKind::Charm));
            }
            self.kind.set(kind);
        };
        view! {
            <Dropdown label="Kind" options chosen=move || sort.get() on_change=choose />
            {particulars}
            {move || sort.get().takes_a_bonus().then(bonus)}
            {self.magic.view()}
        }
        .into_any()
    }
}

fn weapon_choices(kind: Draft<ItemKind>) -> AnyView {
    let weapon = move || if let ItemKind::Weapon(weapon) = kind.get() { weapon } else { Weapon::UNARMED };
    let set = move |weapon| kind.set(ItemKind::Weapon(weapon));
    let options: Vec<_> = [Die::D4, Die::D6, Die::D8, Die::D10, Die::D12].map(|die| (die, die.to_string())).into();
    let set_hands = move |two: bool| set(Weapon { hands: 1 + i32::from(two), ..weapon() });
    let set_ranged = move |ranged| set(Weapon { ranged, ..weapon() });
    let set_ammunition = move |needs_ammunition| set(Weapon { needs_ammunition, ..weapon() });
    let set_die = move |die| set(Weapon { die, ..weapon() });
    view! {
        <Segmented label="Damage die" options chosen=move || weapon().die on_change=set_die />
        <Switch on=Signal::derive(move || weapon().hands == 2) on_change=set_hands>
            "Two hands"
        </Switch>
        <Switch on=Signal::derive(move || weapon().ranged) on_change=set_ranged>
            "Ranged"
        </Switch>
        <Switch on=Signal::derive(move || weapon().needs_ammunition) on_change=set_ammunition>
            "Needs ammunition"
        </Switch>
    }
    .into_any()
}
