//! Keeping more than one campaign.

use super::campaign;
use crate::knave::Campaign;
use crate::ui::kit::*;

const NAME: &str = "Campaign name";

pub fn open() {
    open_panel("Campaigns", || {
        let rename = || {
            ask_name("Rename campaign", campaign().get().name.clone(), "Rename", |name| {
                campaign().try_edit(|state, referee| {
                    state.name.clone_from(&name);
                    referee.say(Line::plain(format!("The campaign is now called {name}.")));
                    Ok(())
                })
            });
        };
        let start = || {
            ask_name("New campaign", String::new(), "Start", |name| {
                Doc::create(Campaign { name, ..Campaign::default() }).map(Doc::make_current)
            })
        };
        let delete = || {
            let warning = "Its party, graveyard and house rules go to Deleted things in Settings.";
            confirm(format!("Delete {}?", campaign().get().name), warning, "Delete", || campaign().delete());
        };
        stack(views![
            hint("Each has its own party, clock and house rules."),
            live(stored),
            button("New campaign", start).icon(Icon::PLUS).primary(),
            live(move || {
                let is_stored = Doc::<Campaign>::current().is_some();
                actions(views![
                    button("Rename this one", rename).icon(Icon::QUILL),
                    is_stored.then(|| button("Delete this one", delete).icon(Icon::BIN).danger()),
                ])
            }),
        ])
    });
}

fn stored() -> AnyView {
    let choice = |doc: Doc<Campaign>| {
        let state = doc.get();
        let names: Vec<&str> = state.party.iter().map(|knave| knave.name.as_str()).collect();
        let party = if names.is_empty() { "no knaves".to_owned() } else { names.join(", ") };
        let choice =
            button(&state.name, move || doc.make_current()).detail(format!("Day {}: {party}", state.clock.now.day()));
        choice.checked("radio", doc == campaign()).view()
    };
    let choices: Vec<_> = Doc::all().into_iter().map(choice).collect();
    (!choices.is_empty()).then(|| Block::new("stack", choices).role("radiogroup").label("Open campaign")).view()
}

fn ask_name(title: &str, name: String, verb: &'static str, take: fn(String) -> Result<(), Refusal>) {
    open_panel(title, move || {
        let form = Form::new();
        let name = form.text(NAME, &name);
        form.panel(views![name], verb, move || take(name.text()))
    });
}
