//! Putting a spell together from the book's skills.

use leptos::prelude::*;

use super::Book;
use super::skills::{Suggestions, open_learning};
use crate::browser::page;
use crate::fudge::{BookCommand, CASTING_TIME, DIFFICULTY, NAME, Recipe, SkillId, SkillKind, SpellId, noun_verb};
use crate::play::Refusal;
use crate::store::Manner;
use crate::ui::components::{Button, Form, FormBody, Icon, Section, TextField};
use crate::ui::screens::magic::ladder::{Figures, LevelStepper, OddsChart, in_brief};
use crate::ui::screens::magic::noun_verb::CasterDoc;
use crate::ui::screens::magic::parts::{Chip, LabelledRow, open_naming};
use crate::ui::screens::magic::span::{SpanButton, open_span};
use crate::ui::state::use_panels;

const COMPOSER: &str = "magic-composer";

pub fn reveal_composer() {
    page::after_next_paint(|| page::element(COMPOSER).iter().for_each(|composer| composer.scroll_into_view()));
}

#[component]
pub fn Composer(book: Book) -> impl IntoView {
    let [first, second] = untrack(|| book.magician().kinds());
    let level = book.part(|it| it.book().draft.difficulty);
    let on_change = Callback::new(move |difficulty| book.compose(BookCommand::SetDifficulty { difficulty }));
    let prospect = book.part(|it| it.prospect(&it.book().draft));
    let refusal = Signal::derive(move || prospect.get().err().map(Refusal::into_reason));
    let changing = book.part(|it| it.book().changing.map(|spell| (spell, it.book().spell_name(Some(spell)))));
    let title =
        move || changing.get().map_or_else(|| "Cast a spell".to_owned(), |(_, name)| format!("Changing {name}"));
    let caster = match book {
        Book::Caster(doc) => Some(doc),
        Book::Wizard(_) => None,
    };
    let saving = move || match changing.get() {
        None => view! {
            <Button class="quiet" icon=Icon::STAR on_tap=move || open_saving(book, None)>
                "Save as favourite"
            </Button>
        }
        .into_any(),
        Some((spell, _)) => view! {
            <Button on_tap=move || open_saving(book, Some(spell))>"Save changes"</Button>
            <Button class="quiet" on_tap=move || book.compose(BookCommand::CloseFavourite)>
                "Leave it as it was"
            </Button>
        }
        .into_any(),
    };
    view! {
        <div id=COMPOSER>
            <Section title>
                <Ticks book kind=first />
                <Ticks book kind=second />
                <LevelStepper field=DIFFICULTY level on_change />
                {caster.map(|_| view! { <CastingTime book /> })}
                <Figures prospect />
                <Button class="primary" icon=Icon::SPARK refusal on_tap=move || book.cast(None)>
                    "Cast"
                </Button>
                {caster.map(|doc| view! { <Prepare doc /> })}
                <div class="actions">{saving}</div>
            </Section>
        </div>
    }
    .into_any()
}

#[component]
pub fn DraftChart(book: Book) -> impl IntoView {
    let odds_at = Callback::new(move |difficulty| {
        let magician = book.magician();
        magician.prospect(&Recipe { difficulty, ..magician.book().draft.clone() }).ok()
    });
    view! { <OddsChart chosen=book.part(|it| it.book().draft.difficulty) odds_at /> }
}

#[component]
fn Ticks(book: Book, kind: SkillKind) -> impl IntoView {
    let ids: Memo<Vec<SkillId>> = book.part(move |it| {
        let (book, ticked) = (it.book(), &it.book().draft.skills);
        let offered = book.skills.iter().filter(|skill| skill.level.is_some() || ticked.contains(&skill.id));
        offered.filter(|skill| skill.kind == kind).map(|skill| skill.id).collect()
    });
    let chip = move |skill: SkillId| {
        let words = book.part(move |it| {
            let Ok(skill) = it.book().skill(skill) else { return Default::default() };
            let untrained = || format!("{}, untrained", it.untrained_name());
            (skill.name.clone(), skill.level.map_or_else(untrained, |level| level.to_string()))
        });
        let on = book.part(move |it| it.book().draft.skills.contains(&skill)).into();
        let on_change = Callback::new(move |on| book.compose(BookCommand::Tick { skill, on }));
        let (name, detail) = (move || words.get().0, move || words.get().1);
        view! { <Chip name detail on on_change /> }
    };
    let knows_none = book.part(move |it| it.book().learnt(kind).next().is_none());
    let may_try_untrained = book.part(|it| it.untrained_level().is_some());
    let untrained = move || {
        use_panels().open_tall(format!("Use {} untrained", kind.one()), move || view! { <Untrained book kind /> });
    };
    view! {
        <LabelledRow label=kind.heading()>
            <For each=move || ids.get() key=|id| *id children=chip />
            <Show when=move || knows_none.get()>
                <Button icon=Icon::PLUS on_tap=move || open_learning(book, kind)>
                    {format!("Learn {}", kind.one())}
                </Button>
            </Show>
            <Show when=move || may_try_untrained.get()>
                <Button class="quiet magic-aside" label=format!("Untrained {}", kind.heading()) on_tap=untrained>
                    "Untrained"
                </Button>
            </Show>
        </LabelledRow>
    }
    .into_any()
}

#[component]
fn Untrained(book: Book, kind: SkillKind) -> impl IntoView {
    let form = Form::new(book.draft_name(format!("untrained.{}", kind.singular())));
    let input = form.text(NAME, "");
    let submit = move || book.try_play(Manner::Silent, BookCommand::TickUntrained { kind, name: input.text() });
    let about = move || format!("It is rolled at {}.", book.magician().untrained_name());
    view! {
        <div class="stack">
            <FormBody form verb="Use it" on_submit=submit>
                <TextField input />
                <p class="hint">{about}</p>
            </FormBody>
            <Suggestions book kind input />
        </div>
    }
    .into_any()
}

#[component]
fn CastingTime(book: Book) -> impl IntoView {
    let value = book.part(|it| it.book().draft.casting_time);
    let set = |time| BookCommand::SetCastingTime { time };
    let open = move || {
        let allowed = |time| book.why_not(set(time)).is_none();
        let owner = book.draft_name(book.magician().book().spell_name(None));
        open_span(owner, CASTING_TIME, value.get(), allowed, move |time| book.try_play(Manner::Silent, set(time)));
    };
    view! { <SpanButton field=CASTING_TIME value on_tap=open /> }
}

#[component]
fn Prepare(doc: CasterDoc) -> impl IntoView {
    let prospect = doc.part(|caster| caster.preparation_prospect(&caster.book.draft));
    let refusal = Signal::derive(move || prospect.get().err().map(Refusal::into_reason));
    let detail = move || prospect.get().map_or_else(|_| "to release later".to_owned(), in_brief);
    let prepare = move || doc.play(noun_verb::Command::Prepare { favourite: None });
    view! {
        <Button detail refusal on_tap=prepare>
            "Prepare"
        </Button>
    }
}

fn open_saving(book: Book, replacing: Option<SpellId>) {
    let save = move |name| book.try_play(Manner::Quiet, BookCommand::SaveFavourite { name, replacing });
    let name = book.magician().book().spell_name(replacing);
    open_naming("Favourite spell", book.draft_name(format!("favourite.{replacing:?}.{name}")), name, "Save", save);
}
