//! Words. Everything here is set as text, never as markup.

use super::*;

pub fn span(class: &str, text: impl Into<String>) -> AnyView {
    inline(class, views![text.into()])
}

/// A `span` around other widgets, for use in a paragraph or a button.
pub fn inline(class: &str, children: Vec<AnyView>) -> AnyView {
    view! { <span class=class.to_owned()>{unboxed(children)}</span> }.into_any().view()
}

/// A paragraph of several pieces.
pub fn prose(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <p class=class>{unboxed(children)}</p> }.into_any().view()
}

pub fn paragraph(text: impl Into<String>) -> AnyView {
    prose("", views![text.into()])
}

/// Smaller and fainter than a paragraph.
pub fn hint(text: impl Into<String>) -> AnyView {
    prose("hint", views![text.into()])
}

pub fn heading(text: impl Into<String>) -> AnyView {
    fn draw(text: String) -> AnyView {
        view! { <h2>{text}</h2> }.into_any().view()
    }
    draw(text.into())
}

pub fn subheading(text: impl Into<String>) -> AnyView {
    fn draw(text: String) -> AnyView {
        view! { <h3>{text}</h3> }.into_any().view()
    }
    draw(text.into())
}

pub fn strong(text: impl Into<String>) -> AnyView {
    span("strong", text)
}

pub fn badge(text: impl Into<String>) -> AnyView {
    span("badge", text)
}

/// Marks a ruling that no author of the rules made.
pub fn ours_badge() -> AnyView {
    span("badge ours", "our ruling")
}

/// A problem, announced at once.
pub fn alert(text: impl Into<String>) -> AnyView {
    Block::new("alert", views![Icon::WARNING, span("", text)]).role("alert").view()
}

/// A small label with a large value, which reads as "Armor 13".
pub fn stat(label: &str, value: impl Into<String>) -> AnyView {
    inline("stat", views![span("stat-label", label), " ", span("stat-value", value)])
}

/// A chance from 0 to 1, like "29.2%". Only the impossible reads as 0%, and only the certain as 100%.
pub fn percent(chance: f64) -> String {
    match (chance * 1000.0).round() as i32 {
        ..=0 if chance > 0.0 => "under 0.1%".to_owned(),
        1000.. if chance < 1.0 - 1e-12 => "over 99.9%".to_owned(),
        tenths if tenths % 10 == 0 && !(1..1000).contains(&tenths) => format!("{}%", tenths / 10),
        tenths => format!("{}.{}%", tenths / 10, tenths % 10),
    }
}

/// A bonus, like "+2" or "−1".
pub fn signed(number: impl Into<i64>) -> String {
    let number: i64 = number.into();
    format!("{}{}", if number < 0 { '−' } else { '+' }, number.unsigned_abs())
}
