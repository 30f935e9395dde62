//! What is done with a whole sheet.

use leptos::prelude::*;

use super::values;
use crate::knave::phones::{Gift, PhonesCommand};
use crate::knave::{KnaveCommand, KnaveId};
use crate::ui::components::{Button, Icon};
use crate::ui::controls::finishing::{CommandButton, finish};
use crate::ui::panels::confirm::confirm;
use crate::ui::panels::{camp, code, conditions, export, give, log};
use crate::ui::state::{use_campaign, use_feedback, use_panels};

const PRINTER: Icon = Icon("M7 9V3h10v6M7 17H4V9h16v8h-3M7 14h10v7H7z");

pub fn remove(who: KnaveId) {
    let warning = "The knave and all that they carry go to Deleted things in Settings. \
        To keep them in the graveyard instead, retire them.";
    confirm("Remove this knave?", warning, "Remove", move || finish(KnaveCommand::Remove { who }));
}

#[component]
pub fn Tools(who: KnaveId) -> impl IntoView {
    view! {
        <div class="item-deeds sheet-tools">
            <Button class="quiet" icon=Icon::QUILL on_tap=move || values::open_values(who)>
                "Edit values"
            </Button>
            <Button class="quiet" icon=Icon::HOURGLASS on_tap=move || conditions::open_condition(who, None)>
                "Add a condition"
            </Button>
            <Button class="quiet" icon=Icon::LOG on_tap=log::open_campaign_log>
                "Log"
            </Button>
            <Button class="quiet" icon=Icon::MORE on_tap=move || open_menu(who)>
                "More"
            </Button>
        </div>
    }
    .into_any()
}

fn open_menu(who: KnaveId) {
    use_panels().open("More", move || {
        let (campaign, panels) = (use_campaign(), use_panels());
        let print = move || {
            panels.close_all();
            request_animation_frame(|| window().print().unwrap_or(()));
        };
        let save = move || campaign.get().knave(who).into_iter().for_each(export::open_character_export);
        view! {
            <div class="sheet-menu">
                <Button class="list-row" icon=Icon::STAR on_tap=move || camp::open_career(who)>
                    "Levels, henchmen and retiring"
                </Button>
                <Button class="list-row" icon=Icon::PEOPLE on_tap=code::show_my_knave>
                    "Show my knave"
                </Button>
                <Button
                    class="list-row"
                    icon=Icon::CODE
                    on_tap=move || use_feedback().show_refusal(give::open_takers(Gift::Knave { who }))
                >
                    "Move to another phone"
                </Button>
                <CommandButton
                    command=PhonesCommand::MarkElsewhere {
                        who,
                    }
                    words="They live on another phone"
                    icon=Icon::DOOR
                    class="list-row"
                />
                <Button class="list-row" icon=Icon::DOWNLOAD on_tap=save>
                    "Save as a file"
                </Button>
                <Button class="list-row" icon=PRINTER on_tap=print>
                    "Print"
                </Button>
                <Button class="list-row danger" icon=Icon::BIN on_tap=move || remove(who)>
                    "Remove from this phone"
                </Button>
            </div>
        }
    });
}
