//! The screen of Means & Ends.

use leptos::prelude::*;

use super::address::{keep_address, read_list, write_list};
use super::book::{Book, Composer, CostLine, DraftChart, Favourites, Skills};
use super::casters::{self, Casts};
use super::ladder::{Figures, LevelList, LevelStepper, OddsChart, read_level};
use super::system::System;
use crate::fudge::means_ends::{Ability, Casting, Command, Wizard};
use crate::fudge::{self, DIFFICULTY, Level, Magician, Prospect};
use crate::play::Refusal;
use crate::ui::components::{BelowFold, Button, Dropdown, Icon, Section, Switch};
use crate::ui::state::Doc;

pub const SYSTEM: System = System {
    game: "FUDGE",
    name: "Means & Ends",
    purpose: "Here, a FUDGE spell is a method and an effect.",
    slug: "means-ends",
    parameters: &["means", "ends", "difficulty"],
    caster: "wizard",
    rule_ids: &["fudge.means-ends.", "fudge.rule."],
    entries: fudge::entries,
    screen: casters::screen::<Wizard>,
};

impl Casts for Wizard {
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
        let (means, ends) = (read_list("means", "fair")?, read_list("ends", "fair")?);
        let difficulty = read_level("difficulty")?;
        Casting::quick(&means, &ends, difficulty)?;
        Ok(view! { <QuickCasting doc means ends difficulty /> }.into_any())
    }

    fn saved(doc: Doc<Self>) -> AnyView {
        let book = Book::Wizard(doc);
        view! {
            <div class="columns">
                <div class="stack">
                    <Favourites book />
                    <Composer book />
                </div>
                <div class="stack">
                    <BelowFold>
                        <Skills book />
                        <AbilityCard doc />
                        <DraftChart book />
                    </BelowFold>
                </div>
            </div>
        }
        .into_any()
    }
}

#[component]
fn QuickCasting(doc: Doc<Wizard>, means: Vec<Level>, ends: Vec<Level>, difficulty: Level) -> impl IntoView {
    let (means, ends, level) = (RwSignal::new(means), RwSignal::new(ends), RwSignal::new(difficulty));
    keep_address(&SYSTEM, move || Some([means.get(), ends.get(), vec![level.get()]].map(|it| write_list(&it)).into()));
    let at = move |difficulty| Casting::quick(&means.get(), &ends.get(), difficulty)?.odds().map(Prospect::from);
    let (prospect, odds_at) = (Memo::new(move |_| at(level.get())), Callback::new(move |level| at(level).ok()));
    let on_change = Callback::new(move |new| level.set(new));
    let cast = move || doc.play(Command::CastQuickly { means: means.get(), ends: ends.get(), difficulty: level.get() });
    view! {
        <div class="columns">
            <div class="magic-quick">
                <LevelList kind="Means" levels=means />
                <LevelList kind="End" levels=ends />
                <LevelStepper field=DIFFICULTY level on_change />
                <Figures prospect />
                <Button class="primary" icon=Icon::SPARK on_tap=cast>
                    "Cast"
                </Button>
            </div>
            <OddsChart chosen=level odds_at />
        </div>
    }
    .into_any()
}

#[component]
fn AbilityCard(doc: Doc<Wizard>) -> impl IntoView {
    let options: Vec<_> = Ability::ALL.map(|ability| (ability, ability.name().to_owned())).into();
    let set_ability = move |ability| doc.play(Command::SetAbility { ability });
    let open_to_all = move |on: bool| doc.quiet().play(Command::LetAnyoneLearn { on });
    view! {
        <Section title="Ability and cost">
            <Dropdown label="Ability" options chosen=move || doc.get().ability on_change=set_ability />
            <p class="hint">{move || format!("Skills start at {}.", doc.get().untrained_name())}</p>
            <Switch on=doc.part(|wizard| wizard.anyone_may_learn) on_change=open_to_all>
                "Anyone may learn magic"
            </Switch>
            <CostLine cost=doc.part(Wizard::cost) warnings=doc.part(Wizard::warnings) />
        </Section>
    }
    .into_any()
}
