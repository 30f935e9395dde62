//! What passes from phone to phone, as QR frames or as copied text. `docs/phone-to-phone.md` has the format.

mod frames;
mod handover;

pub use frames::{Code, CodeError, Gatherer};
pub use handover::{Handover, TableCodes};
