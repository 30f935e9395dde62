//! Starting a game, in a tap or with every option.

use super::picture;
use crate::board::{DrawRule, Game, Layout, Level, Player, Rules, Seat, Setup};
use crate::ui::kit::*;

pub const FACE_MOVER: &str = "Turn the board to face each player";
const OPPONENT: &str = "Play against";

pub fn open() {
    open_panel("New game", choices);
}

pub fn choices() -> AnyView {
    let opponent = RwSignal::new(None);
    let quick = |rules| {
        move || {
            let mut setup = Setup::people(rules);
            if let (Some(level), Some(second)) = (opponent.get(), setup.players.last_mut()) {
                *second = Player::new("Computer", Some(level));
            }
            start(Game::new(rules, setup));
        }
    };
    stack(views![
        block("field", views![span("field-label", OPPONENT), who_plays(OPPONENT.to_owned(), opponent)]),
        actions(views![
            button("Standard game", quick(Rules::STANDARD)).primary(),
            button("Short game", quick(Rules::SHORT)).primary(),
        ]),
        hint("A standard game is long, and keeps between visits. A short one stops after 30 turns each."),
        button("Full setup", || open_panel("Full setup", full_setup)).icon(Icon::PEOPLE),
    ])
}

fn who_plays(label: String, computer: RwSignal<Option<Level>>) -> AnyView {
    let choice = live(move || {
        let options = [(None, "Person"), (Some(Level::Easy), "Easy computer"), (Some(Level::Hard), "Hard computer")];
        let options = options.map(|(level, name)| (level, name.to_owned())).into();
        segmented(&label, options, &computer.get(), move |level| computer.set(level))
    });
    block("board-choice", views![choice])
}

pub fn start(game: Game) {
    match try_start(game) {
        Ok(()) => close_panels(),
        Err(refusal) => store::refuse(&refusal.reason),
    }
}

fn try_start(game: Game) -> Result<(), Refusal> {
    Doc::create(game).map(Doc::make_current)
}

fn full_setup() -> AnyView {
    let form = Form::new();
    let rules = RwSignal::new(Rules::STANDARD);
    let setup = RwSignal::new(Setup::people(Rules::STANDARD));
    let computers = Seat::ALL.map(|_| RwSignal::new(None));
    let names = Seat::ALL.map(|seat| form.text(Player::name_label(seat), seat.into()));
    let seats = Memo::new(move |_| rules.get().layout.seats());

    let layout = move || {
        let options = Layout::ALL.map(|layout| (layout, layout.name().to_owned())).into();
        segmented("Players", options, &rules.get().layout, move |layout| rules.write().layout = layout)
    };
    let player = move |seat: &Seat| {
        let who = who_plays(format!("Who plays {seat}"), computers[seat.index()]);
        block("board-seat", views![picture::seat(*seat), names[seat.index()], who])
    };
    let fields = views![
        block("board-choice", views![live(layout)]),
        live(move || stack(seats.get().iter().map(player).collect())),
        live(move || options(rules, setup)),
    ];
    form.staying(fields, "Start", move || {
        let player = |seat: &Seat| Player::new(names[seat.index()].text(), computers[seat.index()].get());
        let players = seats.get().iter().map(player).collect();
        try_start(Game::new(rules.get(), Setup { players, ..setup.get() })).map(|()| close_panels())
    })
}

fn options(rules: RwSignal<Rules>, setup: RwSignal<Setup>) -> AnyView {
    let (Rules { draw, opening_hand, turn_limit, .. }, chosen) = (rules.get(), setup.get());
    let draws = DrawRule::ALL.map(|draw| (draw, draw.name().to_owned())).into();
    let hands =
        Rules::OPENING_HANDS.map(|size| (size, if size == 0 { "None".to_owned() } else { format!("{size} cards") }));
    let limits =
        Rules::TURN_LIMITS.map(|limit| (limit, limit.map_or("None".to_owned(), |turns| format!("{turns} each"))));
    group(views![
        actions(views![
            dropdown("Draw phase", draws, &draw, move |draw| rules.write().draw = draw),
            dropdown("Opening hand", hands.into(), &opening_hand, move |size| rules.write().opening_hand = size),
            dropdown("Turn limit", limits.into(), &turn_limit, move |limit| rules.write().turn_limit = limit),
        ]),
        switch("Place the pawns by hand", chosen.place_by_hand, move |on| setup.write().place_by_hand = on),
        switch("Open hands, with no curtain", chosen.open_hands, move |on| setup.write().open_hands = on),
        switch(FACE_MOVER, chosen.face_mover, move |on| setup.write().face_mover = on),
    ])
}
