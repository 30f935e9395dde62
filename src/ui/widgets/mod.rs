//! The kit that every screen is built from.
//!
//! Each piece of markup exists once, in a non-generic function that returns an `AnyView`, which is
//! what keeps the download small. Widgets take plain values; [`live`] redraws a region when what it
//! read changes, and Leptos then patches only what differs.

mod button;
mod chart;
mod control;
mod die;
mod form;
mod icon;
mod layout;
mod text;

use std::sync::Arc;

pub use button::*;
pub use chart::*;
pub use control::*;
pub use die::*;
pub use form::*;
pub use icon::*;
pub use layout::*;
use leptos::prelude::*;
pub use text::*;

/// Anything that can stand in a list of [`views!`].
pub trait Widget {
    fn view(self) -> AnyView;
}

impl Widget for AnyView {
    fn view(self) -> AnyView {
        self
    }
}

impl Widget for Vec<AnyView> {
    fn view(self) -> AnyView {
        group(self)
    }
}

impl<W: Widget> Widget for Option<W> {
    fn view(self) -> AnyView {
        self.map_or_else(nothing, Widget::view)
    }
}

impl Widget for String {
    fn view(self) -> AnyView {
        self.into_any()
    }
}

impl Widget for &str {
    fn view(self) -> AnyView {
        self.to_owned().view()
    }
}

/// A list of children from any mix of widgets.
macro_rules! views {
    ($($widget:expr),* $(,)?) => {
        vec![$($crate::ui::widgets::Widget::view($widget)),*]
    };
}
pub(crate) use views;

pub type Tap = Arc<dyn Fn() + Send + Sync>;

/// What a tap does.
pub trait Handler: Fn() + Send + Sync + Sized + 'static {
    fn shared(self) -> Tap {
        Arc::new(self)
    }
}

impl<F: Fn() + Send + Sync + 'static> Handler for F {}

/// A region that is drawn again whenever a document or signal that it read changes.
pub fn live(draw: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    fn erased(draw: Arc<dyn Fn() -> AnyView + Send + Sync>) -> AnyView {
        (move || draw()).into_any()
    }
    erased(Arc::new(draw))
}

/// Children side by side in their parent, with no element around them.
pub fn group(children: Vec<AnyView>) -> AnyView {
    children.into_any()
}

pub fn nothing() -> AnyView {
    ().into_any()
}
