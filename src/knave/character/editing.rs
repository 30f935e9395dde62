//! Overriding any value by hand, and adding things that were found.

use crate::knave::{Campaign, Character, Item, Spell, content};
use crate::play::{Id, Line, Referee, Refusal, ensure};

impl Campaign {
    /// Applies `change`, and then its consequences: slots that shrank, a new name, a death.
    pub fn edit_knave(
        &mut self,
        who: Id,
        change: &dyn Fn(&mut Character),
        referee: &mut Referee,
    ) -> Result<(), Refusal> {
        let knave = self.knave_mut(who)?;
        change(knave);
        knave.validate_values()?;
        let (spilled, person, dead) = (knave.repack(), knave.person(), knave.is_dead());
        for item in spilled {
            let line = Line::plain(format!("{} no longer fits, and is on the ground.", item.label()));
            referee.say(line.rule("knave.rule.ground"));
            self.ground.push(item);
        }
        for shard in self.items_mut().filter_map(Item::shard_mut) {
            let people = shard
                .aura
                .iter_mut()
                .map(|aura| &mut aura.owner)
                .chain(shard.attuning.iter_mut().map(|held| &mut held.who));
            people.filter(|known| known.id == person.id).for_each(|known| known.clone_from(&person));
        }
        for master in
            self.party.iter_mut().flat_map(|knave| &mut knave.henchman_of).filter(|known| known.id == person.id)
        {
            master.clone_from(&person);
        }
        if dead {
            self.part_with(who, referee);
        }
        Ok(())
    }

    pub fn edit_item(&mut self, id: Id, change: &dyn Fn(&mut Item), referee: &mut Referee) -> Result<(), Refusal> {
        let item = self.item_mut(id)?;
        let before = item.slots;
        change(item);
        item.validate()?;
        let grew = item.slots > before;
        let Some(knave) = self.carrier(id) else { return Ok(()) };
        if grew && knave.slots_used() > knave.capacity() {
            return Err(Refusal::of_field("Slots", format!("{} has no room for that many slots.", knave.name)));
        }
        self.edit_knave(knave.id, &|_| {}, referee)
    }

    /// Adds a new thing under an id of its own. A shard keeps the aura that it was typed in with.
    pub fn add_item(&mut self, who: Id, item: Item, referee: &mut Referee) -> Result<(), Refusal> {
        if let Some(shard) = item.shard().filter(|shard| self.is_taken(&shard.spell)) {
            let reason =
                format!("By the house rules each spell is in one shard only, and {} is here.", shard.spell.name);
            return Err(Refusal::new(reason));
        }
        self.gain(who, Item { id: referee.new_id(), ..item }, referee)
    }

    /// The campaign's own spells, then Knave's hundred.
    pub fn known_spells(&self) -> Vec<Spell> {
        self.own_spells.iter().cloned().chain(content::spells()).collect()
    }

    /// Keeps a spell of the user's own, in place of any of the same name.
    pub fn keep_spell(&mut self, spell: Spell, _referee: &mut Referee) -> Result<(), Refusal> {
        spell.validate()?;
        self.own_spells.retain(|kept| kept.name != spell.name);
        self.own_spells.push(spell);
        Ok(())
    }

    pub fn forget_spell(&mut self, name: &str, referee: &mut Referee) -> Result<(), Refusal> {
        self.own_spells.retain(|kept| kept.name != name);
        referee.say(Line::plain(format!("{name} is off the list of spells. Shards and books keep it.")));
        Ok(())
    }

    /// A shard of any known spell, as treasure.
    pub fn find_shard(&mut self, who: Id, referee: &mut Referee) -> Result<(), Refusal> {
        let mut spells = self.known_spells();
        spells.retain(|spell| !self.is_taken(spell));
        ensure(!spells.is_empty(), "Every spell's one shard has been found.")?;
        let spell = spells.swap_remove(referee.draw(spells.len()));
        let working = format!("{}, {}: {}", spell.school.crystal(), spell.school.colour(), spell.school.name());
        referee.say(Line::result(format!("A shard of {}", spell.name)).working(working).rule("knave.rule.shard"));
        referee.say(Line::plain(&spell.text));
        self.add_item(who, Item::new_shard(Id::SOLE, spell), referee)
    }

    /// Takes a character off this phone, with all that they carry.
    pub fn remove_knave(&mut self, who: Id, referee: &mut Referee) -> Result<(), Refusal> {
        referee.say(Line::plain(format!("{} is no longer on this phone.", self.knave(who)?.name)));
        self.party.retain(|knave| knave.id != who);
        Ok(())
    }

    fn is_taken(&self, spell: &Spell) -> bool {
        self.rules.unique_spells && self.items().filter_map(Item::shard).any(|shard| shard.spell.name == spell.name)
    }
}
