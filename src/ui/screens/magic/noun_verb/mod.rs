//! The screen of Noun-Verb magic.

mod crystals;
mod handle;
mod power;

use leptos::prelude::*;

pub use handle::CasterDoc;

use super::address::{keep_address, read_list, write_list};
use super::book::{Book, Composer, DraftChart, Favourites, Skills};
use super::casters::{self, Casts};
use super::ladder::{Figures, LevelList, LevelStepper, OddsChart, in_brief, read_level};
use super::parts::ReadyRow;
use super::system::System;
use crate::fudge::noun_verb::{Caster, Command, POWER, PreparedId, QuickCasting};
use crate::fudge::{self, DIFFICULTY, Level, Prospect};
use crate::play::Refusal;
use crate::ui::components::{Alert, BelowFold, Button, Icon, Section};
use crate::ui::controls::finishing::Close;
use crate::ui::state::{Doc, use_panels};
use crystals::Crystals;
use power::{PowerCard, PowerSettings};

pub const SYSTEM: System = System {
    game: "FUDGE",
    name: "Noun-Verb",
    purpose: "Here, a FUDGE spell is words, like Create Fire.",
    slug: "noun-verb",
    parameters: &["noun", "verb", "power", "difficulty"],
    caster: "caster",
    rule_ids: &["fudge.noun-verb.", "fudge.rule."],
    entries: fudge::entries,
    screen: casters::screen::<Caster>,
};

impl Casts for Caster {
    const SYSTEM: &'static System = &SYSTEM;

    fn named(name: &str) -> Self {
        Self::new(name)
    }

    fn ready_made() -> Self {
        Self::example()
    }

    fn rename(_: Doc<Self>, name: String) -> Command {
        Command::Rename { name }
    }

    fn quick(doc: Doc<Self>) -> Result<AnyView, Refusal> {
        let (nouns, verbs) = (read_list("noun", "fair")?, read_list("verb", "fair")?);
        let (power, difficulty) = (read_level("power")?, read_level("difficulty")?);
        QuickCasting::new(&nouns, &verbs, power, difficulty)?;
        Ok(view! { <Quick doc nouns verbs power difficulty /> }.into_any())
    }

    fn saved(doc: Doc<Self>) -> AnyView {
        let doc = CasterDoc::new(doc);
        let book = Book::Caster(doc);
        view! {
            <div class="columns">
                <div class="stack">
                    <PowerCard doc />
                    <Favourites book />
                    <PreparedSpells doc />
                    <Composer book />
                </div>
                <div class="stack">
                    <BelowFold>
                        <Skills book />
                        <Crystals doc />
                        <PowerSettings doc />
                        <DraftChart book />
                    </BelowFold>
                </div>
            </div>
        }
        .into_any()
    }
}

#[component]
fn Quick(doc: Doc<Caster>, nouns: Vec<Level>, verbs: Vec<Level>, power: Level, difficulty: Level) -> impl IntoView {
    let (nouns, verbs) = (RwSignal::new(nouns), RwSignal::new(verbs));
    let (power, level) = (RwSignal::new(power), RwSignal::new(difficulty));
    keep_address(&SYSTEM, move || {
        Some([nouns.get(), verbs.get(), vec![power.get()], vec![level.get()]].map(|it| write_list(&it)).into())
    });
    let casting = move |difficulty| QuickCasting::new(&nouns.get(), &verbs.get(), power.get(), difficulty);
    let at = move |difficulty| casting(difficulty).map(|casting| Prospect::from(casting.odds()));
    let (prospect, odds_at) = (Memo::new(move |_| at(level.get())), Callback::new(move |level| at(level).ok()));
    let (set_power, on_change) = (Callback::new(move |new| power.set(new)), Callback::new(move |new| level.set(new)));
    let cast = move || casting(level.get()).into_iter().for_each(|casting| doc.play(Command::CastQuickly { casting }));
    let several = move || nouns.read().len() + verbs.read().len() > 2;
    view! {
        <div class="columns">
            <div class="magic-quick">
                <LevelList kind="Noun" levels=nouns />
                <LevelList kind="Verb" levels=verbs />
                <LevelStepper field=POWER level=power on_change=set_power />
                <LevelStepper field=DIFFICULTY level on_change />
                <Figures prospect />
                <Button class="primary" icon=Icon::SPARK on_tap=cast>
                    "Cast"
                </Button>
                <Show when=several>
                    <p class="hint">"The lowest noun and the lowest verb are rolled."</p>
                </Show>
            </div>
            <OddsChart chosen=level odds_at />
        </div>
    }
    .into_any()
}

#[component]
fn PreparedSpells(doc: CasterDoc) -> impl IntoView {
    let ids: Memo<Vec<PreparedId>> = doc.part(|caster| caster.prepared.iter().map(|spell| spell.id).collect());
    let capacity = doc.part(Caster::capacity);
    let row = move |spell: PreparedId| {
        let name = doc.part(move |caster| caster.prepared_spell(spell).map(|it| it.name.clone()).unwrap_or_default());
        let outlook = doc.part(move |caster| outlook(caster, spell).map_err(Refusal::into_reason));
        let release = move || doc.play(Command::Release { spell });
        let more = move || use_panels().open(name.get(), move || view! { <AboutPrepared doc spell /> });
        view! { <ReadyRow verb="Release" icon=Icon::FLAME name outlook on_tap=release on_more=more /> }
    };
    let count =
        move || view! { <span class="badge">{move || format!("{} of {}", ids.read().len(), capacity.get())}</span> };
    let too_many = move || ids.read().len() > capacity.get();
    view! {
        <Show when=move || !ids.read().is_empty()>
            <Section title="Prepared" aside=count>
                <Show when=too_many>
                    <Alert text="That is more than this Power can store. No more can be prepared." />
                </Show>
                <ul class="list magic-list">
                    <For each=move || ids.get() key=|id| *id children=row />
                </ul>
            </Section>
        </Show>
    }
    .into_any()
}

fn outlook(caster: &Caster, spell: PreparedId) -> Result<String, Refusal> {
    let spell = caster.prepared_spell(spell)?;
    Ok(format!("{} · {}", spell.difficulty, in_brief(caster.release_prospect(spell)?)))
}

#[component]
fn AboutPrepared(doc: CasterDoc, spell: PreparedId) -> impl IntoView {
    let about = doc.part(move |caster| {
        let spell = caster.prepared_spell(spell).ok()?;
        Some(format!("Prepared at {} difficulty, with +{} to its Power roll.", spell.difficulty, spell.bonus))
    });
    let drop_it = move || Close::Top.or_refuse(doc.try_play(Command::DropPrepared { spell }));
    view! {
        <div class="stack">
            <p>{about}</p>
            <Button class="danger" on_tap=drop_it>
                "Drop it uncast"
            </Button>
        </div>
    }
}
