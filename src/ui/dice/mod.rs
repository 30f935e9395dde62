//! The Dice screen: a tray, a field for notation, its odds, saved rolls and the history.

mod odds;

use super::kit::*;
use crate::dice::{Die, Expression, NotationError, tray};
use crate::tables::{DiceTray, NamedRoll};

const TRAY: [Die; 8] = [Die::D4, Die::D6, Die::D8, Die::D10, Die::D12, Die::D20, Die::D100, Die::Fudge];

/// The roll being put together.
#[derive(Clone, Copy)]
struct Draft {
    field: Field,
    parsed: Memo<Result<Expression, NotationError>>,
    /// The text as it was last rolled or opened. While it stands, a tapped die starts a new roll.
    finished: StoredValue<Option<String>>,
}

pub fn screen() -> AnyView {
    let asked = route::query("roll");
    let form = Form::new();
    let field = form.exact("Dice to roll", asked.as_deref().unwrap_or("d20")).placeholder("4d6kh3, 3d6x20, 2d8!+1");
    let parsed = Memo::new(move |_| field.text().parse::<Expression>());
    let draft = Draft { field, parsed, finished: StoredValue::new(Some(field.text())) };
    effect(move |last: Option<()>| {
        let address = route::with_query("#/dice", &[("roll", &field.text())]);
        if last.is_some() {
            route::rewrite(&address);
        }
    });

    let target = Form::new().number("At least", "");
    let odds = Memo::new(move |_| parsed.get().ok().map(|roll| roll.odds()));
    let opened_empty = asked.is_some_and(|asked| asked.trim().is_empty());
    let reading = live(move || match parsed.get() {
        Err(_) if field.text().is_empty() && !opened_empty => hint("Tap dice below, or type a roll."),
        Err(error) => alert(error.to_string()),
        Ok(roll) => odds.with(|odds| odds.as_ref().map(|odds| odds::summary(&roll, odds, target)).view()),
    });
    let odds_card =
        Block::new("card dice-odds", views![reading, odds::target_row(odds, target)]).role("group").label("Odds");
    let notation = form.staying(views![field], "", move || {
        draft.roll();
        Ok(())
    });
    let history = card("History", views![log_view(Doc::<DiceTray>::sole())]);
    let help = folded("How to write a roll", notation_help);
    page(
        "Dice",
        views![columns(
            views![notation, odds_card, keys(draft)],
            views![live(move || saved_rolls(draft)), history, help]
        )],
    )
}

/// Rolls into the dice history, from any screen.
pub fn roll(name: &str, roll: &Expression) {
    Doc::<DiceTray>::sole().play(NamedRoll { name: name.to_owned(), roll: roll.clone() });
}

impl Draft {
    fn with_roll(self, act: impl FnOnce(Expression)) {
        match self.parsed.get_untracked() {
            Ok(expression) => act(expression),
            Err(error) => store::refuse(&error.to_string()),
        }
    }

    fn roll(self) {
        self.finished.set_value(Some(self.field.text()));
        self.with_roll(|expression| roll("", &expression));
    }

    fn change(self, text: &str) {
        self.finished.set_value(None);
        self.field.set(text);
    }

    fn add_die(self, die: Die) {
        let so_far = Some(self.field.text()).filter(|text| self.finished.get_value().as_ref() != Some(text));
        self.change(&tray::add_die(&so_far.unwrap_or_default(), die));
    }
}

fn keys(draft: Draft) -> AnyView {
    let die_key = |die: Die| {
        let name = die.to_string().replace("100", "%");
        button(format!("Add {name}"), move || draft.add_die(die)).showing(views![die_shape(die, "", name)]).view()
    };
    let bonus = |more| button(signed(more), move || draft.change(&tray::add_bonus(&draft.field.text(), more)));
    let edge = |label: &str, spoken: &str, dice: &'static str| {
        button(label, move || draft.change(&tray::swap_dice(&draft.field.text(), dice))).spoken(spoken)
    };
    let keys = views![
        Vec::from(TRAY.map(die_key)),
        bonus(-1),
        bonus(1),
        edge("Adv", "Adv, advantage", "2d20kh"),
        edge("Dis", "Dis, disadvantage", "2d20kl"),
        button("Clear", move || draft.change("")),
        button("Roll", move || draft.roll()).primary().icon(Icon::DIE),
    ];
    Block::new("dice-tray", keys).role("group").label("Tray").view()
}

fn saved_rolls(draft: Draft) -> AnyView {
    let saved = Doc::<DiceTray>::sole().get().saved.clone();
    let row = |NamedRoll { name, roll: expression }: NamedRoll| {
        let (label, notation, forgotten) = (name.clone(), expression.to_string(), name.clone());
        let roll_it = move || {
            draft.field.set(&expression.to_string());
            draft.finished.set_value(Some(expression.to_string()));
            roll(&name, &expression);
        };
        let forget = move || Doc::<DiceTray>::sole().edit(|tray, referee| tray.forget(&forgotten, referee));
        spread(views![
            button(&label, roll_it).list_row().icon(Icon::DIE).detail(notation),
            button(format!("Remove {label}"), forget).icon(Icon::BIN).icon_only().quiet(),
        ])
    };
    let rows = match saved.is_empty() {
        true => hint("A saved roll, such as a weapon's damage, takes one tap."),
        false => list(saved.into_iter().map(row).collect()),
    };
    let save = button("Save this roll", move || draft.with_roll(name_roll)).icon(Icon::STAR).quiet();
    card_with("Saved rolls", save, views![rows])
}

fn name_roll(expression: Expression) {
    open_panel(format!("Save {expression}"), move || {
        let form = Form::new();
        let name = form.text("Name", "").placeholder("Longsword");
        form.panel(views![name], "Save", move || {
            Doc::<DiceTray>::sole().try_edit(|tray, referee| tray.save(&name.text(), &expression, referee))
        })
    });
}

fn notation_help() -> AnyView {
    const FORMS: [(&str, &str); 7] = [
        ("2d6+1", "Two six-sided dice, plus one"),
        ("(1d4+1)x10", "Brackets and multiplication"),
        ("d%", "A number from 1 to 100"),
        ("4dF", "Four FUDGE dice"),
        ("4d6kh3", "Keep the highest three; kl keeps the lowest"),
        ("4d6dl1", "Drop the lowest one; dh drops the highest"),
        ("3d6!", "Each six is rolled again and added"),
    ];
    list(FORMS.map(|(written, meaning)| prose("", views![strong(written), " ", span("hint", meaning)])).into())
}
