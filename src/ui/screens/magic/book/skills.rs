//! The book's Means, Ends, nouns or verbs: the list, and the forms to learn or change one.

use leptos::prelude::*;

use super::Book;
use crate::fudge::{BookCommand, Cost, LEVEL, Level, NAME, Skill, SkillId, SkillKind, Suggestion, SuggestionGroup};
use crate::play::fold;
use crate::store::Manner;
use crate::ui::components::{Alert, Button, Draft, Form, FormBody, Icon, Input, Ours, Section, TextField};
use crate::ui::controls::finishing::Close;
use crate::ui::screens::magic::ladder::LevelStepper;
use crate::ui::state::use_panels;

#[component]
pub fn Skills(book: Book) -> impl IntoView {
    untrack(|| book.magician().kinds()).map(|kind| view! { <SkillList book kind /> }).into_iter().collect_view()
}

#[component]
fn SkillList(book: Book, kind: SkillKind) -> impl IntoView {
    let ids: Memo<Vec<SkillId>> = book.part(move |it| it.book().learnt(kind).map(|skill| skill.id).collect());
    let row = move |id: SkillId| {
        let skill = book.part(move |it| it.book().skill(id).ok().cloned());
        let name = move || skill.get().map(|skill| skill.name).unwrap_or_default();
        let level = move || skill.get().and_then(|skill| skill.level).map(|level| level.to_string());
        let open = move || {
            if let Some(skill) = skill.get() {
                use_panels().open(name(), move || view! { <ChangeSkill book skill=skill.clone() /> });
            }
        };
        view! {
            <li>
                <Button class="list-row magic-skill" on_tap=open>
                    <span class="button-text">
                        <span>{name}</span>
                        " "
                        <span class="button-detail">{move || kind.explain(&name())}</span>
                    </span>
                    " "
                    <span class="magic-rung">{level}</span>
                </Button>
            </li>
        }
    };
    let learn = move || {
        let label = format!("Learn {}", kind.one());
        view! {
            <Button class="quiet" icon=Icon::PLUS label on_tap=move || open_learning(book, kind)>
                "Learn"
            </Button>
        }
    };
    view! {
        <Section title=kind.heading() aside=learn>
            <ul class="list magic-list">
                <For each=move || ids.get() key=|id| *id children=row />
            </ul>
            <p class="hint">{kind.advice()}</p>
        </Section>
    }
    .into_any()
}

pub fn open_learning(book: Book, kind: SkillKind) {
    use_panels().open_tall(format!("Learn {}", kind.one()), move || view! { <Learn book kind /> });
}

#[component]
fn Learn(book: Book, kind: SkillKind) -> impl IntoView {
    let form = Form::new(book.draft_name(format!("learn.{}", kind.singular())));
    let (input, level) = (form.text(NAME, ""), form.value("level", Level::FAIR));
    let submit =
        move || book.try_play(Manner::Quiet, BookCommand::Learn { kind, name: input.text(), level: level.get() });
    view! {
        <div class="stack">
            <FormBody form verb="Save" on_submit=submit>
                <TextField input />
                <Rung book level />
            </FormBody>
            <Suggestions book kind input />
        </div>
    }
    .into_any()
}

#[component]
fn ChangeSkill(book: Book, skill: Skill) -> impl IntoView {
    let (form, id) = (Form::new(book.draft_name(skill.id)), skill.id);
    let (input, level) = (form.text(NAME, &skill.name), form.value("level", skill.level.unwrap_or_default()));
    let submit = move || {
        book.try_play(
            Manner::Quiet,
            BookCommand::ChangeSkill { skill: id, name: input.changed_text(), level: level.changed() },
        )
    };
    let forget = move || Close::Top.or_refuse(book.try_play(Manner::Shown, BookCommand::Forget { skill: id }));
    let warning = book.part(move |it| it.forgetting_warning(id));
    view! {
        <div class="stack">
            <FormBody form verb="Save" on_submit=submit>
                <TextField input />
                <Rung book level />
            </FormBody>
            {move || warning.get().map(|text| view! { <p class="hint">{text}</p> })}
            <Button class="danger" on_tap=forget>
                "Forget"
            </Button>
        </div>
    }
    .into_any()
}

#[component]
fn Rung(book: Book, level: Draft<Level>) -> impl IntoView {
    let least = untrack(|| book.magician().untrained_level()).unwrap_or(Level::TERRIBLE);
    let field = LEVEL.within(least.value()..=*LEVEL.range().end());
    let on_change = Callback::new(move |new| level.set(new));
    let cost = move || format!("Costs {}.", book.magician().cost_of(level.get()));
    view! {
        <LevelStepper field level=level.value on_change />
        <p class="hint">{cost}</p>
    }
}

/// The author's examples that are not yet learnt and match what has been typed.
#[component]
pub fn Suggestions(book: Book, kind: SkillKind, input: Input) -> impl IntoView {
    let group = move |SuggestionGroup { title, about, suggestions }| {
        let (magician, typed) = (book.magician(), fold(&input.text()));
        let is_new = |name| magician.book().named(kind, name).is_none_or(|skill| skill.level.is_none());
        let matching = suggestions.into_iter().filter(|it| is_new(it.name) && fold(it.name).contains(&typed));
        let button = move |Suggestion { name, about }| {
            let class = if about.is_empty() { "" } else { "list-row" };
            view! {
                <Button class detail=about on_tap=move || input.set(name)>
                    {name}
                </Button>
            }
        };
        let buttons: Vec<_> = matching.map(button).collect();
        (!buttons.is_empty()).then(|| {
            view! {
                <div class="magic-section magic-suggestions" role="group" aria-label=title>
                    <p>
                        <b>{title}</b>
                        " "
                        <span class="hint">{about}</span>
                    </p>
                    <div class="row">{buttons}</div>
                </div>
            }
        })
    };
    view! {
        <p class="hint">"Type any name, or tap an example. " {kind.advice()}</p>
        {move || kind.suggestions().into_iter().map(group).collect_view()}
    }
    .into_any()
}

#[component]
pub fn CostLine(cost: Memo<Cost>, #[prop(optional)] warnings: Option<Memo<Vec<&'static str>>>) -> impl IntoView {
    let alerts = move || warnings.map(|all| all.get().into_iter().map(|text| view! { <Alert text /> }).collect_view());
    view! {
        <p>
            <b>{move || format!("Cost: {}", cost.get())}</b>
            " "
            <span class="hint">{move || format!("({} skill levels in all)", cost.get().in_levels())}</span>
            " "
            <Ours what="our prices" />
        </p>
        {alerts}
    }
}
