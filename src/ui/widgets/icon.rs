//! The icons: one stroked path each, on a 24×24 grid.

use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Icon(&'static str);

impl Icon {
    pub const UNDO: Self = Self("M8 5 4 9l4 4M4 9h10.5a5 5 0 0 1 0 10H10");
    pub const REDO: Self = Self("m16 5 4 4-4 4m4-4H9.5a5 5 0 0 0 0 10H14");
    pub const HINT: Self =
        Self("M10 21h4m-4.5-4c0-2.5-3.5-3.5-3.5-8a6 6 0 0 1 12 0c0 4.5-3.5 5.5-3.5 8z");
    pub const NEW: Self = Self("M12 5v14M5 12h14");
    pub const RESIGN: Self = Self("M6 21V4h12l-3 4.5 3 4.5H6");
    pub const SHARE: Self =
        Self("m9.5 14.5 5-5M11 7l2-2a4.2 4.2 0 0 1 6 6l-2 2m-4 4-2 2a4.2 4.2 0 0 1-6-6l2-2");
    pub const SAVE: Self = Self("M12 4v11m-4-4 4 4 4-4M5 20h14");
    pub const OPEN: Self = Self("M3 19V5h6l2 3h10v11z");
    pub const MENU: Self = Self("M4 7h16M4 12h16M4 17h16");
    pub const CLOSE: Self = Self("m6 6 12 12M18 6 6 18");
    pub const FIRST: Self = Self("M7 6v12m10 0-6-6 6-6");
    pub const BACK: Self = Self("m15 6-6 6 6 6");
    pub const FORWARD: Self = Self("m9 6 6 6-6 6");
    pub const LAST: Self = Self("M17 6v12M7 18l6-6-6-6");
    pub const DELETE: Self = Self("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13");
    pub const GAMES: Self = Self("M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h6v6h-6z");
    pub const RULES: Self = Self("M12 7c-2-2-5-2-9-2v13c4 0 7 0 9 2 2-2 5-2 9-2V5c-4 0-7 0-9 2v13");
    pub const CROWN: Self = Self("M5 18 3 7l5.5 4L12 4l3.5 7L21 7l-2 11z");
    pub const GRAPH: Self = Self("M4 4v16h16M7 15l4-6 3 4 5-7");
    pub const EDIT: Self = Self("m4 20 1-5L16 4l4 4L9 19zM14 6l4 4");
    pub const ERASE: Self = Self("M9 19 4 14 14 4l7 7-8 8zm0 0h11M8 10l7 7");
    pub const PICTURE: Self = Self("M4 5h16v14H4zm0 11 5-5 4 4 3-2 4 3M16 9h0");
    pub const PLAY: Self = Self("M7 5v14l12-7z");
    pub const PAUSE: Self = Self("M8 5v14m8-14v14");
    pub const EYE: Self =
        Self("M2 12c5-8 15-8 20 0-5 8-15 8-20 0m10-2.5a2.5 2.5 0 0 0 0 5 2.5 2.5 0 0 0 0-5");
    pub const DEVICE: Self = Self("M7 3h10v18H7zm4.5 15h1");
    pub const HOMEWORK: Self = Self("M6 3h12v18H6zm3 5h6m-6 4h6m-6 4h3");
    pub const PRINT: Self = Self("M7 8V3h10v5M7 17H4V8h16v9h-3M7 14h10v7H7z");
    pub const SCREEN: Self = Self("M3 5h18v12H3zm5 16h8m-4-4v4");
    pub const COPY: Self = Self("M9 9h11v11H9zM5 15H4V4h11v1");
    pub const SWAP: Self = Self("M4 8h15l-4-4m5 12H5l4 4");
    pub const CODE: Self =
        Self("M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h2m4 0v3h-3v3m-3 0h0m6 0h0");
    pub const TICK: Self = Self("m5 13 5 5L20 7");
    pub const READ: Self = Self("M4 9v6h4l5 4V5L8 9zm13 0c1.5 2 1.5 4 0 6");
}

#[component]
pub fn Glyph(icon: Icon) -> impl IntoView {
    view! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d=icon.0 />
        </svg>
    }
}
