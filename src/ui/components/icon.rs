//! Our own line drawings.

use leptos::prelude::*;

/// A path on a 24 by 24 square, drawn as a line in the colour of the text.
#[derive(Clone, Copy, PartialEq)]
pub struct Icon(pub &'static str);

impl Icon {
    pub const SHEET: Self = Self(
        "M8 3h11a2 2 0 0 1 2 2v2h-4M8 3a2 2 0 0 0-2 2v12M17 5v14a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2v-2h10v2a2 2 0 0 0 2 2M17 5a2 2 0 0 1 2-2M9.5 8h4M9.5 12h4",
    );
    pub const BOOK: Self =
        Self("M12 6C10 4.3 6.5 4 3 4.5v14c3.5-.5 7-.2 9 1.5 2-1.7 5.5-2 9-1.5v-14c-3.5-.5-7-.2-9 1.5v14");
    pub const DIE: Self = Self(
        "M12 2l8.7 5v10L12 22l-8.7-5V7zM12 7l5 9H7zM12 2v5M3.3 7H12h8.7L17 16l3.7 1M3.3 7L7 16l-3.7 1M7 16l5 6 5-6",
    );
    pub const SPARK: Self = Self(
        "M10 4c.7 5 2.5 7.3 7.5 8.5-5 1.2-6.8 3.5-7.5 8.5-.7-5-2.5-7.3-7.5-8.5C7.5 11.3 9.3 9 10 4zM18.5 2.5v5M16 5h5M19.5 17.5v3M18 19h3",
    );
    pub const TOWER: Self = Self("M6 3v5l2 2v7l-3 2v2h14v-2l-3-2v-7l2-2V3h-3v2.5h-1.5V3h-3v2.5H9V3zM8 10h8M8 17h8");
    pub const SETTINGS: Self =
        Self("M4 7h9M17 7h3M4 17h3M11 17h9M13 7a2 2 0 1 0 4 0 2 2 0 1 0-4 0M7 17a2 2 0 1 0 4 0 2 2 0 1 0-4 0");
    pub const SACK: Self = Self(
        "M9.5 7L7.5 3c3 .8 6-.8 9 0l-2 4M9 7h6M9.5 7C6 9.5 4 13 4 16.5 4 20 7 21 12 21s8-1 8-4.5c0-3.5-2-7-5.5-9.5M15 7l3.5 1",
    );
    pub const SWORD: Self = Self("M20.5 3.5L20 8 10.5 16.5l-3-3L16 4zM5.5 11.5l7 7M9 15l-5 5");
    pub const SHIELD: Self = Self("M12 3l8 2.5V11c0 5-3.3 8.3-8 10-4.7-1.7-8-5-8-10V5.5z");
    pub const HOURGLASS: Self =
        Self("M6 3h12M6 21h12M7.5 3c0 6 4.5 6 4.5 9s-4.5 3-4.5 9M16.5 3c0 6-4.5 6-4.5 9s4.5 3 4.5 9");
    pub const PEOPLE: Self = Self(
        "M5.5 8a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M2.5 20c.5-7 12.5-7 13 0M15.5 4.7a3.5 3.5 0 0 1 0 6.6M18 15c2 .8 3.3 2.5 3.5 5",
    );
    pub const COINS: Self = Self("M5 7c0-4 14-4 14 0S5 11 5 7v10c0 4 14 4 14 0V7M5 12c0 4 14 4 14 0");
    pub const MOON: Self = Self("M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z");
    pub const FLAME: Self =
        Self("M12 2.5c1 5 6.5 6.5 6.5 12.5a6.5 6.5 0 0 1-13 0c0-2.5 1-4 2.5-5.5.3 1.5 1 2.5 2 3 0-3.5 0-7 2-10z");
    pub const STAR: Self = Self("M12 3l2.7 5.9 6.3.7-4.7 4.3 1.3 6.3-5.6-3.2-5.6 3.2 1.3-6.3L3 9.6l6.3-.7z");
    pub const SEARCH: Self = Self("M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.3 15.3L21 21");
    pub const QUILL: Self = Self("M4 20l1-4.5L16.5 4l3.5 3.5L8.5 19zM14 6.5l3.5 3.5");
    pub const BIN: Self = Self("M4 7h16M9.5 7V4h5v3M6 7l1 13h10l1-13M10 11v5M14 11v5");
    pub const LOG: Self = Self("M9 6h11M9 12h11M9 18h11M4.5 6h.1M4.5 12h.1M4.5 18h.1");
    pub const SHARE: Self = Self("M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3");
    pub const DOWNLOAD: Self = Self("M12 3v12M7.5 10.5L12 15l4.5-4.5M4 17v4h16v-4");
    pub const COPY: Self = Self("M9 9h11v12H9zM5 15H4V3h11v2");
    pub const CODE: Self = Self("M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2.5v2.5H20V20h-3M14 20h.1M20 13.5h.1");
    pub const CAMERA: Self = Self("M3 7h4.5L9 4.5h6L16.5 7H21v12H3zM8.5 13a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0");
    pub const UNDO: Self = Self("M8 4.5L3.5 9 8 13.5M3.5 9H15a5.5 5.5 0 0 1 0 11h-4");
    pub const REDO: Self = Self("M16 4.5L20.5 9 16 13.5M20.5 9H9a5.5 5.5 0 0 0 0 11h4");
    pub const AGAIN: Self = Self("M19.5 12a7.5 7.5 0 1 1-2.4-5.5M17.5 2.5v4.5H13");
    pub const SCAN: Self =
        Self("M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4M8 8h3v3H8zM13 13h3v3h-3zM15.5 8.5v.1M8.5 15.5v.1");
    pub const DOOR: Self = Self("M3 21h18M5.5 21V10a6.5 6.5 0 0 1 13 0v11M12 3.5V21M9.5 13v1.5M14.5 13v1.5");
    pub const HELP: Self =
        Self("M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M9.3 9.5a2.7 2.7 0 1 1 4 2.4c-.9.5-1.3 1-1.3 2M12 17v.1");
    pub const GEM: Self = Self("M7 4h10l4 5-9 12L3 9zM3 9h18M9.5 4L8 9l4 12 4-12-1.5-5");
    pub const WARNING: Self = Self("M12 3.5L22 20H2zM12 10v4.5M12 17.3v.1");
    pub const MORE: Self = Self("M4.5 12a.7.7 0 1 0 0-.01M11.3 12a.7.7 0 1 0 0-.01M18.1 12a.7.7 0 1 0 0-.01");
    pub const PLUS: Self = Self("M12 5v14M5 12h14");
    pub const MINUS: Self = Self("M5 12h14");
    pub const CLOSE: Self = Self("M6 6l12 12M18 6L6 18");
    pub const CHECK: Self = Self("M4.5 12.5l5 5 10-11");
    pub const UP: Self = Self("M6 15l6-6 6 6");
    pub const DOWN: Self = Self("M6 9l6 6 6-6");
    pub const NEXT: Self = Self("M9 6l6 6-6 6");
}

/// Screen readers skip it.
#[component]
pub fn Glyph(icon: Icon) -> impl IntoView {
    view! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d=icon.0 />
        </svg>
    }
}
