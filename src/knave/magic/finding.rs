//! Which spells there are, and finding shards of them.

use crate::knave::{Campaign, Item, KnaveId, School, Spell, content};
use crate::play::{Id, Line, Mark, Referee, Refusal, ensure, fold};

impl Campaign {
    /// The campaign's own spells, then Knave's hundred.
    pub fn known_spells(&self) -> Vec<Spell> {
        self.own_spells.iter().cloned().chain(content::spells()).collect()
    }

    /// Keeps a spell of the user's own, in place of any of the same name.
    pub(crate) fn keep_spell(&mut self, spell: Spell) -> Result<(), Refusal> {
        spell.validate()?;
        self.own_spells.retain(|kept| fold(&kept.name) != fold(&spell.name));
        self.own_spells.push(spell);
        Ok(())
    }

    /// Whether the house rules allow another shard of it.
    pub fn ensure_spell_is_free(&self, spell: &Spell) -> Result<(), Refusal> {
        let is_here = || self.items().filter_map(Item::shard).any(|shard| fold(&shard.spell.name) == fold(&spell.name));
        let reason = format!("By the house rules each spell is in one shard only, and {} is here.", spell.name);
        ensure(!self.rules.unique_spells || spell.is_unknown() || !is_here(), &reason)
    }

    /// A shard of any known spell, as treasure.
    pub fn find_shard(&mut self, who: KnaveId, slot: Option<i32>, referee: &mut Referee) -> Result<(), Refusal> {
        let mut spells = self.known_spells();
        spells.retain(|spell| self.ensure_spell_is_free(spell).is_ok());
        ensure(!spells.is_empty(), "Every spell's one shard has been found.")?;
        let spell = spells.swap_remove(referee.draw(spells.len()));
        referee.say(found(format!("A shard of {}", spell.name), spell.school));
        referee.say(Line::plain(&spell.text));
        self.add_item_at(who, Item::new_shard(Id::SOLE.into(), spell), slot, referee)
    }

    /// Takes up a shard that bears no aura, and starts attuning to it if it can be carried.
    pub(super) fn take_shard(
        &mut self,
        who: KnaveId,
        spell: &Spell,
        slot: Option<i32>,
        referee: &mut Referee,
    ) -> Result<(), Refusal> {
        let before: Vec<_> = self.knave(who)?.items.iter().map(|item| item.id).collect();
        let shard = Item::new_shard(Id::SOLE.into(), spell.clone());
        referee.say(found(format!("Found: {}.", shard.name), spell.school));
        self.add_item_at(who, shard, slot, referee)?;
        match self.knave(who)?.items.iter().find(|item| !before.contains(&item.id)) {
            Some(shard) => self.attune(who, shard.id, referee),
            None => {
                referee.lead_with(Line::bad("No room to carry it, so no attuning yet"));
                Ok(())
            }
        }
    }
}

fn found(words: String, school: School) -> Line {
    let working = format!("{}, {}: {}", school.crystal(), school.colour(), school.name());
    Line::result(words).working(working).rule("knave.rule.shard").mark(Mark::Loot)
}
