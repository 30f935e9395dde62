//! Facing a doubt: the save, the tick, the action, and then the mishap.

use serde::{Deserialize, Serialize};

use crate::knave::{Ability, Campaign, Character, Doubt, Edge, Effect, ItemKind, Save, Scene};
use crate::play::{Halt, Id, Line, Referee, Refusal, Span, check_range, ensure};

const RULE: &str = "knave.rule.doubt";

/// A doubt, around an action that is a save or else is played out at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Facing {
    pub who: Id,
    pub doubt: Doubt,
    /// Instead of the one in the house rules.
    pub ability: Option<Ability>,
    pub action: Option<Save>,
}

impl Character {
    pub fn may_tick(&self) -> bool {
        self.boxes_ticked() < Doubt::cap(self.level)
    }

    pub fn doubt_save(&self, doubt: Doubt, ability: Ability) -> Save {
        let edge = if self.confidence(doubt).boxes == 1 { Edge::Advantage } else { Edge::Plain };
        Save { edge, ..Save::plain(ability) }
    }
}

impl Campaign {
    /// Makes the day's save, if one is due. Returns whether a mishap must follow the action.
    pub fn face_doubt(
        &mut self,
        who: Id,
        doubt: Doubt,
        ability: Option<Ability>,
        referee: &mut Referee,
    ) -> Result<bool, Halt> {
        let rule = self.rules.doubt(doubt).clone();
        let knave = self.knave_mut(who)?;
        let before = knave.confidence(doubt);
        if !before.needs_save() {
            return Ok(false);
        }
        knave.doubts[doubt as usize].faced_today = true;
        let (save, may_tick) = (knave.doubt_save(doubt, ability.unwrap_or(rule.ability)), knave.may_tick());
        let saved = self.save(who, save, &format!("{} save", rule.name), referee)?;
        let first_pass = saved.passed && before.boxes == 0;
        if first_pass || saved.natural == 20 {
            let offer = format!("A natural 20. Tick the second box of {}?", rule.name);
            if !may_tick {
                referee.say(Line::plain("No tick: this level allows no more boxes.").rule(RULE));
            } else if first_pass || referee.confirm(&offer, "Tick it", "Leave it")? {
                self.set_boxes(who, doubt, before.boxes + 1, referee)?;
            }
        }
        if first_pass && !before.adrenaline_spent {
            self.knave_mut(who)?.doubts[doubt as usize].adrenaline_spent = true;
            let text = "Advantage on the next roll.";
            self.afflict(who, "Adrenaline", text, Effect::Adrenaline, Some(Span::TURN), referee)?;
            referee.say(Line::plain("Adrenaline: advantage on the next roll."));
        }
        Ok(!saved.passed)
    }

    /// Ticks or clears boxes. A new tick lifts every burden of that doubt.
    pub fn set_boxes(&mut self, who: Id, doubt: Doubt, boxes: i32, referee: &mut Referee) -> Result<(), Refusal> {
        check_range("Boxes", boxes, 0..=2)?;
        let name = self.rules.doubt(doubt).name.clone();
        let knave = self.knave_mut(who)?;
        let before = std::mem::replace(&mut knave.doubts[doubt as usize].boxes, boxes);
        let cap = Doubt::cap(knave.level);
        ensure(knave.boxes_ticked() <= cap, &format!("Level {} allows at most {cap} ticked boxes.", knave.level))?;
        let chosen = !knave.unfinished || knave.boxes_ticked() <= Character::STARTING_BOXES;
        ensure(chosen, "A new knave starts with two boxes. Clear one first, or tap Done.")?;
        if !knave.unfinished {
            let state = ["no box is", "the first box is", "both boxes are"][boxes.unsigned_abs() as usize];
            referee.say(Line::plain(format!("{name}: {state} ticked.")).rule(RULE));
        }
        if boxes > before {
            for burden in knave.items.extract_if(.., |item| item.kind == ItemKind::Burden(doubt)) {
                referee.say(Line::plain(format!("A burden lifts: {}.", burden.name)).rule("knave.rule.burden"));
            }
        }
        Ok(())
    }

    pub(crate) fn face(&mut self, facing: Facing, referee: &mut Referee) -> Result<(), Halt> {
        let Facing { who, doubt, ability, action } = facing;
        let (knave, name) = (self.knave(who)?, &self.rules.doubt(doubt).name);
        knave.ensure_conscious()?;
        if action.is_none() {
            let confidence = knave.confidence(doubt);
            ensure(confidence.boxes < 2, &format!("Both boxes of {name} are ticked, so no save is needed."))?;
            ensure(!confidence.faced_today, &format!("{name} has been faced today. It returns at dawn."))?;
        }
        let mishap_due = self.face_doubt(who, doubt, ability, referee)?;
        if let Some(save) = action {
            self.save(who, save, &format!("{} save", save.ability), referee)?;
        }
        if mishap_due {
            self.mishap(who, doubt, &Scene::default(), referee)?;
        }
        Ok(())
    }
}
