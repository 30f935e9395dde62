//! Five phones under random play, with missed, repeated and late scans, undos and restores.

use std::collections::BTreeSet;

use knavesack::dice::Luck;
use knavesack::knave::phones::{Gift, PhonesCommand};
use knavesack::knave::*;
use knavesack::play::Span;
use knavesack::save::Code;

use crate::phone::*;

const GAMES: u64 = 12;
const STEPS: usize = 250;

/// What a knave must have in the end, counted apart from the rules.
struct Due {
    who: KnaveId,
    home: usize,
    xp: i32,
    copper: i32,
    /// The days on which they went to sleep.
    nights: BTreeSet<u32>,
}

struct Game {
    luck: Luck,
    referee: Phone,
    players: Vec<Phone>,
    dues: Vec<Due>,
    /// Every item that was given, with whom it must end.
    items: Vec<(ItemId, usize)>,
    shown: Vec<Code>,
    cards: Vec<Code>,
    backup: Campaign,
    times_behind: usize,
}

impl Game {
    fn new(seed: u64) -> Self {
        let mut referee = Phone::empty(seed * 10);
        let mut players: Vec<Phone> = (1..=4).map(|number| Phone::empty(seed * 10 + number)).collect();
        let due =
            |home: usize| Due { who: players[home].add_knave("Knave"), home, xp: 0, copper: 100, nights: [].into() };
        let dues = [0, 1, 2, 3, 3].map(due).into();
        let cards: Vec<Code> = players.iter().map(Phone::show_cards).collect();
        cards.iter().for_each(|card| drop(referee.accept(card)));
        let (shown, backup) = (vec![referee.show_table().usual], referee.campaign.clone());
        let luck = Luck::seeded(seed * 10 + 9);
        Self { luck, referee, players, dues, items: Vec::new(), shown, cards, backup, times_behind: 0 }
    }

    fn step(&mut self) {
        let (knave, other, amount) = (self.luck.index(5), self.luck.index(5), 1 + self.luck.index(90) as i32);
        let (who, home, today) = (self.dues[knave].who, self.dues[knave].home, self.referee.campaign.clock.now.day());
        match self.luck.index(24) {
            0..=3 => {
                let earners: Vec<KnaveId> = self.dues[knave..].iter().map(|due| due.who).collect();
                self.referee.give_xp(&earners, amount);
                self.dues[knave..].iter_mut().for_each(|due| due.xp += amount);
            }
            4..=6 => {
                self.referee.give_copper(who, amount);
                self.dues[knave].copper += amount;
            }
            7 | 8 => {
                let trifle = Item { slots: 0, ..self.referee.new_item("Trifle") };
                self.items.push((self.referee.give_found(who, trifle), knave));
            }
            9 | 10 => {
                self.referee.rest(Lodging::Camp);
                self.dues.iter_mut().for_each(|due| due.nights.extend([today]));
            }
            11 => self.referee.wait(Span::TURN),
            12 | 13 => self.shown.push(self.referee.show_table().usual),
            14..=16 => self.scan(home, self.shown.len() - 1),
            17 | 18 => {
                let late = self.luck.index(self.shown.len());
                self.scan(home, late);
            }
            19 => {
                // Scanned, and then undone or restored from a backup.
                let before = self.players[home].campaign.clone();
                self.scan(home, self.shown.len() - 1);
                self.players[home].campaign = before;
            }
            20 => {
                self.cards.push(self.players[home].show_cards());
                let card = self.luck.index(self.cards.len());
                self.referee.accept(&self.cards[if amount > 30 { self.cards.len() - 1 } else { card }]);
            }
            21 => self.sleep_unbidden(home, today),
            22 => self.hand_over(knave, other, amount),
            _ => match amount % 3 {
                0 => let_real_hours_pass(7 * 24),
                1 => self.backup = self.referee.campaign.clone(),
                _ => self.restore_referee(today),
            },
        }
    }

    fn scan(&mut self, phone: usize, code: usize) {
        if let Err(reason) = self.players[phone].try_accept(&self.shown[code]) {
            says(&reason, "further behind");
            self.times_behind += 1;
        }
    }

    fn sleep_unbidden(&mut self, home: usize, today: u32) {
        let day = self.players[home].campaign.clock.now.day();
        if day <= today {
            self.players[home].rest(Lodging::Camp);
            self.dues.iter_mut().filter(|due| due.home == home).for_each(|due| due.nights.extend([day]));
        }
    }

    /// Coins, shown twice and scanned twice. Or, to a knave of the same phone, that knave moves to the next.
    fn hand_over(&mut self, from: usize, to: usize, copper: i32) {
        let (who, giver, taker) = (self.dues[from].who, self.dues[from].home, self.dues[to].home);
        if giver != taker && self.players[giver].knave(who).purse.worth() >= copper {
            let gift = Gift::Coins { who, coins: Purse::of_copper(copper) };
            for accepted in [true, false] {
                let parcel = Box::new(scanned(&self.players[giver].show(gift)));
                let accept = PhonesCommand::Accept { parcel, taker: Some(self.dues[to].who) };
                assert_eq!(self.players[taker].try_play(accept).is_ok(), accepted);
            }
            self.players[giver].play(PhonesCommand::LetGo { gift });
            self.dues[from].copper -= copper;
            self.dues[to].copper += copper;
        } else if giver == taker && from != to {
            let next = (giver + 1) % 4;
            // Else the knave's own Night on the new phone could fall on a day that they have slept.
            if self.players[next].campaign.clock.now.day() >= self.players[giver].campaign.clock.now.day() {
                let code = self.players[giver].show(Gift::Knave { who });
                self.players[next].accept(&code);
                self.players[giver].play(PhonesCommand::LetGo { gift: Gift::Knave { who } });
                self.dues[from].home = next;
            }
        }
    }

    /// After everyone has been paid, so that the backup takes nothing that is due with it.
    fn restore_referee(&mut self, today: u32) {
        if self.backup.clock.now.day() + 1 >= today {
            self.catch_up();
            self.referee.campaign = self.backup.clone();
        }
    }

    fn catch_up(&mut self) {
        let codes = self.referee.show_table();
        for player in &mut self.players {
            player.try_accept(&codes.usual).or_else(|_| player.try_accept(&codes.longest)).unwrap();
        }
        self.shown.push(codes.usual);
    }
}

#[test]
fn no_coin_item_xp_or_night_is_doubled_or_lost() {
    let mut times_behind = 0;
    for seed in 1..=GAMES {
        let mut game = Game::new(seed);
        (0..STEPS).for_each(|_| game.step());
        game.catch_up();
        game.players.iter_mut().chain([&mut game.referee]).for_each(Phone::restart);
        for (place, due) in game.dues.iter().enumerate() {
            let (phone, knave) = (&game.players[due.home], game.players[due.home].knave(due.who));
            let has = (knave.xp, knave.purse.worth(), phone.meals_eaten(due.who));
            assert_eq!(has, (due.xp, due.copper, due.nights.len() as i32), "game {seed}, knave {place}");
            let trifles: BTreeSet<ItemId> =
                knave.items.iter().filter(|it| it.name == "Trifle").map(|it| it.id).collect();
            let given = game.items.iter().filter(|(_, taker)| *taker == place).map(|(item, _)| *item).collect();
            assert_eq!(trifles, given, "game {seed}, knave {place}");
            assert!(phone.campaign.ground.is_empty() && phone.campaign.clock.now >= game.referee.campaign.clock.now);
        }
        times_behind += game.times_behind;
    }
    assert!(times_behind > 0, "the games never went beyond a code's reach");
}
