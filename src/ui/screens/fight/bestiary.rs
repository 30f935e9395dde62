//! Picking foes: recent ones, the referee's own, and ours.

use std::sync::LazyLock;

use leptos::prelude::*;

use super::{forms, numbers};
use crate::knave::fight::{Amount, Beast, FightCommand, OwnFoe, StatBlock, bestiary};
use crate::play::fold;
use crate::ui::components::{Button, Icon, SearchField, Switch};
use crate::ui::controls::finishing::Close;
use crate::ui::state::library::use_library;
use crate::ui::state::{Doc, use_campaign, use_documents, use_panels};

pub fn open() {
    use_panels().open_tall("Bestiary", || view! { <Bestiary /> });
}

#[component]
fn Bestiary() -> impl IntoView {
    static OURS: LazyLock<Vec<StatBlock>> = LazyLock::new(|| {
        let mut blocks: Vec<StatBlock> = bestiary().iter().map(Beast::block).collect();
        blocks.sort_by(|one, other| one.stats.name.cmp(&other.stats.name));
        blocks
    });
    let (campaign, documents) = (use_campaign(), use_documents());
    let as_allies = RwSignal::new(false);
    let typed = RwSignal::new(String::new());
    let wanted = Memo::new(move |_| fold(typed.read().trim()));
    let fits = move |block: &StatBlock| {
        wanted.with(|wanted| fold(&format!("{} {}", block.stats.name, block.label())).contains(wanted))
    };
    let library = use_library();
    // The user's own are listed once, just below, as they now are.
    let recent = Memo::new(move |_| {
        let own = library.own_foes();
        campaign
            .get()
            .fights
            .recent
            .iter()
            .filter(|block| fits(block) && own.called(&block.stats.name).is_none())
            .cloned()
            .collect::<Vec<_>>()
    });
    let own = Memo::new(move |_| {
        let all = documents.all::<OwnFoe>().into_iter().map(|foe| (foe, foe.get().block.clone()));
        let mut own: Vec<_> = all.filter(|(_, block)| fits(block)).collect();
        own.sort_by_cached_key(|(_, block)| fold(&block.stats.name));
        own
    });
    let ours = Memo::new(move |_| (0..OURS.len()).filter(|place| fits(&OURS[*place])).collect::<Vec<_>>());
    let finds_nothing = move || recent.with(Vec::is_empty) && own.with(Vec::is_empty) && ours.with(Vec::is_empty);
    view! {
        <div class="stack fight-tight">
            <SearchField label="Find a foe" text=typed placeholder="goblin" />
            <Switch on=as_allies on_change=move |on| as_allies.set(on)>
                "As allies "
                <span class="hint">"Summoned, tamed or won over"</span>
            </Switch>
            <div class="fight-shelf" role="group" aria-label="Recent" hidden=move || recent.with(Vec::is_empty)>
                <h3>"Recent"</h3>
                {move || {
                    recent.get().into_iter().map(|block| view! { <Row block own=None as_allies /> }).collect_view()
                }}
            </div>
            <div class="fight-shelf" role="group" aria-label="Your own" hidden=move || own.with(Vec::is_empty)>
                <h3>"Your own"</h3>
                {move || {
                    own.get()
                        .into_iter()
                        .map(|(foe, block)| view! { <Row block own=Some(foe) as_allies /> })
                        .collect_view()
                }}
            </div>
            <div class="fight-shelf" role="group" aria-label="Folklore" hidden=move || ours.with(Vec::is_empty)>
                <h3>"Folklore"</h3>
                <For each=move || ours.get() key=|place| *place let:place>
                    <Row block=OURS[place].clone() own=None as_allies has_habit=true />
                </For>
            </div>
            {move || {
                finds_nothing()
                    .then(|| {
                        view! {
                            <p class="hint">
                                "No foe has that name. Close this, and paste its stat line or enter its numbers."
                            </p>
                        }
                    })
            }}
        </div>
    }
    .into_any()
}

/// Its name adds as many as usually appear.
#[component]
fn Row(
    block: StatBlock,
    own: Option<Doc<OwnFoe>>,
    as_allies: RwSignal<bool>,
    #[prop(optional)] has_habit: bool,
) -> impl IntoView {
    let (name, label) = (block.stats.name.clone(), block.label());
    let summary = numbers::summary(&block.stats, &block.hp_in_words());
    let habit = has_habit.then(|| {
        view! {
            " "
            <span class="fight-habit">{block.stats.notes.clone()}</span>
        }
    });
    let add = move |block: StatBlock| {
        move || {
            let blocks = vec![block.clone()];
            let command = match as_allies.get_untracked() {
                true => FightCommand::AddAllies { blocks },
                false => FightCommand::AddBlocks { blocks },
            };
            Close::Top.play(use_campaign(), command);
        }
    };
    let one = StatBlock { number: Amount::flat(1), hp: block.hp.iter().copied().take(1).collect(), ..block.clone() };
    let just_one = (block.number != one.number).then(|| {
        view! {
            <Button class="quiet" icon=Icon::PLUS label=format!("One {name}") on_tap=add(one)>
                "One"
            </Button>
        }
    });
    let edit = own.map(|foe| {
        let label = format!("Edit {name}");
        view! { <Button class="quiet" icon=Icon::QUILL label on_tap=move || forms::open_own(foe) /> }
    });
    let add_all = add(block);
    view! {
        <div class="fight-row">
            <button type="button" class="fight-who" on:click=move |_| add_all()>
                <span>
                    <bdi class="fight-name">{label}</bdi>
                    " "
                    <span class="fight-numbers">{summary}</span>
                </span>
                {habit}
            </button>
            {just_one}
            {edit}
        </div>
    }
    .into_any()
}
