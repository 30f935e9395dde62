//! Somewhere to keep texts.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use crate::save::SaveError;

/// Raw texts under keys, like `localStorage`. Each call happens wholly or not at all.
pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    /// Fails with [`SaveError::Full`].
    fn set(&self, key: &str, text: &str) -> Result<(), SaveError>;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// Storage that ends with the page. Clones share their contents, as two tabs do.
#[derive(Clone, Debug, Default)]
pub struct MemoryStorage(Rc<RefCell<BTreeMap<String, String>>>);

impl Storage for MemoryStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> Result<(), SaveError> {
        self.0.borrow_mut().insert(key.to_owned(), text.to_owned());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.0.borrow().keys().cloned().collect()
    }
}
