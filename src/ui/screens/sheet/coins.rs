//! Gaining, spending and handing over coins.

use leptos::prelude::*;

use crate::knave::phones::Gift;
use crate::knave::{GearCommand, Knave, KnaveId, Purse};
use crate::play::Refusal;
use crate::ui::components::{Button, Form, FormBody, Icon, TextField, isolate_names};
use crate::ui::controls::finishing::Close;
use crate::ui::controls::follow::follow_knave;
use crate::ui::panels::{give, shop};
use crate::ui::state::{use_campaign, use_panels};

pub fn open_coins(who: KnaveId) {
    use_panels().open("Coins", move || {
        let (campaign, knave, form) = (use_campaign(), follow_knave(who), Form::new(format!("coins.{who}")));
        let inputs = [Purse::GOLD, Purse::SILVER, Purse::COPPER].map(|field| form.number(field, ""));
        let typed = move || -> Result<Purse, Refusal> {
            let [gold, silver, copper] = inputs.map(|input| input.optional_number().map(Option::unwrap_or_default));
            Ok(Purse { gold: gold?, silver: silver?, copper: copper? })
        };
        let send = move |command: Result<GearCommand, Refusal>| {
            form.report(Close::All.after(command.and_then(|command| campaign.try_play(command))));
        };
        let gain = move || campaign.try_play(GearCommand::GainCoins { who, coins: typed()? });
        let spend = move || send(typed().map(|coins| GearCommand::SpendCoins { who, coins }));
        let show_code = move || form.report(typed().and_then(|coins| give::open_takers(Gift::Coins { who, coins })));
        let companion = |other: &Knave| {
            let (to, is_elsewhere) = (other.id, other.lives_elsewhere());
            let words = isolate_names(&format!("Give to {}", other.name));
            let give = move || match is_elsewhere {
                true => form.report(typed().and_then(|coins| give::give(Gift::Coins { who, coins }, Some(to)))),
                false => send(typed().map(|coins| GearCommand::GiveCoins { from: who, to, coins })),
            };
            view! { <Button on_tap=give>{words}</Button> }
        };
        let companions =
            campaign.get_untracked().living().filter(|other| other.id != who).map(companion).collect_view();
        let purse = move || knave.read().purse;
        view! {
            <div class="stack">
                <div>
                    <h3>"In the purse: " {move || purse().in_words()}</h3>
                    <p class="hint">
                        {move || format!("Worth {} copper. Slots filled: {}.", purse().worth(), purse().slots())}
                    </p>
                </div>
                <FormBody form on_submit=gain>
                    <div class="sheet-fields">{inputs.map(|input| view! { <TextField input placeholder="0" /> })}</div>
                    <div class="actions">
                        <Button icon=Icon::MINUS on_tap=spend>
                            "Spend"
                        </Button>
                        <button class="button primary">"Gain"</button>
                    </div>
                </FormBody>
                <div class="sheet-takers">{companions}</div>
                <div class="actions party-deeds">
                    <Button class="quiet" icon=Icon::CODE on_tap=show_code>
                        "To another phone"
                    </Button>
                    <Button class="quiet" icon=Icon::COINS on_tap=move || shop::open_shop(Some(who))>
                        "Shop"
                    </Button>
                </div>
            </div>
        }
    });
}
