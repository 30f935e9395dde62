//! Text into and out of the app: downloads, the share sheet, the clipboard and chosen files.

use std::time::Duration;

use js_sys::{Array, Date, Reflect, Uint8Array};
use leptos::prelude::{document, set_timeout, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{DomException, File, FilePropertyBag, HtmlAnchorElement, ShareData, Url};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shared {
    Sent,
    Cancelled,
    Failed,
}

fn text_file(name: &str, text: &str) -> Result<File, JsValue> {
    let options = FilePropertyBag::new();
    // With the wrong type, some browsers add an extension of their own to the name.
    options.set_type(match name.rsplit('.').next() {
        Some("txt") => "text/plain",
        Some("csv") => "text/csv",
        _ => "application/octet-stream",
    });
    File::new_with_str_sequence_and_options(&Array::of1(&text.into()), name, &options)
}

/// A link that saves `text` as a file, and needs no code of ours to do it.
pub fn download_link(name: &str, text: &str) -> Result<HtmlAnchorElement, JsValue> {
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&Url::create_object_url_with_blob(text_file(name, text)?.as_ref())?);
    link.set_download(name);
    Ok(link)
}

/// Whether the download could be started.
pub fn download(name: &str, text: &str) -> bool {
    let Ok(link) = download_link(name, text) else { return false };
    link.click();
    // Safari reads the address only after the player has agreed to the download.
    set_timeout(move || drop(Url::revoke_object_url(&link.href())), Duration::from_secs(600));
    true
}

/// Browsers leave these out on a plain-HTTP address, and calling one that is absent throws.
pub(super) fn navigator_has(feature: &str) -> bool {
    Reflect::get(&window().navigator(), &feature.into()).is_ok_and(|found| found.is_truthy())
}

fn share_data(name: &str, text: &str) -> Option<ShareData> {
    let data = ShareData::new();
    data.set_files(&Array::of1(&text_file(name, text).ok()?.into()));
    (navigator_has("canShare") && window().navigator().can_share_with_data(&data)).then_some(data)
}

pub fn can_share() -> bool {
    share_data("knavesack.txt", "").is_some()
}

/// Opens the share sheet. Chrome shares a `.txt` or a `.csv`, but few other types.
pub async fn share(name: &str, text: &str) -> Shared {
    let Some(data) = share_data(name, text) else { return Shared::Failed };
    match JsFuture::from(window().navigator().share_with_data(&data)).await {
        Ok(_) => Shared::Sent,
        Err(error) if error.dyn_ref::<DomException>().is_some_and(|error| error.name() == "AbortError") => {
            Shared::Cancelled
        }
        Err(_) => Shared::Failed,
    }
}

/// Whether the text reached the clipboard. If not, show it in a field to be copied by hand.
pub async fn copy(text: &str) -> bool {
    navigator_has("clipboard") && JsFuture::from(window().navigator().clipboard().write_text(text)).await.is_ok()
}

pub async fn read(file: &File) -> Option<Vec<u8>> {
    Some(Uint8Array::new(&JsFuture::from(file.array_buffer()).await.ok()?).to_vec())
}

/// The local date, for a file's name: `2026-12-25`.
pub fn today() -> String {
    let now = Date::new_0();
    format!("{}-{:02}-{:02}", now.get_full_year(), now.get_month() + 1, now.get_date())
}
