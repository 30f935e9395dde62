//! Storage that fails on cue, and small things to keep in it.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::ops::Deref;
use std::rc::Rc;
use std::sync::Arc;

use knavesack::dice::Luck;
use knavesack::knave::{Campaign, KnaveCommand};
use knavesack::play::script::Script;
use knavesack::play::{Document, Id, Line, Outcome, Pending, RealTime};
use knavesack::save::{Backup, Export, MemoryStorage, SaveError, Storage, Vault};
use knavesack::store::{Change, Contested, Deletion, DocKey, Errand, Manner, Store};
use knavesack::tables::UserTable;
use serde_json::json;

pub const NOW: RealTime = RealTime(1_798_156_800_000);
pub const ONE: Id = Id(1);
pub const TWO: Id = Id(2);
pub const DOC: &str = "knavesack:doc:campaign:0000000000000001";
pub const SPARE: &str = "knavesack:spare:campaign:0000000000000001";
pub const LOG: &str = "knavesack:log:campaign:0000000000000001";

#[derive(Clone, Copy, Debug, Default)]
pub enum Fault {
    #[default]
    None,
    /// The change with this number is refused, if it is a write.
    Once(usize),
    /// From this change on, writes are refused, but keys can still be removed.
    FullFrom(usize),
    /// From this change on nothing reaches storage, as if the page had been killed.
    KilledAt(usize),
    /// Keys and texts may take this many bytes in all.
    Quota(usize),
}

#[derive(Clone, Default)]
pub struct Phone {
    memory: MemoryStorage,
    fault: Rc<Cell<Fault>>,
    changes: Rc<Cell<usize>>,
}

/// A store, and beside it a vault through which any state can be planted or looked at.
pub struct App {
    vault: Vault,
    pub store: Store,
    pub now: Rc<Cell<RealTime>>,
}

impl Deref for App {
    type Target = Vault;

    fn deref(&self) -> &Vault {
        &self.vault
    }
}

impl App {
    /// Writes over `revision`, and counts it a failure if that is only held in memory.
    pub fn write<D: Document>(
        &self,
        id: Id,
        revision: u64,
        state: &D,
        pending: Option<&Pending<D::Command>>,
        now: RealTime,
    ) -> Result<u64, SaveError> {
        self.vault.write(id, revision + 1, state, pending, &[], now)?;
        self.saved().map(|()| revision + 1)
    }

    pub fn saved(&self) -> Result<(), SaveError> {
        if self.unsaved().is_empty() { Ok(()) } else { Err(SaveError::Full) }
    }

    /// Checks that it does what its preview said.
    pub fn perform(&self, errand: Errand, items: Contested) -> Result<Vec<Change>, SaveError> {
        let preview = self.store.preview(&errand, items)?;
        self.store.perform(&errand, items).inspect(|changes| assert_eq!(*changes, preview))
    }

    pub fn delete(&self, kind: &'static str, ids: &[Id]) -> Result<(), SaveError> {
        self.perform(Errand::Delete(ids.iter().map(|&id| DocKey { kind, id }).collect()), Contested::StayPut).map(drop)
    }

    pub fn add_all<D: Document>(&self, documents: &[(Id, D)]) -> Result<(), SaveError> {
        self.perform(Errand::adding(documents, &self.store)?, Contested::StayPut).map(drop)
    }

    pub fn bin(&self) -> Vec<Deletion> {
        self.store.bin()
    }

    /// Restores the deletion at this place in the list.
    pub fn restore(&self, place: usize) -> Result<Vec<Change>, SaveError> {
        self.perform(Errand::Restore(self.bin()[place].number), Contested::StayPut)
    }

    pub fn preview(&self, file: &str) -> Vec<Change> {
        self.store.preview(&importing(file), Contested::StayPut).unwrap()
    }

    pub fn export(&self, kind: &'static str, id: Id) -> Result<Backup, SaveError> {
        self.store.export(DocKey { kind, id })
    }

    pub fn undo(&self) {
        self.store.undo(DocKey::ERRANDS, Manner::Quiet).unwrap();
    }
}

impl Phone {
    /// Starts the app, or another tab of it.
    pub fn launch(&self) -> App {
        let (vault, now) = (Vault::new(Box::new(self.clone())), Rc::new(Cell::new(NOW)));
        let clock = now.clone();
        App { vault, now, store: Store::new(Box::new(self.clone()), move || clock.get(), Luck::seeded(1)) }
    }

