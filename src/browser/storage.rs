//! `localStorage`, as raw text.

use gloo_storage::{LocalStorage, Storage as _};
use js_sys::Promise;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

use super::files::navigator_has;
use crate::save::{MemoryStorage, SaveError, Storage};

const DENIED: &str =
    "This browser does not let Knavesack store anything, so nothing is saved. Allow site data for this address.";

struct Local(web_sys::Storage);

impl Storage for Local {
    fn get(&self, key: &str) -> Option<String> {
        self.0.get_item(key).ok().flatten()
    }

    fn set(&self, key: &str, text: &str) -> Result<(), SaveError> {
        self.0.set_item(key, text).map_err(|_| SaveError::Full)
    }

    fn remove(&self, key: &str) {
        self.0.remove_item(key).ok();
    }

    fn keys(&self) -> Vec<String> {
        (0..self.0.length().unwrap_or(0)).filter_map(|index| self.0.key(index).ok().flatten()).collect()
    }
}

/// The browser's storage or, where that is denied, memory and a sentence for the alert.
pub fn open_storage() -> (Box<dyn Storage>, Option<String>) {
    match local() {
        Some(local) => (Box::new(local), None),
        None => (Box::new(MemoryStorage::default()), Some(DENIED.to_owned())),
    }
}

fn local() -> Option<Local> {
    // gloo-storage throws when storage is denied, so it is asked only once this probe has passed.
    let probe = web_sys::window()?.local_storage().ok()??;
    probe.length().is_ok().then(|| Local(LocalStorage::raw()))
}

/// Whether about one more knave would be stored and read back, or `None` if storage is denied.
pub fn has_room() -> Option<bool> {
    const KEY: &str = "knavesack:check";
    let (local, text) = (local()?, "x".repeat(5000));
    let stored = local.set(KEY, &text).is_ok() && local.get(KEY) == Some(text);
    local.remove(KEY);
    Some(stored)
}

async fn ask_storage_manager(question: fn(&web_sys::StorageManager) -> Result<Promise, JsValue>) -> bool {
    let asked = navigator_has("storage").then(|| question(&leptos::prelude::window().navigator().storage()));
    let Some(Ok(promise)) = asked else { return false };
    JsFuture::from(promise).await.is_ok_and(|answer| answer.is_truthy())
}

/// Whether the browser has promised not to clear our storage by itself.
pub async fn is_persistent() -> bool {
    ask_storage_manager(web_sys::StorageManager::persisted).await
}

/// Asks for that promise, and says whether it was given.
pub async fn request_persistence() -> bool {
    ask_storage_manager(web_sys::StorageManager::persist).await
}
