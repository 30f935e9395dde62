//! The screens. They know no rules: they show documents and hand commands to them.
//!
//! Imports run one way: `app`, `screens`, `panels`, `state`, `components`.

mod app;
mod components;
mod crash;
mod panels;
mod route;
mod screens;
mod state;

pub use app::start;
