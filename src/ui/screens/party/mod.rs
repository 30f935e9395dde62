//! The Party screen: everyone at a glance, and all that happens between fights.

mod bearer_forms;
mod bearer_panel;
mod bearers;
mod campaigns;
mod glance;
mod graveyard;
mod house_rules;

use leptos::prelude::*;

use crate::knave::Campaign;
use crate::ui::components::*;
use crate::ui::panels::camp::{LightsButton, open_rest, open_xp};
use crate::ui::panels::code::TableButtons;
use crate::ui::panels::give::OnItsWay;
use crate::ui::panels::item::open_own_spells;
use crate::ui::panels::log::open_campaign_log;
use crate::ui::panels::loot::LootButton;
use crate::ui::panels::saves::open_party_saves;
use crate::ui::panels::shop::open_shop;
use crate::ui::state::use_campaign;

#[component]
pub fn PartyScreen() -> impl IntoView {
    let nobody =
        use_campaign().part(|it| it.living().next().is_none().then(|| "There is no knave here yet.".to_owned()));
    let company = use_campaign().part(|campaign| {
        let unlisted = campaign.elsewhere().into_iter().filter(|(who, _)| campaign.knave(*who).is_err());
        match unlisted.map(|(_, name)| name).collect::<Vec<_>>().join(", ").as_str() {
            "" => "To keep several phones in step:".to_owned(),
            names => isolate_names(&format!("At this table, on other phones: {names}.")),
        }
    });
    view! {
        <div class="columns">
            <div class="party-main">
                <div class="actions party-deeds">
                    <Button icon=Icon::MOON on_tap=open_rest>
                        "Rest"
                    </Button>
                    <Button icon=Icon::COINS on_tap=|| open_shop(None)>
                        "Shop"
                    </Button>
                    <Button icon=Icon::STAR refusal=nobody on_tap=|| open_xp(None)>
                        "Give XP"
                    </Button>
                    <Button icon=Icon::DIE refusal=nobody on_tap=open_party_saves>
                        "All save"
                    </Button>
                </div>
                <div class="party-tiles">
                    <LightsButton />
                    <LootButton />
                </div>
                <glance::Knaves />
                <p class="hint">{move || company.get()}</p>
                <TableButtons />
                <OnItsWay with_earlier=true />
            </div>
            <div class="stack">
                <bearers::Bearers />
                <glance::RunningSpells />
                <BookKeeping />
            </div>
        </div>
    }
    .into_any()
}

#[component]
fn BookKeeping() -> impl IntoView {
    let campaign = use_campaign();
    let entry = move |icon, label: &'static str, detail: fn(&Campaign) -> String, open: fn()| {
        let detail = campaign.part(detail);
        view! {
            <li>
                <Button class="list-row" icon detail=move || detail.get() on_tap=open>
                    {label}
                </Button>
            </li>
        }
    };
    let name = campaign.part(|it| it.name.clone());
    view! {
        <Section title=move || name.get()>
            <ul class="list">
                {entry(Icon::LOG, "Log", |_| "Notes and the recap".to_owned(), open_campaign_log)}
                {entry(Icon::BOOK, "House rules", |_| "Options, doubts and groups".to_owned(), house_rules::open)}
                {entry(Icon::SPARK, "Own spells", |it| count(it.own_spells.len(), "spell"), open_own_spells)}
                {entry(Icon::TOWER, "Graveyard", |it| count(it.graveyard.len(), "name"), graveyard::open)}
                {entry(Icon::PEOPLE, "Campaigns", |_| "Rename, switch or start another".to_owned(), campaigns::open)}
            </ul>
        </Section>
    }
    .into_any()
}

fn count(count: usize, one: &str) -> String {
    format!("{count} {one}{}", if count == 1 { "" } else { "s" })
}
