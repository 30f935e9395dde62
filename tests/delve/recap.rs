use knavesack::knave::delve::{
    BearerChanges, BearerCommand, DelveCommand as Do, KeyedPlace, LootCommand, Previously, Recap, Region, RoomId,
    Terrain, log_rows,
};
use knavesack::knave::fight::FightCommand;
use knavesack::knave::time::TimeCommand;
use knavesack::knave::{CampCommand, Command, Doubt, DoubtCommand, Item, KnaveCommand, Lodging, Purse};
use knavesack::play::script::die;
use knavesack::play::{Answer, Id, Outcome, RealTime};
use proptest::prelude::*;
use pulldown_cmark::{Event as Markdown, Options, Parser};

use crate::table::*;

fn note(text: &str) -> Do {
    Do::Note { text: text.into() }
}

/// A table that keeps its log, as the store does.
struct Logged {
    table: Table,
    log: Vec<Outcome>,
}

impl Logged {
    fn new() -> Self {
        Self { table: Table::bare(), log: Vec::new() }
    }

    fn play(&mut self, command: impl Into<Command>, answers: &[Answer]) {
        self.log.push(self.table.script.play(&mut self.table.campaign, command, answers).unwrap());
    }

    fn recap(&self) -> Recap {
        Recap::of("Barrow", &self.log).unwrap()
    }
}

fn mark(room: u32, name: &str, visited: bool) -> Do {
    Do::MarkRoom { room: crate::walking::room(room, name), visited }
}

#[test]
fn a_recap_has_the_evening_since_the_last_one() {
    let mut table = Logged::new();
    table.play(note("Last week"), &[]);
    let last = table.recap();
    table.play(Do::CloseRecap, &[]);
    assert_eq!(table.recap(), Recap { is_new: false, ..last });
    table.play(mark(1, "1. Cellar", true), &[]);
    table.play(TimeCommand::Turn, &[]);
    table.table.campaign.party[0].doubts[Doubt::Parleying as usize].faced_today = false;
    table.play(face(Doubt::Parleying), &[die(19)]);
    table.play(DoubtCommand::RollMishap { who: ADA, doubt: Doubt::Slinking }, &[die(4), die(1)]);
    table.play(FightCommand::AddFoes { text: "3 Goblins".into() }, &[]);
    table.play(KnaveCommand::TakeHit { who: BRAM, damage: 20, critical: false }, &[]);
    table.play(LootCommand::AddCoins { coins: Purse { gold: 2, ..Purse::default() } }, &[]);
    table.play(CampCommand::GiveXp { earners: vec![ADA], xp: 100 }, &[]);
    table.play(note("The door was warm"), &[]);
    let recap = table.recap().markdown;
    let sections: Vec<_> = recap.lines().filter_map(|line| line.strip_prefix("## ")).collect();
    assert_eq!(sections, ["Rooms", "Fights", "Deaths", "Mishaps", "Ticks", "Loot", "XP", "Notes"], "{recap}");
    says(&recap, "- Day 1, 06:00: Entered 1. Cellar\n");
    assert!(!recap.contains("Last week"));
    assert!(table.table.campaign.delve.has_visited(Id(7), RoomId(1)));
}

#[test]
fn a_room_that_was_ticked_by_a_slip_is_not_retold() {
    let mut table = Logged::new();
    for (room, name, visited) in [(1, "1. Cellar", true), (2, "2. Crypt", true), (1, "1. Cellar", false)] {
        table.play(mark(room, name, visited), &[]);
    }
    let Recap { markdown, events, .. } = table.recap();
    assert_eq!((events, markdown.contains("Crypt"), markdown.contains("Cellar")), (1, true, false));
}

#[test]
fn the_log_folds_runs_of_time_and_is_searched_without_accents() {
    let mut table = Table::bare();
    let turn = || Command::from(TimeCommand::Turn);
    let commands = [turn(), turn(), turn(), note("Éclair waits").into(), turn()];
    let log = commands.map(|command| table.script.play(&mut table.campaign, command, &[]).unwrap());
    let rows = |query| log_rows(&log, query).iter().map(|row| (row.index, row.outcomes.len())).collect::<Vec<_>>();
    assert_eq!(rows(""), [(4, 1), (3, 1), (0, 3)]);
    assert_eq!(rows("waits eclair"), [(3, 1)]);
}

