//! A knave's farewell: their epitaph, what becomes of their things, and who is played next.

use leptos::prelude::*;

use crate::knave::{Bequest, CampCommand, Grave, Heir, KnaveId};
use crate::ui::components::{Button, Form, FormBody, Icon, Segmented, TextField, isolate_names};
use crate::ui::controls::finishing::Close;
use crate::ui::state::{use_campaign, use_navigation, use_panels};

pub fn open_farewell(who: KnaveId) {
    let title = format!("Farewell to {}", use_campaign().get_untracked().knave_name(who));
    let navigation = use_navigation();
    use_panels().open(isolate_names(&title), move || {
        view! { <Farewell who on_heir=move |heir: KnaveId| navigation.go(&format!("#/sheet?knave={heir}")) /> }
    });
}

#[component]
pub fn Farewell(who: KnaveId, #[prop(into)] on_heir: Callback<KnaveId>) -> impl IntoView {
    let (campaign, state) = (use_campaign(), use_campaign().get_untracked());
    let (is_dead, is_here) = (state.knave(who).is_ok_and(|knave| knave.is_dead()), state.knave_here(who).is_ok());
    let form = Form::new(format!("farewell.{who}"));
    let epitaph = form.text(Grave::EPITAPH, "");
    let gear = form.value("gear", if is_dead { Bequest::Loot } else { Bequest::Kept });
    let send = move |heir: Option<Heir>| {
        let sent = campaign.try_play(CampCommand::LayToRest { who, epitaph: epitaph.text(), gear: gear.get(), heir });
        let next = match heir.filter(|_| sent.is_ok()) {
            Some(Heir::Henchman(henchman)) => Some(henchman),
            Some(_) => campaign.get_untracked().party.last().map(|knave| knave.id),
            None => None,
        };
        form.report(Close::All.after(sent));
        next.into_iter().for_each(|next| on_heir.run(next));
    };
    let (legatees, heirs) = (campaign.part(move |it| it.legatees(who)), campaign.part(move |it| it.heirs(who)));
    let shards = campaign.part(move |it| {
        let items = it.knave(who).into_iter().flat_map(|knave| &knave.items);
        let theirs = items.filter(|item| item.shard().and_then(|shard| shard.aura.as_ref()?.owner.id) == Some(who));
        theirs.map(|item| item.name.as_str()).collect::<Vec<_>>().join(", ")
    });
    let fading = move || {
        let shards =
            Some(shards.get()).filter(|shards| !shards.is_empty() && (is_dead || gear.get() != Bequest::Kept))?;
        Some(view! { <p class="hint">{isolate_names(&format!("Within a day their aura fades from: {shards}."))}</p> })
    };
    let bequests = move || {
        let kept = if is_dead { "The grave" } else { "They keep it" };
        let knaves = legatees.get().into_iter().map(|(to, name)| (Bequest::Knave(to), name));
        let all = [(Bequest::Loot, "The loot".to_owned()), (Bequest::Kept, kept.to_owned())].into_iter().chain(knaves);
        let options: Vec<_> = all.collect();
        view! {
            <p class="field-label">"Gear, shards and purse go to"</p>
            <Segmented
                label="Gear, shards and purse go to"
                options
                chosen=move || gear.get()
                on_change=move |to| gear.set(to)
            />
        }
    };
    let take_over = move |(heir, name): (Heir, String)| {
        let detail = if matches!(heir, Heir::Henchman(_)) { "a henchman" } else { "a hireling, who becomes a knave" };
        view! {
            <Button icon=Icon::PEOPLE detail on_tap=move || send(Some(heir))>
                {isolate_names(&format!("Take over {name}"))}
            </Button>
        }
    };
    view! {
        <div class="farewell">
            <FormBody form on_submit=|| Ok(()) stay=true>
                <TextField input=epitaph placeholder="A few words, if you have any" />
                {is_here.then_some(bequests)}
                {fading}
                <Button
                    class="primary"
                    icon=Icon::DIE
                    detail="who joins here"
                    on_tap=move || send(Some(Heir::Newcomer))
                >
                    "Roll a new knave"
                </Button>
                {move || heirs.get().into_iter().map(take_over).collect_view()}
                <Button icon=Icon::TOWER detail="with nobody in their place" on_tap=move || send(None)>
                    {if is_dead { "Lay to rest" } else { "Retire" }}
                </Button>
                <p class="hint">"The sheet is kept in the graveyard, on Party, and can be brought back."</p>
            </FormBody>
        </div>
    }
    .into_any()
}
