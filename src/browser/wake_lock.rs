//! Keeping the screen on while people play, and letting it go when they stop.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use js_sys::{Function, Promise, Reflect};
use leptos::prelude::{TimeoutHandle, set_timeout_with_handle, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};

/// Long enough to think about a turn. A lock never released would drain the battery overnight.
const IDLE: Duration = Duration::from_secs(5 * 60);

thread_local! {
    static SENTINEL: RefCell<Option<JsValue>> = const { RefCell::new(None) };
    static IS_ASKING: Cell<bool> = const { Cell::new(false) };
    /// Set for as long as the lock is wanted.
    static IDLE_TIMER: Cell<Option<TimeoutHandle>> = const { Cell::new(None) };
}

/// Keeps the screen on for a few minutes from now, where the browser allows it.
pub fn keep_awake() {
    restart_timer(set_timeout_with_handle(let_sleep, IDLE).ok());
    // The browser releases the lock by itself whenever the page is hidden.
    let is_live = |sentinel: &JsValue| member(sentinel, "released").is_some_and(|released| released.is_falsy());
    if SENTINEL.with_borrow(|sentinel| sentinel.as_ref().is_some_and(is_live)) || IS_ASKING.replace(true) {
        return;
    }
    spawn_local(async {
        SENTINEL.set(request().await);
        IS_ASKING.set(false);
        if IDLE_TIMER.get().is_none() {
            let_sleep();
        }
    });
}

pub fn let_sleep() {
    restart_timer(None);
    if let Some(sentinel) = SENTINEL.take() {
        call(&sentinel, "release", &JsValue::UNDEFINED);
    }
}

/// Whether the browser grants a lock, which is given straight back.
pub async fn works() -> bool {
    request().await.inspect(|sentinel| drop(call(sentinel, "release", &JsValue::UNDEFINED))).is_some()
}

fn restart_timer(timer: Option<TimeoutHandle>) {
    if let Some(earlier) = IDLE_TIMER.replace(timer) {
        earlier.clear();
    }
}

/// By name, since web-sys offers this API only behind an unstable flag.
async fn request() -> Option<JsValue> {
    let promise = call(&member(&window().navigator(), "wakeLock")?, "request", &"screen".into())?;
    JsFuture::from(promise.dyn_into::<Promise>().ok()?).await.ok()
}

fn member(object: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(object, &name.into()).ok()
}

fn call(object: &JsValue, method: &str, argument: &JsValue) -> Option<JsValue> {
    member(object, method)?.dyn_into::<Function>().ok()?.call1(object, argument).ok()
}
