//! Random play with restarts, a second tab and storage that fills, beside a plain model of what should hold.

use knavesack::dice::Luck;
use knavesack::play::script::pick;
use knavesack::play::{Answer, Asking};
use knavesack::store::{Manner, Reply};

use crate::phone::{Command, Jars, Phone};

type Moment = (Jars, Vec<String>);

fn moment(phone: &Phone) -> Moment {
    ((*phone.jars.state()).clone(), phone.log())
}

fn command(luck: &mut Luck) -> Command {
    match luck.index(12) {
        0..4 => Command::Add { beans: luck.index(110) as i32 },
        4..7 => Command::Pour,
        7..9 => Command::TakeFirst,
        9..11 => Command::Label { label: luck.index(3) as u32 },
        _ => Command::Peek,
    }
}

fn answer(phone: &Phone, luck: &mut Luck) {
    let answer = match phone.store.prompt().unwrap().question.asking {
        Asking::Dice { pool, .. } => Answer::Faces(luck.faces(pool)),
        Asking::Choice(choices) => pick(&choices[luck.index(choices.len())].id),
        Asking::Number { least, .. } => Answer::Number(least),
    };
    match luck.index(6) {
        0 => phone.store.reply(phone.key(), Reply::CallOff).unwrap(),
        1 => drop(phone.store.reply(phone.key(), Reply::Correct)),
        _ => drop(phone.answer(answer)),
    }
}

#[test]
fn undo_redo_and_the_log_follow_the_model_through_restarts() {
    let (mut undos, mut redos) = (0, 0);
    for seed in 0..30 {
        let (mut luck, mut phone) = (Luck::seeded(seed), Phone::new());
        phone.use_physical_dice(seed % 2 == 0);
        let (mut past, mut future): (Vec<Moment>, Vec<Moment>) = Default::default();
        for _ in 0..200 {
            let before = moment(&phone);
            match luck.index(12) {
                0 => {
                    let prompt = phone.store.prompt().map(|prompt| prompt.question);
                    phone = phone.restart();
                    assert_eq!((moment(&phone), phone.store.prompt().map(|prompt| prompt.question)), (before, prompt));
                    past.drain(..past.len().saturating_sub(5));
                    future.clear();
                }
                1 => phone.store.settle(),
                2..5 if !phone.jars.is_waiting() => {
                    assert_eq!(phone.undo().is_ok(), !past.is_empty());
                    if let Some(expected) = past.pop() {
                        assert_eq!(moment(&phone), expected);
                        future.push(before);
                        undos += 1;
                    }
                }
                5 if !phone.jars.is_waiting() => {
                    assert_eq!(phone.redo().is_ok(), !future.is_empty());
                    if let Some(expected) = future.pop() {
                        assert_eq!(moment(&phone), expected);
                        past.push(before);
                        redos += 1;
                    }
                }
                _ => {
                    let command = (!phone.jars.is_waiting()).then(|| command(&mut luck));
                    match command.clone() {
                        Some(command) => drop(phone.play(command)),
                        None => answer(&phone, &mut luck),
                    }
                    if moment(&phone) != before {
                        future.clear();
                        past.push(before);
                        let kept = if command == Some(Command::Peek) { 0 } else { 30 };
                        past.drain(..past.len().saturating_sub(kept));
                    }
                }
            }
        }
    }
    assert!(undos > 300 && redos > 30, "the walk made {undos} undos and {redos} redos");
}

#[test]
fn two_tabs_never_lose_a_change_that_was_saved() {
    for seed in 0..30 {
        let (mut luck, first) = (Luck::seeded(seed), Phone::new());
        first.add(&[0]);
        let tabs = [first.restart(), first];
        let mut saved = vec![0];
        for beans in 1..=100 {
            let tab = &tabs[luck.index(2)];
            tab.disk.full.set(luck.index(8) == 0);
            match luck.index(4) {
                0 => tab.store.follow(&tab.storage_key()),
                1 => tab.store.settle(),
                _ => {
                    let played = tab.jars.play(&tab.store, Command::Add { beans }, Manner::Quiet);
                    if played.is_ok() && tab.store.unsaved().is_empty() {
                        saved.push(beans);
                    }
                }
            }
            let stored = Phone::on(&tab.disk, 0).beans();
            assert!(saved.iter().all(|beans| stored.contains(beans)), "seed {seed}: {saved:?} in {stored:?}");
        }
        assert!(saved.len() > 10);
    }
}
