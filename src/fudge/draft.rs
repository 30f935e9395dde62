//! The spell being put together is no deed, so it outlasts Undo.

use super::{MOST_DECLARED, Recipe, Skill, SkillId, SpellBook, SpellId};

impl SpellBook {
    /// Takes over the draft of `present`, but for the ticks that came or went with learning or forgetting a skill.
    pub(super) fn keep_draft(&mut self, present: &Self) {
        let is_same_in_both = |id: SkillId| self.is_learnt(id) == present.is_learnt(id);
        let chosen = present.declared(&present.draft).filter(|skill| is_same_in_both(skill.id));
        let undone = self.declared(&self.draft).filter(|skill| !is_same_in_both(skill.id));
        let ticked: Vec<Skill> = chosen.chain(undone).cloned().collect();
        self.draft = Recipe { skills: Vec::new(), ..present.draft.clone() };
        for skill in ticked {
            let known = self.skill(skill.id).ok().or_else(|| self.named(skill.kind, &skill.name)).map(|it| it.id);
            let (id, has_room) = (known.unwrap_or(skill.id), self.count(&self.draft, skill.kind) < MOST_DECLARED);
            self.skills.extend(known.is_none().then_some(skill));
            if has_room && !self.draft.skills.contains(&id) {
                self.draft.skills.push(id);
            }
        }
        self.drop_unused();

        let was_saved_or_removed = |id: &SpellId| self.favourite(*id) != present.favourite(*id);
        self.changing =
            present.changing.filter(|id| !was_saved_or_removed(id)).or(self.changing.filter(was_saved_or_removed));
    }

    fn is_learnt(&self, id: SkillId) -> bool {
        self.skill(id).is_ok_and(|skill| skill.level.is_some())
    }
}
