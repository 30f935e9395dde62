//! Leptos's signal, memo and effect under their own names, but each compiled once for all types of value.

use std::any::Any;
use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use leptos::prelude::{self as leptos_own, Get, GetUntracked, Set, Track};

type Shared = Arc<dyn Any + Send + Sync>;

pub trait Value: Send + Sync + 'static {}

impl<T: Send + Sync + 'static> Value for T {}

fn typed<T: Value>(shared: Shared) -> Arc<T> {
    shared.downcast().unwrap_or_else(|_| unreachable!("a signal keeps its type"))
}

macro_rules! readable {
    ($name:ident) => {
        pub struct $name<T>(leptos_own::$name<Shared>, PhantomData<fn() -> T>);

        impl<T> Clone for $name<T> {
            fn clone(&self) -> Self {
                *self
            }
        }

        impl<T> Copy for $name<T> {}

        #[allow(dead_code, reason = "both types get every way of reading, used or not")]
        impl<T: Value> $name<T> {
            pub fn read(self) -> Arc<T> {
                typed(self.0.get())
            }

            pub fn with<R>(self, look: impl FnOnce(&T) -> R) -> R {
                look(&self.read())
            }

            pub fn track(self) {
                self.0.track();
            }

            pub fn read_untracked(self) -> Arc<T> {
                typed(self.0.get_untracked())
            }
        }

        #[allow(dead_code, reason = "as above")]
        impl<T: Value + Clone> $name<T> {
            pub fn get(self) -> T {
                T::clone(&self.read())
            }

            pub fn get_untracked(self) -> T {
                T::clone(&self.read_untracked())
            }

            /// `None` once the view that made it has gone.
            pub fn try_get(self) -> Option<T> {
                self.0.try_get().map(|shared| T::clone(&typed(shared)))
            }
        }
    };
}

readable!(RwSignal);
readable!(Memo);

impl<T: Value> RwSignal<T> {
    pub fn new(value: T) -> Self {
        Self(leptos_own::RwSignal::new(Arc::new(value)), PhantomData)
    }

    /// Does nothing once the view that made it has gone.
    pub fn set(self, value: T) {
        self.0.try_set(Arc::new(value));
    }

    /// A copy to change, which takes the value's place when it is dropped.
    pub fn write(self) -> Draft<T> {
        Draft(self, self.read_untracked())
    }
}

impl<T: Value + Clone> RwSignal<T> {
    pub fn update(self, change: impl FnOnce(&mut T)) {
        self.try_update(change);
    }

    /// Does nothing once the view that made it has gone.
    pub fn try_update<R>(self, change: impl FnOnce(&mut T) -> R) -> Option<R> {
        Some(change(&mut Draft(self, typed(self.0.try_get_untracked()?))))
    }
}

pub struct Draft<T: Value>(RwSignal<T>, Arc<T>);

impl<T: Value> Deref for Draft<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.1
    }
}

impl<T: Value + Clone> DerefMut for Draft<T> {
    fn deref_mut(&mut self) -> &mut T {
        Arc::make_mut(&mut self.1)
    }
}

impl<T: Value> Drop for Draft<T> {
    fn drop(&mut self) {
        self.0.0.try_set(self.1.clone());
    }
}

impl<T: Value + PartialEq> Memo<T> {
    pub fn new(compute: impl Fn(Option<&T>) -> T + Value) -> Self {
        // An equal value comes back as the very same `Arc`, which is all that the memo need compare.
        let compute = move |last: Option<&Shared>| -> Shared {
            let before = last.and_then(|last| last.downcast_ref());
            let value = compute(before);
            last.filter(|_| before == Some(&value)).cloned().unwrap_or_else(|| Arc::new(value))
        };
        Self(memo(Box::new(compute)), PhantomData)
    }
}

impl<T: Value> Memo<T> {
    /// For a value that is too large to compare: each time it is worked out counts as a change.
    pub fn uncompared(compute: impl Fn() -> T + Value) -> Self {
        Self(memo(Box::new(move |_| Arc::new(compute()))), PhantomData)
    }
}

type Compute = dyn Fn(Option<&Shared>) -> Shared + Send + Sync;

fn memo(compute: Box<Compute>) -> leptos_own::Memo<Shared> {
    leptos_own::Memo::new_with_compare(compute, |old, new| old.zip(new).is_none_or(|(old, new)| !Arc::ptr_eq(old, new)))
}

/// Runs `work` once the view is drawn, and again whenever what it read changes. It is handed its last answer.
pub fn effect<T: 'static>(work: impl Fn(Option<T>) -> T + 'static) {
    fn start(work: Box<dyn FnMut()>) {
        leptos_own::Effect::new(work);
    }
    let mut last = None;
    start(Box::new(move || last = Some(work(last.take()))));
}
