//! Hints are drawn by the board and the status line.

use leptos::prelude::*;

use super::features::Part;
use crate::state::hint::Hints;

pub const PART: Part = Part::new::<Hints>(|_, _| ().into_any());
