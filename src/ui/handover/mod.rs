//! Passing things from phone to phone with no network.

use super::kit::*;

pub fn section() -> AnyView {
    nothing()
}
