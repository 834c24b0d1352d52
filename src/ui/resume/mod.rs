//! Taking up what is stored has nothing to draw.

use leptos::prelude::*;

use super::features::Part;
use crate::state::resume::Resume;

pub const PART: Part = Part::new::<Resume>(|_, _| ().into_any());
