//! The Sheet screen: one character, and everything that can be done with it.

mod adding;
mod attack;
mod clock;
mod combat;
mod conditions;
mod crystal;
mod doubts;
mod editing;
mod item;
mod item_form;
mod magic;
mod newcomer;
mod pack;
mod roster;
mod spell_form;
mod vitals;

pub use attack::open_attack;
pub use clock::{clock_button, countdown};
pub use combat::edge_choice;
pub use conditions::spell_row;
pub use crystal::crystal;
pub use doubts::{ability_choice, due};
pub use magic::tinted;
pub use roster::toolbar;
pub use spell_form::SpellFields;

use super::kit::*;
use crate::knave::{Campaign, Character, Command, Doubt, School, content, mishap_table};
use crate::play::Referee;

/// The name under which the phone remembers whose sheet is open.
const SHOWN: &str = "character";

/// One character of one campaign.
#[derive(Clone, Copy, PartialEq)]
pub struct Sheet {
    pub doc: Doc<Campaign>,
    pub who: Id,
}

pub fn screen() -> AnyView {
    let shown = Memo::new(|_| Sheet::shown());
    page("Sheet", views![live(move || shown.get().map_or_else(roster::first_knave, Sheet::view))])
}

/// Opens a character's sheet.
pub fn show(who: Id) {
    store::remember(SHOWN, &who.to_string());
    route::go("#/sheet");
}

/// Plays a command with the user's own tables standing in for ours.
pub fn play(doc: Doc<Campaign>, command: Command) {
    let catastrophes = School::WITH_CATASTROPHES.iter().copied().map(content::catastrophes);
    let ours = Doubt::ALL.into_iter().map(mishap_table).chain(catastrophes);
    let stand_ins = ours.filter_map(|table| super::tables::stand_in(&table.id)).collect();
    doc.play(Command::Using(stand_ins, Box::new(command)));
}

impl Sheet {
    fn shown() -> Option<Self> {
        let doc = super::party::campaign();
        let campaign = doc.get();
        let chosen = store::remembered(SHOWN).and_then(|id| campaign.knave(id.parse().ok()?).ok());
        chosen.or(campaign.party.first()).map(|knave| Self { doc, who: knave.id })
    }

    fn view(self) -> AnyView {
        let more = button("More", move || roster::open_menu(self)).icon(Icon::MORE).icon_only();
        let first = [vitals::hero, conditions::in_effect, doubts::boxes, magic::spells].map(|draw| self.region(draw));
        // A phone must scroll to these.
        let second = move || group([pack::slots, pack::ground, editing::story].map(|draw| self.region(draw)).into());
        block("sheet stack", views![toolbar("Sheet", Some(more)), columns(first.into(), views![deferred(second)])])
    }

    /// Drawn again when the campaign changes, and empty once the character has gone.
    fn region(self, draw: impl Fn(Self, &Campaign, &Character) -> AnyView + Send + Sync + 'static) -> AnyView {
        live(move || {
            let campaign = self.doc.get();
            campaign.knave(self.who).map(|knave| draw(self, &campaign, knave)).ok().view()
        })
    }

    pub fn open_attack(self) {
        open_attack(self.doc, Some(self.who), None);
    }

    /// The character as it is now, for a form to start from.
    fn knave(self) -> Option<Character> {
        self.doc.get().knave(self.who).ok().cloned()
    }

    /// Closes the panels first, so that the result rises over the sheet that it changed.
    fn play(self, command: Command) {
        close_panels();
        play(self.doc, command);
    }

    /// Like [`Self::play`] for an edit. A refusal leaves the panel open.
    fn finish(self, change: impl Fn(&mut Campaign, &mut Referee) -> Result<(), Refusal>) {
        match self.doc.try_edit(change) {
            Ok(()) => close_panels(),
            Err(refusal) => store::refuse(&refusal.reason),
        }
    }

    /// Overrides a value from a stepper or a switch, which shows the change itself.
    fn set(self, change: &dyn Fn(&mut Character)) {
        self.doc.quiet().edit(|campaign, referee| campaign.edit_knave(self.who, change, referee));
    }
}

/// For [`Button::refused`].
pub fn reason<T>(result: Result<T, Refusal>) -> Option<String> {
    result.err().map(|refusal| refusal.into_reason())
}

/// Buttons numbered from 1, named like "3 damage".
pub fn number_pad(count: i32, name: fn(i32) -> String, pick: impl Fn(i32) + Copy + Send + Sync + 'static) -> AnyView {
    let key = |number: i32| button(number.to_string(), move || pick(number)).spoken(name(number)).view();
    block("pad", (1..=count).map(key).collect())
}
