//! The Dice screen: a tray, a field for notation, its odds, saved rolls and the history.

mod hand;
mod odds;
mod saved;

use leptos::prelude::*;

use self::odds::OddsView;
use self::saved::SavedRolls;
use crate::dice::{Die, Expression, tray};
use crate::tables::{DiceTray, TableRoll};
use crate::ui::components::{Alert, BelowFold, Button, DieShape, Dropdown, Folded, Icon, SearchField, Section, signed};
use crate::ui::panels::roll_log::RollLog;
use crate::ui::route;
use crate::ui::state::{use_documents, use_feedback, use_navigation};
use hand::Hand;

const TRAY: [Die; 8] = [Die::D4, Die::D6, Die::D8, Die::D10, Die::D12, Die::D20, Die::D100, Die::Fudge];
const FORMS: [(&str, &str); 11] = [
    ("2d6+1", "Two six-sided dice, plus one"),
    ("(1d4+1)x10", "Brackets and multiplication"),
    ("d%", "A number from 1 to 100"),
    ("d66", "Two d6, read as tens and units"),
    ("4dF", "Four FUDGE dice"),
    ("4d6kh3", "Keep the highest three; kl keeps the lowest"),
    ("4d6-L", "Drop the lowest one; -H drops the highest"),
    ("3d6!", "Each six is rolled again and added"),
    ("4d4min2", "Each die counts as at least 2"),
    ("1d4-1 (min 1)", "The total is at least 1"),
    ("/r 2d8 [acid] # trap", "Commands, labels, comments and units are passed over"),
];

#[component]
pub fn DiceScreen() -> impl IntoView {
    let (asked, navigation) = (route::query("roll"), use_navigation());
    let opened_empty = asked.as_ref().is_some_and(|asked| asked.trim().is_empty());
    let text = RwSignal::new(asked.unwrap_or_else(|| "d20".to_owned()));
    let parsed = Memo::new(move |_| text.read().parse::<Expression>());
    let tray = use_documents().sole::<DiceTray>();
    let (times, finished) = (RwSignal::new(1), StoredValue::new(Some(text.get_untracked())));
    let hand = Hand { text, parsed, times, finished, tray, feedback: use_feedback() };
    let follow_text = move |text: &String, _: Option<&String>, _: Option<()>| {
        navigation.rewrite(&route::with_query("#/dice", &[("roll", text.trim())]));
    };
    Effect::watch(move || text.get(), follow_text, false);

    let entered = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        hand.roll("");
    };
    let fault = move || match parsed.get().err()? {
        _ if text.read().trim().is_empty() && !opened_empty => {
            Some(view! { <p class="hint">"Tap dice above, or type a roll."</p> }.into_any())
        }
        error => Some(view! { <Alert text=error.to_string() /> }.into_any()),
    };
    let help = |(written, meaning): (&'static str, &'static str)| {
        view! {
            <li>
                <span class="strong">{written}</span>
                " "
                <span class="hint">{meaning}</span>
            </li>
        }
    };
    view! {
        <div class="columns">
            <div class="stack dice-hand">
                <form on:submit=entered>
                    <SearchField label="Dice to roll" text placeholder="4d6kh3, 3d6x20, d66" />
                    <Dropdown
                        label=TableRoll::TIMES.label.into_owned()
                        options=TableRoll::TIMES.range().map(|times| (times, times.to_string())).collect()
                        chosen=move || times.get()
                        on_change=move |new| times.set(new)
                    />
                </form>
                <Tray hand />
                <SavedRolls hand />
                <div class="dice-odds" role="group" aria-label="Odds">
                    {fault}
                    <OddsView roll=Memo::new(move |_| parsed.get().ok()) />
                </div>
            </div>
            <div class="stack">
                <BelowFold>
                    <Section title="History">
                        <RollLog log=Memo::new(move |_| tray.log()) />
                    </Section>
                    <Folded summary="How to write a roll">
                        <ul class="list">{FORMS.map(help)}</ul>
                    </Folded>
                </BelowFold>
            </div>
        </div>
    }
    .into_any()
}

#[component]
fn Tray(hand: Hand) -> impl IntoView {
    let die_key = |die: Die| {
        let words = die.to_string().replace("100", "%");
        view! {
            <button
                type="button"
                class="dice-key"
                data-repeats
                aria-label=format!("Add {words}")
                on:click=move |_| hand.add_die(die)
            >
                <DieShape die words=words.clone() />
            </button>
        }
    };
    let bonus = |more: i32| {
        view! {
            <Button attr:data-repeats="" on_tap=move || hand.change(|text| tray::add_bonus(text, more))>
                {signed(more)}
            </Button>
        }
    };
    let edge = |words: &'static str, label: &'static str, dice: &'static str| {
        view! {
            <Button label on_tap=move || hand.change(|text| tray::swap_dice(text, dice))>
                {words}
            </Button>
        }
    };
    let roll_words = move || match hand.times.get() {
        1 => "Roll".to_owned(),
        times => format!("Roll {times} times"),
    };
    view! {
        <div class="dice-tray" role="group" aria-label="Tray">
            {TRAY.map(die_key)}
            {[-1, 1].map(bonus)}
            {edge("Adv", "Adv, advantage", "2d20kh")}
            {edge("Dis", "Dis, disadvantage", "2d20kl")}
            <Button class="dice-clear" on_tap=move || hand.clear()>
                "Clear"
            </Button>
            <Button class="primary" icon=Icon::DIE on_tap=move || hand.roll("")>
                {roll_words}
            </Button>
        </div>
    }
    .into_any()
}
