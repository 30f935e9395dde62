//! A document's log, and the campaign's with its notes and its recap.

use leptos::prelude::*;

use super::export::copy_text;
use super::outcome::OutcomeView;
use crate::knave::delve::{DelveCommand, LogRow, log_rows};
use crate::play::{Document, Outcome};
use crate::ui::components::*;
use crate::ui::state::{Doc, use_campaign, use_panels};

const ROWS_AT_A_TIME: usize = 30;

pub fn open_log<D: Document>(doc: Doc<D>) {
    use_panels().open_tall("Log", move || view! { <Log log=Memo::new(move |_| doc.log()) /> });
}

pub fn open_campaign_log() {
    use_panels().open_tall("Log", || view! { <CampaignLog /> });
}

#[component]
fn CampaignLog() -> impl IntoView {
    let campaign = use_campaign();
    let form = Form::new("log-note");
    let note = form.text(DelveCommand::NOTE, "");
    let add = move || campaign.quiet().try_play(DelveCommand::Note { text: note.text() }).map(|()| form.reset());
    let copy = move || {
        let state = campaign.get();
        match state.recap() {
            Some(recap) => {
                campaign.quiet().play(DelveCommand::CloseRecap);
                copy_text(recap, "The recap is copied. The next one starts from here.");
            }
            None => copy_text(state.delve.last_recap.clone(), "Nothing is new, so the last recap is copied again."),
        }
    };
    let refusal = campaign.part(|it| {
        (it.delve.events.is_empty() && it.delve.last_recap.is_empty())
            .then(|| "There is nothing to retell yet.".to_owned())
    });
    let told = campaign.part(|it| match it.delve.events.len() {
        0 => "Nothing new since the last".to_owned(),
        1 => "1 event, as Markdown".to_owned(),
        count => format!("{count} events, as Markdown"),
    });
    view! {
        <div class="stack">
            <Button icon=Icon::COPY detail=move || told.get() refusal on_tap=copy>"Copy recap"</Button>
            <FormBody form stay=true on_submit=add>
                <div class="log-note">
                    <TextField input=note placeholder="They promised the ferryman…" />
                    <button class="button">"Add note"</button>
                </div>
            </FormBody>
            <Log log=Memo::new(move |_| campaign.log()) />
        </div>
    }
    .into_any()
}

#[component]
fn Log(log: Memo<Vec<Outcome>>) -> impl IntoView {
    let (query, most) = (RwSignal::new(String::new()), RwSignal::new(ROWS_AT_A_TIME));
    let rows = Memo::new(move |_| log.with(|log| log_rows(log, &query.get())));
    let shown = move || rows.with(|rows| rows.iter().take(most.get()).cloned().collect::<Vec<_>>());
    // A full log drops its oldest, so a position alone does not name a row.
    let key = |row: &LogRow| (row.index, row.outcomes.len(), row.outcomes[0].text());
    let none = move || {
        if log.with(Vec::is_empty) { "Nothing has happened yet." } else { "Nothing in the log has those words." }
    };
    view! {
        <div class="stack">
            <SearchField label="Search the log" text=query />
            <ul class="list log"><For each=shown key=key children=row /></ul>
            <Show when=move || rows.with(Vec::is_empty)><p class="hint">{none}</p></Show>
            <Show when=move || { rows.with(Vec::len) > most.get() }>
                <Button on_tap=move || *most.write() += ROWS_AT_A_TIME>"Earlier"</Button>
            </Show>
        </div>
    }
    .into_any()
}

fn row(LogRow { outcomes, .. }: LogRow) -> AnyView {
    let summary = format!("Time passes ×{}: {}", outcomes.len(), outcomes[0].lines[0].text);
    let is_run = outcomes.len() > 1;
    let all = move || outcomes.iter().map(|outcome| view! { <OutcomeView outcome=outcome.clone() /> }).collect_view();
    match is_run {
        true => view! { <li><Folded summary>{all()}</Folded></li> }.into_any(),
        false => view! { <li>{all()}</li> }.into_any(),
    }
}
