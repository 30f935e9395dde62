//! The Tables screen.

use super::kit::*;

pub fn screen() -> AnyView {
    page("Tables", views![])
}

pub fn rule_view(id: &str) -> AnyView {
    paragraph(id)
}
