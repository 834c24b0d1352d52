//! A value that stays JSON until it is asked for. Whoever only passes it on needs no code to read it.

use std::marker::PhantomData;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(transparent)]
pub struct Unread<T>(Box<RawValue>, #[serde(skip)] PhantomData<T>);

impl<T: Serialize + DeserializeOwned> Unread<T> {
    pub fn new(value: &T) -> Self {
        Self(to_raw_value(value).unwrap_or_default(), PhantomData)
    }

    /// `None` if it is damaged.
    pub fn read(&self) -> Option<T> {
        serde_json::from_str(self.0.get()).ok()
    }
}

impl<T> PartialEq for Unread<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0.get() == other.0.get()
    }
}

impl<T> Eq for Unread<T> {}
