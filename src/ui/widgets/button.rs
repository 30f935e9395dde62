//! Everything that is tapped.

use super::*;
use crate::ui::{route, store};

/// Boxed, so that each step of building one copies a word.
pub struct Button(Box<Parts>);

struct Parts {
    label: String,
    tap: Tap,
    class: String,
    icon: Option<Icon>,
    detail: String,
    content: Option<AnyView>,
    spoken: Option<String>,
    role: Option<&'static str>,
    checked: Option<bool>,
    pressed: Option<bool>,
    refusal: Option<String>,
}

pub fn button(label: impl Into<String>, tap: impl Handler) -> Button {
    Button::new(label.into(), tap.shared())
}

impl Button {
    pub fn new(label: String, tap: Tap) -> Self {
        Self(Box::new(Parts {
            label,
            tap,
            class: "button".to_owned(),
            icon: None,
            detail: String::new(),
            content: None,
            spoken: None,
            role: None,
            checked: None,
            pressed: None,
            refusal: None,
        }))
    }

    pub fn class(mut self, class: &str) -> Self {
        self.0.class.push(' ');
        self.0.class.push_str(class);
        self
    }

    /// The main thing to do here.
    pub fn primary(self) -> Self {
        self.class("primary")
    }

    /// With no frame.
    pub fn quiet(self) -> Self {
        self.class("quiet")
    }

    pub fn danger(self) -> Self {
        self.class("danger")
    }

    /// As wide as its list and set to the left.
    pub fn list_row(self) -> Self {
        self.class("list-row")
    }

    pub fn icon(mut self, icon: Icon) -> Self {
        self.0.icon = Some(icon);
        self
    }

    /// Shows the icon alone; the label is still spoken.
    pub fn icon_only(mut self) -> Self {
        self.0.spoken = Some(std::mem::take(&mut self.0.label));
        self.class("icon-only")
    }

    /// A second, smaller line, such as a chance or a price.
    pub fn detail(mut self, detail: impl Into<String>) -> Self {
        self.0.detail = detail.into();
        self
    }

    /// Shows this instead of the label, which is still spoken unless it is empty.
    pub fn showing(mut self, content: Vec<AnyView>) -> Self {
        self.0.spoken = Some(std::mem::take(&mut self.0.label)).filter(|label| !label.is_empty());
        self.0.content = Some(group(content));
        self
    }

    /// A fuller name for a screen reader. It should contain the visible label.
    pub fn spoken(mut self, name: impl Into<String>) -> Self {
        self.0.spoken = Some(name.into());
        self
    }

    pub fn pressed(mut self, pressed: bool) -> Self {
        self.0.pressed = Some(pressed);
        self
    }

    /// Makes it a `checkbox`, `radio` or `switch`.
    pub fn checked(mut self, role: &'static str, checked: bool) -> Self {
        self.0.role = Some(role);
        self.0.checked = Some(checked);
        self
    }

    /// With a reason, it is dimmed, and a tap gives the reason instead of acting.
    pub fn refused(mut self, reason: Option<String>) -> Self {
        self.0.refusal = reason;
        self
    }
}

impl Widget for Button {
    fn view(mut self) -> AnyView {
        if self.0.refusal.is_some() {
            self = self.class("refused");
        }
        let Parts { label, tap, class, icon, detail, content, spoken, role, checked, pressed, refusal } = *self.0;
        let word = |on: bool| if on { "true" } else { "false" };
        let mut children: Vec<AnyView> = icon.map(Widget::view).into_iter().chain(content).collect();
        if !detail.is_empty() {
            children
                .push(inline("button-text", views![span("button-label", label), " ", span("button-detail", detail)]));
        } else if !label.is_empty() {
            children.push(span("button-label", label));
        }
        let title = refusal.clone();
        let tapped = move |_| match &refusal {
            Some(reason) => store::refuse(reason),
            None => untrack(|| tap.run()),
        };
        view! {
            <button
                type="button"
                class=class
                role=role
                title=title
                aria-label=spoken
                aria-checked=checked.map(word)
                aria-pressed=pressed.map(word)
                on:click=tapped
            >
                {unboxed(children)}
            </button>
        }
        .into_any()
        .view()
    }
}

/// A link to an address in the app.
pub fn anchor(class: &str, address: String, current: bool, children: Vec<AnyView>) -> AnyView {
    let href = address.clone();
    let follow = move |event: leptos::ev::MouseEvent| {
        if !(event.ctrl_key() || event.meta_key()) {
            event.prevent_default();
            route::go(&address);
        }
    };
    view! { <a class=class.to_owned() href=href aria-current=current.then_some("page") on:click=follow>{unboxed(children)}</a> }
        .into_any().view()
}

/// A link that looks like a button.
pub fn link(icon: Icon, label: &str, address: &str) -> AnyView {
    anchor("button", address.to_owned(), false, views![icon, label])
}
