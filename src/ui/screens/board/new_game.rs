//! Starting a game, in a tap or with every option.

use leptos::prelude::*;

use super::picture::SeatToken;
use crate::board::{DrawRule, GainRule, Game, Layout, Level, Player, Rules, Seat, Setup};
use crate::browser::page;
use crate::play::Refusal;
use crate::ui::components::{Button, Draft, Dropdown, Form, FormBody, Icon, Input, Ours, Segmented, Switch, TextField};
use crate::ui::controls::finishing::Close;
use crate::ui::state::{use_documents, use_panels};

pub const FACE_MOVER: &str = "Turn the board to face each player";

pub fn open() {
    use_panels().open("New game", || view! { <QuickStart /> });
}

pub fn start(game: Game) {
    Close::All.or_refuse(try_start(game));
}

fn try_start(game: Game) -> Result<(), Refusal> {
    let documents = use_documents();
    let earlier: Vec<Game> = documents.all::<Game>().into_iter().map(|doc| Game::clone(&doc.get())).collect();
    documents.create(game.begun(page::now(), &earlier)).map(|doc| doc.make_current())
}

#[component]
pub fn QuickStart() -> impl IntoView {
    let opponent = RwSignal::new(None);
    let quick = move |rules| move || start(Game::new(rules, Setup::against(rules, opponent.get())));
    view! {
        <div class="stack board-start">
            <div class="field">
                <span class="field-label">"Play against"</span>
                <WhoPlays label="Play against".to_owned() computer=opponent />
            </div>
            <div class="board-kinds">
                <Button class="primary" on_tap=quick(Rules::SKIRMISH)>
                    "Skirmish"
                </Button>
                <p class="hint">"Ten minutes: the first to take four wins."</p>
                <Button on_tap=quick(Rules::SHORT)>"Short game"</Button>
                <p class="hint">"30 turns each, then the pawns are counted."</p>
                <Button on_tap=quick(Rules::STANDARD)>"Standard game"</Button>
                <p class="hint">"Long, to the last pawn. It keeps between visits."</p>
            </div>
            <Button
                class="quiet"
                icon=Icon::PEOPLE
                on_tap=|| use_panels().open_tall("Full setup", || view! { <FullSetup /> })
            >
                "Full setup"
            </Button>
        </div>
    }
    .into_any()
}

#[component]
fn WhoPlays(label: String, computer: RwSignal<Option<Level>>) -> impl IntoView {
    let levels = Level::ALL.map(|level| (Some(level), format!("{level} computer")));
    let options = [(None, "Person".to_owned())].into_iter().chain(levels).collect();
    view! {
        <div class="board-choice">
            <Segmented label options chosen=move || computer.get() on_change=move |level| computer.set(level) />
        </div>
    }
}

#[component]
fn FullSetup() -> impl IntoView {
    let form = Form::new("board.setup");
    let rules = form.value("rules", Rules::STANDARD);
    let setup = form.value("setup", Setup::people(Rules::STANDARD));
    let computers = ["white", "black", "red", "blue"].map(|key| form.value(key, None::<Level>));
    let names: [Input; 4] = Player::NAMES.map(|field| form.text(field, ""));
    let seats = Memo::new(move |_| rules.get().layout.seats());
    let begin = move || {
        let player = |seat: &Seat| Player::seated(*seat, &names[seat.index()].text(), computers[seat.index()].get());
        let players = seats.get().iter().map(player).collect();
        Close::All.after(try_start(Game::new(rules.get(), Setup { players, ..setup.get() })))
    };
    let layouts = Layout::ALL.map(|layout| (layout, layout.name().to_owned())).to_vec();
    let choose_layout = move |layout| rules.set(rules.get().laid_out(layout));
    view! {
        <FormBody form verb="Start" on_submit=begin>
            <div class="board-choice wide">
                <Segmented label="Players" options=layouts chosen=move || rules.get().layout on_change=choose_layout />
            </div>
            <For each=move || seats.get().to_vec() key=|seat| seat.index() let:seat>
                <div class="board-seat">
                    <SeatToken seat />
                    <TextField input={names[seat.index()]} placeholder=seat.into() />
                    <WhoPlays label=format!("Who plays {seat}") computer={computers[seat.index()].value} />
                </div>
            </For>
            <Options rules setup />
        </FormBody>
    }
    .into_any()
}

#[component]
fn Options(rules: Draft<Rules>, setup: Draft<Setup>) -> impl IntoView {
    let draws = DrawRule::ALL.map(|draw| (draw, draw.name().to_owned())).to_vec();
    let gains = GainRule::ALL.map(|gains| (gains, gains.name().to_owned())).to_vec();
    let hands = Rules::OPENING_HANDS
        .map(|size| (size, if size == 0 { "None".to_owned() } else { format!("{size} cards") }))
        .to_vec();
    let limits = Rules::TURN_LIMITS
        .map(|limit| (limit, limit.map_or("None".to_owned(), |turns| format!("{turns} each"))))
        .to_vec();
    let (rules, setup) = (rules.value, setup.value);
    let handicap = move || {
        let [first, second] = [Seat::White, Seat::Black].map(|seat| rules.get().dealt_to(seat));
        (first != second).then(|| format!(" White goes first, and is dealt only {first}."))
    };
    view! {
        <div class="board-options">
            <Dropdown
                label="Draw phase"
                options=draws
                chosen=move || rules.get().draw
                on_change=move |draw| rules.write().draw = draw
            />
            <Dropdown
                label="Gain limit"
                options=gains
                chosen=move || rules.get().gains
                on_change=move |gains| rules.write().gains = gains
            />
            <Dropdown
                label="Opening hand"
                options=hands
                chosen=move || rules.get().opening_hand
                on_change=move |size| rules.write().opening_hand = size
            />
            <Dropdown
                label="Turn limit"
                options=limits
                chosen=move || rules.get().turn_limit
                on_change=move |limit| rules.write().turn_limit = limit
            />
        </div>
        <p class="hint">
            <Ours />
            " With no limit on Gain, a game may never end."
            {handicap}
        </p>
        <Switch on=Memo::new(move |_| setup.read().place_by_hand) on_change=move |on| setup.write().place_by_hand = on>
            "Place the pawns by hand"
        </Switch>
        <Switch on=Memo::new(move |_| setup.read().open_hands) on_change=move |on| setup.write().open_hands = on>
            "Open hands, with no curtain"
        </Switch>
        <Switch on=Memo::new(move |_| setup.read().face_mover) on_change=move |on| setup.write().face_mover = on>
            {FACE_MOVER}
        </Switch>
    }
    .into_any()
}
