//! Free notes for people and threads.

use leptos::prelude::*;

use crate::knave::delve::{CampaignNote, NoteCommand};
use crate::ui::components::*;
use crate::ui::state::{Doc, use_campaign, use_documents, use_feedback, use_panels};

pub fn open_notes() {
    use_panels().open_tall("Notes", || {
        let (campaign, documents) = (use_campaign(), use_documents());
        let notes = move |ours: bool| {
            let mut notes = documents.all::<CampaignNote>();
            notes.retain(|note| (note.get().campaign == campaign.id()) == ours);
            notes
        };
        view! {
            <div class="stack">
                <Button class="primary" icon=Icon::PLUS on_tap=open_new>
                    "New note"
                </Button>
                <ul class="list">
                    <For each=move || notes(true) key=|note| note.id() children=row />
                </ul>
                <Show when=move || notes(true).is_empty()>
                    <p class="hint">"For people, debts and loose threads. Players never see them."</p>
                </Show>
                <Show when=move || !notes(false).is_empty()>
                    <Folded summary="Of other campaigns">
                        <ul class="list">
                            <For each=move || notes(false) key=|note| note.id() children=row />
                        </ul>
                    </Folded>
                </Show>
            </div>
        }
    });
}

fn row(note: Doc<CampaignNote>) -> AnyView {
    let detail = move || note.get().text.chars().take(120).collect::<String>();
    view! {
        <li>
            <Button class="list-row party-tile" detail on_tap=move || open_note(note)>
                {move || note.get().title.clone()}
            </Button>
        </li>
    }
    .into_any()
}

pub fn keep_as_note(title: &str, text: &str) {
    let note = CampaignNote { campaign: use_campaign().id(), title: title.to_owned(), text: text.trim().to_owned() };
    match use_documents().create(note) {
        Ok(_) => use_feedback().tell(format!("{title} is in Notes now.")),
        Err(refusal) => use_feedback().refuse(refusal.reason),
    }
}

fn open_new() {
    use_panels().open("New note", || {
        let (campaign, form) = (use_campaign(), Form::new("new-note"));
        let (title, text) = (form.text(CampaignNote::TITLE, ""), form.lines(CampaignNote::TEXT, ""));
        let save = move || {
            use_documents()
                .create(CampaignNote { campaign: campaign.id(), title: title.text(), text: text.text() })
                .map(drop)
        };
        view! {
            <FormBody form verb="Save" on_submit=save>
                <TextField input=title />
                <TextField input=text rows=8 />
            </FormBody>
        }
    });
}

pub fn open_note(note: Doc<CampaignNote>) {
    let panels = use_panels();
    panels.open("Note", move || {
        let (campaign, form, now) = (use_campaign(), Form::new(format!("note.{}", note.id())), note.get_untracked());
        let (title, text) = (form.text(CampaignNote::TITLE, &now.title), form.lines(CampaignNote::TEXT, &now.text));
        let save = move || note.try_play(NoteCommand::Edit { title: title.changed_text(), text: text.changed_text() });
        let delete = move || {
            panels.close();
            note.delete();
        };
        view! {
            <FormBody form verb="Save" on_submit=save>
                <TextField input=title />
                <TextField input=text rows=8 />
                <div class="actions">
                    <Show when=move || note.get().campaign != campaign.id()>
                        <Button on_tap=move || {
                            note.play(NoteCommand::MoveTo {
                                campaign: campaign.id(),
                            })
                        }>"Move to this campaign"</Button>
                    </Show>
                    <Button class="quiet danger" icon=Icon::BIN on_tap=delete>
                        "Delete"
                    </Button>
                </div>
            </FormBody>
        }
    });
}
