use knavesack::dice::{Die, Luck};
use knavesack::play::script::{Script, Unfinished, die, pick};
use knavesack::play::{
    Action, Answer, Choice, Document, Field, Halt, Id, Line, Pending, RealTime, Referee, Refusal, Step, Topic,
};
use serde::{Deserialize, Serialize};

/// Rolls a d20, draws a token, and adds the roll to the jar that the player picks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Jars {
    jars: Vec<(String, i32)>,
    token: Option<Id>,
}

impl Document for Jars {
    type Command = ();
    const KIND: &'static str = "jars";

    fn title(&self) -> String {
        "Jars".to_owned()
    }

    fn validate(&self) -> Result<(), Refusal> {
        self.jars.iter().try_for_each(|(_, beans)| Field::number("beans", "Beans", 0..=100).check(*beans))
    }
}

impl Action<Jars> for () {
    fn describe(&self, _: &Jars) -> String {
        "add beans".to_owned()
    }

    fn run(&self, state: &mut Jars, referee: &mut Referee) -> Result<(), Halt> {
        let beans = referee.roll(Die::D20, Topic::new("beans", "Beans"))?.total();
        state.token = Some(referee.new_id());
        referee.say(Line::plain(format!("{beans} beans, token {:?}", state.token)));
        let options = state.jars.iter_mut().map(|(name, held)| (held, Choice::new(&*name, &*name))).collect();
        *referee.choose(Topic::new("jar", "Which jar?"), options)? += beans;
        Ok(())
    }
}

fn jars(beans: i32, names: &[&str]) -> Jars {
    Jars { jars: names.iter().map(|name| ((*name).to_owned(), beans)).collect(), token: None }
}

fn answered(state: &Jars, jar: &str) -> (Pending<()>, String) {
    let mut pending = Pending::new((), RealTime(0), false);
    let Step::Waiting(question, so_far) = pending.run_with(state, &mut Luck::seeded(3), &Vec::new()) else {
        panic!("it did not ask")
    };
    pending.answer(&question, pick(jar));
    (pending, so_far.text())
}

#[test]
fn a_stored_command_rerolls_nothing_whatever_the_new_luck() {
    let state = jars(0, &["red", "blue"]);
    let (pending, so_far) = answered(&state, "blue");
    let stored = serde_json::to_string(&pending).unwrap();
    for seed in 0..20 {
        let mut pending: Pending<()> = serde_json::from_str(&stored).unwrap();
        let Step::Done(finished) = pending.run_with(&state, &mut Luck::seeded(seed), &Vec::new()) else {
            panic!("it did not finish")
        };
        assert_eq!(finished.outcome.text(), so_far);
    }
}

#[test]
fn a_choice_follows_its_thing_when_the_order_changes() {
    let (mut pending, _) = answered(&jars(0, &["red", "blue"]), "blue");
    let Step::Done(finished) = pending.run_with(&jars(0, &["blue", "red"]), &mut Luck::seeded(0), &Vec::new()) else {
        panic!()
    };
    assert!(finished.state.jars[0].1 > 0);
    assert_eq!(finished.state.jars[1], ("red".to_owned(), 0));
}

#[test]
fn answers_that_no_longer_fit_make_the_command_stale() {
    let (pending, _) = answered(&jars(0, &["red", "blue"]), "blue");
    for changed in [jars(0, &["red", "green"]), jars(0, &["red"])] {
        assert_eq!(pending.clone().run_with(&changed, &mut Luck::seeded(0), &Vec::new()), Step::Stale);
    }
}

#[test]
fn physical_dice_are_asked_for_and_checked() {
    let (mut script, mut state) = (Script::seeded(0), jars(90, &["red"]));
    assert!(
        matches!(script.play(&mut state, (), &[]), Err(Unfinished::Unanswered(question)) if question.text == "Beans")
    );
    for impossible in [die(0), die(21), Answer::Faces(vec![3, 4]), pick("red")] {
        assert!(matches!(script.play(&mut state, (), &[impossible]), Err(Unfinished::Unfitting(..))));
    }
    script.play(&mut state, (), &[die(7)]).unwrap();
    assert_eq!(state.jars[0].1, 97);
}

#[test]
fn a_command_that_ends_in_an_invalid_state_changes_nothing() {
    let mut state = jars(90, &["red"]);
    let refusal = Refusal::of_field(Field::new("beans", "Beans"), "Beans must be from 0 to 100, not 101.");
    assert_eq!(Script::seeded(0).play(&mut state, (), &[die(11)]), Err(Unfinished::Refused(refusal)));
    assert_eq!(state, jars(90, &["red"]));
}

#[test]
fn an_id_is_stored_as_sixteen_digits_and_nothing_else_reads_as_one() {
    assert_eq!(serde_json::to_string(&Id(u64::MAX - 1)).unwrap(), r#""fffffffffffffffe""#);
    for text in ["", "1", "+000000000000001", "FFFFFFFFFFFFFFFE", "00000000000000001"] {
        assert!(text.parse::<Id>().is_err(), "{text}");
    }
}
