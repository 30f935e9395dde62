//! The app. Its modules are declared here, so that changing a screen rebuilds no rule.

mod browser;
mod ui;

use knavesack::*;

fn main() {
    ui::start();
}
