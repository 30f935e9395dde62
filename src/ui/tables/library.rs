//! The built-in content and the user's own, gathered when first asked for.

use std::sync::Arc;

use crate::knave::{self, Campaign};
use crate::tables::{Entry, Index, Library, RandomTable, SpellList, UserTable};
use crate::ui::kit::*;
use crate::ui::mount::at_root;
use crate::{board, fudge, havokk};

const MISHAPS: &str = "knave.mishap.";
const CATASTROPHES: &str = "knave.catastrophe.";

thread_local! {
    static BUILT_IN_TABLES: Arc<[RandomTable]> = knave::tables().into();
    static LIBRARY: Memo<Arc<Library>> = at_root(|| {
        let spells = Memo::new(|_| campaign_spells());
        Memo::new(move |_| Arc::new(gather(spells.get())))
    });
    static INDEX: Memo<Arc<Index>> =
        at_root(|| Memo::uncompared(|| Arc::new(Index::new(Library::clone(&library())))));
}

pub fn built_in_tables() -> Arc<[RandomTable]> {
    BUILT_IN_TABLES.with(Arc::clone)
}

pub fn library() -> Arc<Library> {
    LIBRARY.with(|library| *library).get()
}

pub fn index() -> Arc<Index> {
    INDEX.with(|index| *index).get()
}

pub fn is_mishap_table(id: &str) -> bool {
    id.starts_with(MISHAPS)
}

pub fn is_catastrophe_table(id: &str) -> bool {
    id.starts_with(CATASTROPHES)
}

/// Whether Knave's rules look for a stand-in before they roll on this table.
pub fn takes_stand_in(id: &str) -> bool {
    is_mishap_table(id) || is_catastrophe_table(id)
}

pub fn standing_in_for(built_in_id: &str) -> Option<Doc<UserTable>> {
    Doc::<UserTable>::all().into_iter().find(|doc| doc.get().stands_in_for.as_deref() == Some(built_in_id))
}

/// The user's table to roll in place of a built-in one, under that one's id.
pub fn stand_in(built_in_id: &str) -> Option<RandomTable> {
    standing_in_for(built_in_id).map(|doc| RandomTable { id: built_in_id.to_owned(), ..own_table(doc) })
}

pub fn spell_lists() -> Vec<SpellList> {
    let tables = Doc::<UserTable>::all().into_iter().map(Doc::get);
    tables.filter(|table| table.spell_list).map(|table| table.to_spell_list()).collect()
}

pub fn own_table(doc: Doc<UserTable>) -> RandomTable {
    doc.get().to_random_table(doc.id())
}

fn gather(own_spells: Vec<Entry>) -> Library {
    let own_tables = Doc::all().into_iter().map(own_table);
    Library {
        entries: [knave::entries(), fudge::entries(), havokk::entries(), board::entries(), own_spells].concat(),
        tables: built_in_tables().iter().cloned().chain(own_tables).collect(),
    }
}

fn campaign_spells() -> Vec<Entry> {
    let Some(campaign) = Doc::<Campaign>::current().map(Doc::get) else { return Vec::new() };
    let entry = |spell: &knave::Spell| {
        let text = format!("{} School: {}.", spell.text, spell.school.name());
        Entry::new(format!("own-spell.{}", spell.name), "Your spell", &spell.name, text.trim())
    };
    campaign.own_spells.iter().map(entry).collect()
}
