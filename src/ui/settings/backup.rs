//! Getting things off the phone: by download, share sheet or copied text.

use std::sync::Arc;

use leptos::task::spawn_local;

use super::{ago, change};
use crate::browser::files::{self, Shared};
use crate::browser::page;
use crate::knave::Campaign;
use crate::save::{Backup, SaveError, Vault};
use crate::ui::handover;
use crate::ui::kit::*;

#[derive(Clone)]
struct TextFile {
    name: String,
    text: String,
}

pub(super) fn section() -> AnyView {
    let last = || {
        hint(match store::settings().get().last_backup {
            Some(then) => format!("Last backup: {}.", ago(then)),
            None => "No backup yet.".to_owned(),
        })
    };
    let words = paragraph("Everything lives on this phone alone. A backup holds all of it in one small file.");
    card("Back up everything", views![words, ways_to_back_up(), live(last)])
}

pub(super) fn ways_to_back_up() -> AnyView {
    let everything = || file_of(snapshot().export_all(page::now()));
    ways_out(Arc::new(everything), || change(&|settings| settings.note_backup(page::now())))
}

/// Opens a panel from which one document can be downloaded, shared or copied.
pub fn offer_export(kind: &str, id: Id) {
    offer_backup(snapshot().export(kind, id, page::now()));
}

/// Opens a panel from which one character can be downloaded, shared or copied.
pub fn offer_character(campaign: Doc<Campaign>, who: Id) {
    match campaign.get().knave(who) {
        Ok(knave) => offer_backup(Backup::of_character(knave, page::now())),
        Err(refusal) => store::refuse(&refusal.reason),
    }
}

/// Opens a panel from which any text can be downloaded, shared or copied.
pub fn offer_file(title: &str, file_name: &str, text: &str) {
    open_ways_out(title, TextFile { name: file_name.to_owned(), text: text.to_owned() }, None);
}

fn open_ways_out(title: &str, file: TextFile, another_way: Option<Button>) {
    open_panel(title, move || {
        let name = hint(file.name.clone());
        stack(views![ways_out(Arc::new(move || file.clone()), || ()), another_way, name])
    });
}

fn offer_backup(backup: Result<Backup, SaveError>) {
    match backup {
        Ok(backup) => {
            let title = format!("Export {}", backup.title);
            let (what, file) = (backup.title.clone(), file_of(backup));
            let text = file.text.clone();
            let as_code = button("Show as a code", move || handover::give_export(what.clone(), text.clone()));
            open_ways_out(&title, file, Some(as_code.icon(Icon::CODE)));
        }
        Err(error) => store::refuse(&error.to_string()),
    }
}

/// What is stored, along with what a full storage has refused.
fn snapshot() -> Vault {
    store::with_vault(|vault| vault.snapshot(&store::unstored_states(), page::now()))
}

fn file_of(backup: Backup) -> TextFile {
    let name = backup.file_name(&files::today());
    backup.warnings.into_iter().for_each(store::warn);
    TextFile { name, text: backup.text }
}

/// `done` runs once the file has really left.
fn ways_out(make: Arc<dyn Fn() -> TextFile + Send + Sync>, done: fn()) -> AnyView {
    let way = |label: &str, icon, send: fn(TextFile, fn())| {
        let make = make.clone();
        button(label, move || send(make(), done)).icon(icon)
    };
    actions(views![
        way("Download", Icon::DOWNLOAD, download).primary(),
        files::can_share().then(|| way("Share", Icon::SHARE, share)),
        way("Copy text", Icon::COPY, copy),
    ])
}

fn download(file: TextFile, done: fn()) {
    if files::download(&file.name, &file.text) {
        done();
        store::tell(&format!("Downloading {}", file.name));
    } else {
        store::refuse("The download could not start. Copy the text instead.");
    }
}

fn share(file: TextFile, done: fn()) {
    spawn_local(async move {
        match files::share(&file.name, &file.text).await {
            Shared::Sent => done(),
            Shared::Cancelled => {}
            Shared::Failed => store::refuse("This could not be shared. Download it or copy the text instead."),
        }
    });
}

fn copy(file: TextFile, done: fn()) {
    copy_text(file.text, "Copied. Paste it somewhere safe, such as a note or a message.", done);
}

/// Puts text on the clipboard, or shows it to be copied by hand.
pub fn copy_text(text: String, once_copied: &'static str, done: fn()) {
    spawn_local(async move {
        if files::copy(&text).await {
            done();
            store::tell(once_copied);
        } else {
            open_panel("Copy by hand", move || {
                let words =
                    paragraph("The browser keeps the clipboard from this page. Select all of this and copy it.");
                stack(views![words, Form::new().lines("Text to copy", &text)])
            });
        }
    });
}
