//! The stored settings: a version and a list of named texts.

use serde::{Deserialize, Serialize};

use super::save::Error;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    #[serde(default)]
    values: Vec<(String, String)>,
}

pub fn write(values: &[(String, String)]) -> String {
    serde_json::to_string(&Stored { version: VERSION, values: values.to_vec() }).unwrap_or_default()
}

pub fn read(text: &str) -> Result<Vec<(String, String)>, Error> {
    match serde_json::from_str(text) {
        Ok(Stored { version: VERSION, values }) => Ok(values),
        Ok(Stored { version, .. }) if version > VERSION => Err(Error::Newer),
        _ => Err(Error::Damaged),
    }
}