#[test]
fn after_a_break_the_last_evening_is_retold_until_play_goes_on() {
    let (mut table, place) = (Logged::new(), KeyedPlace::sample(Id(1)));
    let day = |day: u64| RealTime(day * 86_400_000);
    let evening = |table: &mut Logged, on, commands: Vec<Command>| {
        table.table.script.now = day(on);
        commands.into_iter().for_each(|command| table.play(command, &[]));
    };
    let turn = || Command::from(TimeCommand::Turn);
    evening(&mut table, 1, vec![turn(), note("Long ago").into()]);
    let torch = table.table.equip("Torch");
    let mut second: Vec<Command> = (1..=6).map(|room| crate::walking::go(room).into()).collect();
    second.extend([CampCommand::SetLight { item: torch, lit: true }.into(), turn(), note("The door was warm").into()]);
    evening(&mut table, 8, second);
    table.table.ada_mut().hp = 2;
    let is_shown = |table: &Logged, on| table.table.campaign.delve.evenings.is_after_a_break(day(on));
    assert_eq!((is_shown(&table, 8), is_shown(&table, 15)), (false, true));

    let told = |table: &Logged, on| Previously::of(&table.table.campaign, Some(&place), &table.log, day(on));
    let first = told(&table, 15);
    assert_eq!(first.whereabouts, "Day 1, 06:20, in the dungeon: 6. The great candle, The Tallow Cellars.");
    assert_eq!(first.last_evening, ["Entered 3. Cell, 4. Cell, 5. Cell, 6. Cell, after 2 more.", "The door was warm"]);
    assert_eq!(first.running_out, ["Light: 50 min.", "HP: Ada 2 of 8.", "Days of rations: Ada 0, Bram 0."]);
    // Neither a tap on another screen nor a glance in mid-week uses it up.
    for on in [11, 15] {
        evening(&mut table, on, vec![CampCommand::SetLight { item: torch, lit: true }.into()]);
        assert_eq!((is_shown(&table, on), &told(&table, on)), (true, &first));
    }
    evening(&mut table, 15, vec![Do::PlayOn.into()]);
    assert!(!is_shown(&table, 15));
}

#[test]
fn encounters_treasure_and_hirings_are_retold_before_days_in_town() {
    let mut table = Logged::new();
    let told = |table: &Logged| Previously::of(&table.table.campaign, None, &table.log, RealTime(0)).last_evening;
    table.play(Do::SetLodging { lodging: Lodging::Haven }, &[]);
    table.play(TimeCommand::Lodge { days: 2 }, &[]);
    assert_eq!(told(&table), ["2 days in town."]);
    for name in ["Wat, archer", "Piers"] {
        let values = BearerChanges { name: Some(name.into()), ..Default::default() };
        table.play(BearerCommand::Hire { values }, &[]);
    }
    table.play(Do::SetRegion { region: Region::Wilds }, &[die(9)]);
    table.play(Do::SetTerrain { terrain: Terrain::Swamp }, &[]);
    table.play(Do::MeetWanderers, &crate::checks::met(8)[1..]);
    table.play(LootCommand::Add { item: Box::new(Item::valuable("Crown", 5000)) }, &[]);
    (0..8).for_each(|_| table.play(LootCommand::AddCoins { coins: Purse { gold: 2, ..Purse::default() } }, &[]));
    let told = told(&table);
    assert_eq!((told.len(), told[0].as_str(), told[2].as_str()), (3, "Met Hydra.", "Hired Wat, archer; Piers."));
    says(&told[1], "2 gold, Crown");
}

proptest! {
    #[test]
    fn users_text_stays_text(text in "[ -~]{0,20}[!-~]\n{0,2}[!-~][ -~]{0,20}") {
        let mut table = Logged::new();
        table.play(note(&text), &[]);
        let recap = table.recap().markdown;
        let (mut shown, mut marks) = (String::new(), 0);
        let options = Options::ENABLE_STRIKETHROUGH | Options::ENABLE_TABLES | Options::ENABLE_MATH;
        for event in Parser::new_ext(&recap, options) {
            match event {
                Markdown::Text(words) => shown += &words,
                Markdown::End(_) => {}
                _ => marks += 1,
            }
        }
        // Two headings, a paragraph, a list and its item.
        prop_assert_eq!(marks, 5);
        prop_assert!(shown.ends_with(&text.split_whitespace().collect::<Vec<_>>().join(" ")));
    }
}
