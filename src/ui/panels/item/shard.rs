//! The spell in a shard or a book, and a shard's aura.

use leptos::prelude::*;

use super::{Crystal, Deed, finish, follow_knave, form, picture, tint};
use crate::knave::{
    GearCommand, Integrity, Item, ItemChanges, ItemId, KnaveId, Lasts, MagicCommand, School, ShardStatus, Spell,
};
use crate::ui::components::{Button, Icon, Meter, Switch};
use crate::ui::panels::cast::CastControls;
use crate::ui::panels::prose::Prose;
use crate::ui::panels::term::Terms;
use crate::ui::state::{use_campaign, use_panels};

/// How full a shard's bar is: attuning fills it, and a fading aura drains it.
pub fn attunement(status: &ShardStatus) -> Option<f64> {
    let timer = status.timer()?;
    let left = f64::from(timer.left.0) / f64::from(timer.length.0.max(1));
    Some(if matches!(status, ShardStatus::Attuning(_)) { 1.0 - left } else { left })
}

/// A spell in a list to choose from.
pub fn spell_row(spell: &Spell, detail: String, on_tap: Callback<()>) -> AnyView {
    let (name, school) = (spell.name.clone(), spell.school);
    view! {
        <li>
            <Button class="list-row" on_tap>
                <Crystal school />
                <span class="button-text">
                    <bdi>{name}</bdi>
                    " "
                    <span class="button-detail">{detail}</span>
                </span>
            </Button>
        </li>
    }
    .into_any()
}

#[component]
pub(super) fn SpellInside(who: KnaveId, item: Memo<Item>) -> impl IntoView {
    let (campaign, knave, id) = (use_campaign(), follow_knave(who), item.read_untracked().id);
    let carrier = campaign.part(move |campaign| campaign.carrier(id).map(|knave| knave.id));
    let status = Memo::new(move |_| item.read().shard().map(|shard| shard.status(carrier.get())));
    let portrait = move || {
        let item = item.get();
        let spell = item.spell()?;
        let (school, level) = (spell.school, knave.read().level);
        let lasts = match spell.lasts {
            _ if spell.is_unknown() => String::new(),
            Lasts::Instant => "Instant.".to_owned(),
            lasts => format!("Lasts {}.", lasts.at_level(level)),
        };
        let lineage = item.shard().map(|shard| {
            let unstable = if shard.integrity == Integrity::Unstable { "Unstable. " } else { "" };
            format!("{}, {} group. {unstable}", school.crystal(), campaign.get().rules.group(school).name())
        });
        Some(view! {
            <div class="item-portrait">
                {picture(&item)} <div>
                    <h3>
                        <Terms text="School" />
                        ": "
                        {school.name()}
                    </h3>
                    <p class="hint">{lineage} {lasts}</p>
                </div>
            </div>
            <p>
                <Prose text=spell.text_at(level) />
            </p>
        })
    };
    let unnamed = Memo::new(move |_| item.read().spell().filter(|spell| spell.is_unknown()).map(|spell| spell.school));
    let may_attune = Memo::new(move |_| campaign.why_not(MagicCommand::Attune { who, item: id }).is_none());
    let may_cast = Memo::new(move |_| {
        carrier.get() == Some(who)
            && unnamed.get().is_none()
            && status.get().is_none_or(|it| it == ShardStatus::Attuned)
    });
    let naming = move |school| {
        view! {
            <Button icon=Icon::QUILL on_tap=move || open_naming(who, id, school)>
                "Name its spell"
            </Button>
        }
    };
    view! {
        {portrait}
        {move || status.get().filter(|status| *status != ShardStatus::Attuned).map(|status| standing(item, status))}
        {move || unnamed.get().map(naming)}
        <Show when=move || may_attune.get()>
            <Deed
                command=MagicCommand::Attune {
                    who,
                    item: id,
                }
                words="Attune"
                class="primary"
            />
        </Show>
        <Show when=move || may_cast.get()>
            <CastControls who item=id />
        </Show>
        <Nearness item />
    }
    .into_any()
}

fn standing(item: Memo<Item>, status: ShardStatus) -> AnyView {
    let (id, school) = item.with(|item| (item.id, item.spell().map(|spell| spell.school)));
    let outlook = status.outlook(use_campaign().get().clock.now);
    let sentence = Some(status.sentence()).filter(|sentence| *sentence != outlook);
    let wait = status.timer().map(|_| {
        view! {
            <Deed
                command=MagicCommand::WaitForShard {
                    item: id,
                }
                words="Wait it out"
                icon=Icon::HOURGLASS
            />
        }
    });
    view! {
        <div class=school.map(tint)>
            <div class="spread">
                <div>
                    <p class="strong">{outlook}</p>
                    <p class="hint">{sentence.map(|text| view! { <Terms text /> })}</p>
                </div>
                {wait}
            </div>
            {attunement(&status).map(|full| view! { <Meter full /> })}
        </div>
    }
    .into_any()
}

/// Whether the aura's owner, and whoever is attuning, are near enough.
#[component]
fn Nearness(item: Memo<Item>) -> impl IntoView {
    let (campaign, id) = (use_campaign().quiet(), item.read_untracked().id);
    let owner = Memo::new(move |_| {
        item.read().shard()?.aura.as_ref().map(|aura| (aura.owner.name.clone(), aura.fading.is_none()))
    });
    let attuner =
        Memo::new(move |_| item.read().shard()?.attuning.as_ref().map(|held| (held.who.name.clone(), !held.away)));
    let switch = move |person: Memo<Option<(String, bool)>>,
                       warning: &'static str,
                       command: fn(ItemId, bool) -> MagicCommand| {
        let near = Signal::derive(move || person.get().is_some_and(|(_, near)| near));
        view! {
            <Show when=move || person.read().is_some()>
                <Switch on=near on_change=move |near: bool| campaign.play(command(id, !near))>
                    <bdi>{move || person.get().map(|(name, _)| name)}</bdi>
                    " is within 100 yards "
                    <span class="hint">{warning}</span>
                </Switch>
            </Show>
        }
    };
    view! {
        {switch(
            owner,
            "Further off, their aura fades in 24 hours",
            |item, away| MagicCommand::SetOwnerAway {
                item,
                away,
            },
        )}
        {switch(
            attuner,
            "Further off, their attuning starts over",
            |item, away| MagicCommand::SetAttunerAway {
                item,
                away,
            },
        )}
    }
    .into_any()
}

fn open_naming(who: KnaveId, item: ItemId, school: School) {
    use_panels().open(format!("Spells of {}", school.name()), move || {
        let row = |spell: Spell| {
            let changes = ItemChanges { spell: Some(spell.clone()), ..ItemChanges::default() };
            let name = Callback::new(move |()| finish(GearCommand::Edit { item, changes: changes.clone() }));
            spell_row(&spell, spell.text.clone(), name)
        };
        let spells = use_campaign().get_untracked().known_spells().into_iter().filter(|spell| spell.school == school);
        view! {
            <div class="stack">
                <Button icon=Icon::QUILL on_tap=move || form::open_edit(who, item)>
                    "A spell of my own"
                </Button>
                <ul class="list things">{spells.map(row).collect_view()}</ul>
            </div>
        }
    });
}
