//! Puts a pending command's question: a choice, a number, or a pad of faces for physical dice.

use super::outcome::outcome_view;
use crate::dice::{Die, Pool};
use crate::play::{Answer, Asking, Choice, check_range};
use crate::ui::dialog::Dialog;
use crate::ui::kit::*;
use crate::ui::store::Prompt;

/// A die with more faces than this is typed, not tapped.
const MOST_FACES_ON_PAD: u16 = 20;

pub fn show_when_asked(open: Option<Option<Dialog>>) -> Option<Dialog> {
    match (store::prompt(), open.flatten()) {
        (Some(_), Some(dialog)) => Some(dialog),
        // A stray tap outside must not throw away rolls already made, so only its own button does.
        (Some(_), None) => {
            Dialog::open("Question".to_owned(), None, Box::new(|| live(|| store::prompt().map(question).view())))
        }
        (None, dialog) => {
            dialog.into_iter().for_each(Dialog::close);
            None
        }
    }
}

fn question(Prompt { question, so_far, .. }: Prompt) -> AnyView {
    let answers = match question.asking {
        Asking::Choice(choices) => choice_buttons(choices),
        Asking::Dice { pool, chance } => dice_pad(pool, chance),
        Asking::Number { least, most, suggested } => {
            number_form("Number", suggested.to_string(), least, most, |number| answer(Answer::Number(number)))
        }
    };
    let so_far = (!so_far.lines.is_empty()).then(|| block("so-far", views![outcome_view(&so_far, false)]));
    let asked = Block::new("stack", views![so_far, heading(question.text)]).role("log").label("So far");
    let cancel = button("Take it all back", || store::respond(None)).quiet();
    block("panel-body prompt", views![stack(views![asked, answers, cancel])])
}

fn answer(answer: Answer) {
    store::respond(Some(answer));
}

fn choice_buttons(choices: Vec<Choice>) -> AnyView {
    let choose =
        |Choice { id, label, detail }| button(label, move || answer(Answer::Choice(id.clone()))).detail(detail).view();
    block("choices", choices.into_iter().map(choose).collect())
}

fn number_form(
    label: &'static str,
    suggested: String,
    least: i32,
    most: i32,
    take: impl Fn(i32) + Send + Sync + 'static,
) -> AnyView {
    let form = Form::new();
    let field = form.number(label, suggested);
    request_animation_frame(|| crate::browser::page::focus(".prompt input"));
    form.staying(views![field], "OK", move || {
        let number: i32 = field.number()?;
        check_range(label, number, least.into()..=most.into())?;
        take(number);
        Ok(())
    })
}

fn dice_pad(pool: Pool, chance: Option<f64>) -> AnyView {
    let entered = RwSignal::new(Vec::new());
    let enter = move |face: i32| {
        let Some(mut faces) = entered.try_get() else { return };
        faces.push(face);
        if faces.len() < usize::from(pool.count) { entered.set(faces) } else { answer(Answer::Faces(faces)) }
    };
    let roll_the_rest = move || {
        let mut faces = entered.try_get().unwrap_or_default();
        faces.resize_with(pool.count.into(), || store::with_luck(|luck| luck.face(pool.die)));
        answer(Answer::Faces(faces));
    };
    let progress = move || {
        let dice: Vec<_> = entered.try_get().unwrap_or_default().iter().map(|face| pool.die.showing(*face)).collect();
        let take_back = move || entered.update(|faces| faces.truncate(faces.len().saturating_sub(1)));
        let chance = chance.map_or(String::new(), |chance| format!(" Chance of success: {}.", percent(chance)));
        let instruction = if pool.count == 1 { "the face" } else { "each face" };
        let line = if dice.is_empty() {
            views![paragraph(format!("Roll {pool} and give {instruction}.{chance}"))]
        } else {
            views![
                dice_row(&dice),
                span("hint", format!("{} of {}", dice.len(), pool.count)),
                button("Take back", take_back)
            ]
        };
        block("spread pad-progress", line)
    };
    let faces = match pool.die {
        Die::Sided(sides) if sides > MOST_FACES_ON_PAD => live(move || {
            entered.track();
            number_form("Face", String::new(), 1, sides.into(), enter)
        }),
        die => {
            let key = |face| {
                let (written, spoken) = face_words(die, face);
                let shown = if die == Die::Fudge { die_shape(die, "", written) } else { written.view() };
                button(spoken, move || enter(face)).showing(views![shown]).view()
            };
            Block::new(format!("pad {die}"), die.faces().map(key).collect()).role("group").label("Faces").view()
        }
    };
    stack(views![live(progress), faces, button("Let the app roll", roll_the_rest).icon(Icon::DIE)])
}
