//! The screen in view, and those that are kept behind it, since showing one again is far quicker than building it.

use leptos::{html, prelude::*};

use crate::ui::route::Screen;
use crate::ui::screens::{
    board::BoardScreen, delve::DelveScreen, dice::DiceScreen, fight::FightScreen, help::HelpScreen, magic::MagicScreen,
    party::PartyScreen, receive::ReceiveScreen, settings::SettingsScreen, sheet::SheetScreen, tables::TablesScreen,
};
use crate::ui::state::{Visit, provide_screen, use_navigation};

#[component]
pub fn Screens(inert: Signal<bool>) -> impl IntoView {
    let navigation = use_navigation();
    Effect::new(move || document().set_title(&format!("{} · Knavesack", navigation.screen().title())));
    view! {
        <main>
            <For each=move || navigation.built() key=|visit| visit.number let:visit>
                <Built visit inert />
            </For>
        </main>
    }
}

#[component]
fn Built(visit: Visit, inert: Signal<bool>) -> impl IntoView {
    let (screen, navigation) = (visit.screen, use_navigation());
    provide_screen(screen);
    // Called through a pointer, or all would be inlined here, and the browser would compile all for the first.
    let content: fn() -> AnyView = match screen {
        Screen::Sheet => || view! { <SheetScreen /> }.into_any(),
        Screen::Delve => || view! { <DelveScreen /> }.into_any(),
        Screen::Fight => || view! { <FightScreen /> }.into_any(),
        Screen::Party => || view! { <PartyScreen /> }.into_any(),
        Screen::Receive => || view! { <ReceiveScreen /> }.into_any(),
        Screen::Tables => || view! { <TablesScreen /> }.into_any(),
        Screen::Dice => || view! { <DiceScreen /> }.into_any(),
        Screen::Magic => || view! { <MagicScreen /> }.into_any(),
        Screen::Board => || view! { <BoardScreen /> }.into_any(),
        Screen::Settings => || view! { <SettingsScreen /> }.into_any(),
        Screen::Help => || view! { <HelpScreen /> }.into_any(),
    };
    let is_away = Memo::new(move |_| navigation.visit() != visit);
    // Each visit starts at the top, where what is used most is. Scrolling costs a layout, so only if it must.
    let (scroller, has_scrolled) = (NodeRef::<html::Div>::new(), StoredValue::new(false));
    let to_top = move || scroller.try_get_untracked().flatten().iter().for_each(|it| it.set_scroll_top(0));
    Effect::new(move || {
        if !is_away.get() && has_scrolled.try_update_value(std::mem::take) == Some(true) {
            request_animation_frame(to_top);
        }
    });
    view! {
        <div
            class=format!("screen screen-{screen}").to_lowercase()
            aria-hidden=move || is_away.get().then_some("true")
            inert=move || !is_away.get() && inert.get()
            // Chrome makes a Tab stop of whatever scrolls and has none inside it.
            tabindex=move || is_away.get().then_some("-1")
            node_ref=scroller
            on:scroll=move |_| has_scrolled.set_value(true)
        >
            <h1 class:unseen={screen != Screen::Help}>{screen.title()}</h1>
            {content()}
        </div>
    }
}