    pub fn with(campaigns: &[(Id, &str)]) -> (Self, App) {
        let phone = Self::default();
        let vault = phone.launch();
        for (id, name) in campaigns {
            vault.write(*id, 0, &campaign(name), None, NOW).unwrap();
            vault.append_log("campaign", *id, &outcome(&format!("{name} began")));
        }
        (phone, vault)
    }

    pub fn fail(&self, fault: Fault) {
        self.fault.set(fault);
        self.changes.set(0);
    }

    /// Writes and removals since the last call of [`Self::fail`].
    pub fn changes(&self) -> usize {
        self.changes.get()
    }

    pub fn dump(&self) -> BTreeMap<String, String> {
        self.keys().into_iter().map(|key| (key.clone(), self.get(&key).unwrap())).collect()
    }

    pub fn used(&self) -> usize {
        self.dump().iter().map(|(key, text)| key.len() + text.len()).sum()
    }

    pub fn holds(&self, text: &str) -> bool {
        self.dump().values().any(|stored| stored == text)
    }

    /// Cuts a stored text in half, and gives what is left.
    pub fn cut(&self, key: &str) -> String {
        let text = self.get(key).unwrap();
        let half = format!("{}~", &text[..text.len() / 2]);
        self.memory.set(key, &half).unwrap();
        half
    }

    pub fn rewrite(&self, key: &str, from: &str, to: &str) -> String {
        let text = self.get(key).unwrap();
        assert!(text.contains(from), "{from} is not in {text}");
        self.memory.set(key, &text.replace(from, to)).unwrap();
        self.get(key).unwrap()
    }

    fn count_change(&self) -> usize {
        self.changes.replace(self.changes.get() + 1)
    }
}

impl Storage for Phone {
    fn get(&self, key: &str) -> Option<String> {
        self.memory.get(key)
    }

    fn set(&self, key: &str, text: &str) -> Result<(), SaveError> {
        let number = self.count_change();
        let refused = match self.fault.get() {
            Fault::None => false,
            Fault::Once(failing) => number == failing,
            Fault::FullFrom(first) | Fault::KilledAt(first) => number >= first,
            Fault::Quota(room) => {
                self.used() + key.len() + text.len() - self.get(key).map_or(0, |old| key.len() + old.len()) > room
            }
        };
        if refused { Err(SaveError::Full) } else { self.memory.set(key, text) }
    }

    fn remove(&self, key: &str) {
        let number = self.count_change();
        if !matches!(self.fault.get(), Fault::KilledAt(first) if number >= first) {
            self.memory.remove(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        self.memory.keys()
    }
}

pub fn campaign(name: &str) -> Campaign {
    Campaign { name: name.to_owned(), ..Campaign::default() }
}

/// The same knaves each time, in the same order.
pub fn party_of(count: usize) -> Campaign {
    let (mut script, mut party) = (Script::seeded(1), campaign("Barrow"));
    (0..count).for_each(|_| drop(script.play_at_random(&mut party, KnaveCommand::Roll).unwrap()));
    party
}

/// Writes over the first campaign.
pub fn store(vault: &App, state: &Campaign) {
    let revision = vault.open::<Campaign>(ONE).unwrap().map_or(0, |stored| stored.revision);
    vault.write(ONE, revision, state, None, NOW).unwrap();
}

/// A table whose rows all say the same.
pub fn table(title: &str, text: &str, rows: i32) -> UserTable {
    let cells: Vec<_> = (1..=rows).map(|row| json!({ "low": row, "high": row, "cells": [text] })).collect();
    serde_json::from_value(json!({ "title": title, "dice": { "count": 1, "die": { "sided": rows } }, "rows": cells }))
        .unwrap()
}

pub fn outcome(text: &str) -> Outcome {
    Outcome { lines: vec![Line::plain(text)] }
}

pub fn name_of(vault: &App, id: Id) -> Option<String> {
    vault.open::<Campaign>(id).unwrap().map(|stored| stored.state.name)
}

pub fn rename(vault: &App, id: Id, name: &str) -> Result<u64, SaveError> {
    let revision = vault.open::<Campaign>(id)?.map_or(0, |stored| stored.revision);
    vault.write(id, revision, &campaign(name), None, NOW)
}

pub fn backup_of(campaigns: &[(Id, &str)]) -> String {
    Phone::with(campaigns).1.export_all(NOW).text
}

pub fn importing(text: &str) -> Errand {
    Errand::Import(Arc::new(Export::read_any_size(text.as_bytes()).unwrap()))
}

pub fn import(vault: &App, text: &str) -> Result<Vec<Change>, SaveError> {
    vault.perform(importing(text), Contested::StayPut)
}
