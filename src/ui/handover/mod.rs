//! Passing things from phone to phone with no network, as a QR code or as copied text.

mod give;
mod picture;
mod receive;

pub use give::{give, give_document, give_export, share_table};
pub use receive::{receive, receive_text};

use super::kit::*;
use crate::browser::history;

/// Its part of Settings.
pub fn section() -> AnyView {
    card(
        "Phone to phone",
        views![
            hint("No network is needed. To give a character or an item, open it on the sheet."),
            button("Receive from another phone", receive).icon(Icon::CAMERA),
            button("Share the table’s time and rules", || share_table(Doc::current_or_blank())).icon(Icon::HOURGLASS),
            button("Show this app’s address", show_address).icon(Icon::CODE),
        ],
    )
}

fn show_address() {
    open_panel("Get Knavesack", || {
        let address = history::home();
        stack(views![
            picture::qr_picture(&address, 2),
            prose("handover-address", views![address.clone()]),
            hint("Friends scan this with their phone’s own camera and install the app. That one step needs a network."),
            give::copy_button("Copy the address", address),
        ])
    });
}
