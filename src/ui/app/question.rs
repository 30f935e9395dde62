//! Puts a pending command's question: a choice, a number, or a pad of faces for physical dice.

use leptos::prelude::*;

use crate::browser::page;
use crate::dice::{Die, Pool};
use crate::play::{Answer, Asking, Choice, Field};
use crate::store::{Prompt, Reply};
use crate::ui::components::*;
use crate::ui::panels::outcome::SoFar;
use crate::ui::state::{use_documents, use_feedback, use_navigation};

/// A die with more faces than this is typed, not tapped.
const MOST_FACES_ON_PAD: u16 = 20;

#[component]
pub fn QuestionView(prompt: Prompt) -> impl IntoView {
    let Prompt { key, number, question, so_far, entered, can_correct } = prompt;
    let (documents, feedback) = (use_documents(), use_feedback());
    let reply = move |reply| feedback.show_refusal(documents.change(|store| store.reply(key, reply)));
    let answer = Callback::new(move |answer| reply(Reply::Answer(number, answer)));
    let cancel = (!question.has_way_out()).then(|| {
        view! {
            <Button class="quiet" on_tap=move || reply(Reply::CallOff)>
                "Cancel"
            </Button>
        }
    });
    let answers = match question.asking {
        Asking::Choice(choices) => view! { <Choices choices answer /> }.into_any(),
        Asking::Dice { pool, chance } => view! { <DicePad pool chance entered answer /> }.into_any(),
        Asking::Number { least, most, suggested } => {
            let take = Callback::new(move |number| answer.run(Answer::Number(number)));
            let field = Field::number("number", "Number", least..=most);
            view! { <NumberForm field suggested=suggested.to_string() take /> }.into_any()
        }
    };
    let so_far = (!so_far.lines.is_empty()).then(|| view! { <SoFar outcome=so_far /> });
    let correct = can_correct.then(|| {
        view! {
            <Button class="quiet" on_tap=move || reply(Reply::Correct)>
                "Correct the last die"
            </Button>
        }
    });
    view! {
        <div class="panel-body prompt stack" tabindex="0">
            <div class="stack" role="log" aria-label="So far">
                {so_far}
                <h2>{isolate_names(&question.text)}</h2>
            </div>
            {answers}
            <div class="actions">{correct} {cancel}</div>
        </div>
    }
}

#[component]
fn Choices(choices: Vec<Choice>, answer: Callback<Answer>) -> impl IntoView {
    let button = |Choice { id, label, detail, .. }| {
        view! {
            <Button detail on_tap=move || answer.run(Answer::Choice(id.clone()))>
                {label}
            </Button>
        }
    };
    view! { <div class="choices">{choices.into_iter().map(button).collect_view()}</div> }
}

#[component]
fn NumberForm(field: Field, suggested: String, take: Callback<i32>) -> impl IntoView {
    let form = Form::new("question");
    let (least, most) = field.range().into_inner();
    let input = if least < 0 { form.signed(field.clone(), suggested) } else { form.number(field.clone(), suggested) };
    // What was typed for an earlier question is no draft of this one.
    form.reset();
    request_animation_frame(|| page::focus(".prompt input"));
    let submit = move || {
        // Percentile dice show 100 as two noughts.
        let number: i32 =
            if (most, input.text().as_str()) == (100, "00") && least > 0 { 100 } else { input.number()? };
        field.check(number)?;
        form.reset();
        take.run(number);
        Ok(())
    };
    view! {
        <FormBody form verb="OK" on_submit=submit>
            <TextField input />
        </FormBody>
    }
}

#[component]
fn DicePad(pool: Pool, chance: Option<f64>, entered: Vec<i32>, answer: Callback<Answer>) -> impl IntoView {
    let (entered, documents) = (RwSignal::new(entered), use_documents());
    let enter = Callback::new(move |face: i32| {
        let faces = [entered.get_untracked(), vec![face]].concat();
        if faces.len() < usize::from(pool.count) { entered.set(faces) } else { answer.run(Answer::Faces(faces)) }
    });
    let roll_the_rest = move || {
        let (mut faces, mut luck) = (entered.get(), documents.luck());
        faces.resize_with(pool.count.into(), || luck.face(pool.die));
        answer.run(Answer::Faces(faces));
    };
    let worded = if untrack(|| use_navigation().screen()).is_knave() { whole_percent } else { percent };
    let chance = chance.map_or(String::new(), |chance| format!(" Chance of success: {}.", worded(chance)));
    let instruction = format!("Roll {pool} and give {} face.{chance}", if pool.count == 1 { "the" } else { "each" });
    let progress = move || {
        let dice: Vec<_> = entered.get().iter().map(|face| pool.die.showing(*face)).collect();
        if dice.is_empty() {
            return view! { <p>{instruction.clone()}</p> }.into_any();
        }
        let count = format!("{} of {}", dice.len(), pool.count);
        view! {
            <DiceRow dice />
            <span class="hint">{count}</span>
            <Button on_tap=move || {
                entered.update(|faces| faces.truncate(faces.len().saturating_sub(1)))
            }>"Take back"</Button>
        }
        .into_any()
    };
    let faces = match pool.die {
        Die::Sided(sides) if sides > MOST_FACES_ON_PAD => {
            let field = Field::number("face", "Face", 1..=sides.into());
            view! { <NumberForm field suggested=String::new() take=enter /> }.into_any()
        }
        die => {
            let key = |face| {
                let (words, label) = face_words(die, face);
                let shown =
                    if die == Die::Fudge { view! { <DieShape die words /> }.into_any() } else { words.into_any() };
                view! {
                    <Button label on_tap=move || enter.run(face)>
                        {shown}
                    </Button>
                }
            };
            view! {
                <div class=format!("pad {die}") role="group" aria-label="Faces">
                    {die.faces().map(key).collect_view()}
                </div>
            }
            .into_any()
        }
    };
    view! {
        <div class="spread pad-progress">{progress}</div>
        {faces}
        <Button icon=Icon::DIE on_tap=roll_the_rest>
            "Let the app roll"
        </Button>
    }
}
