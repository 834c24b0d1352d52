//! The variation tree. It is for the eye and the pointer: the keyboard has the steps and the chips.

use leptos::ev::MouseEvent;
use leptos::html::Div;
use leptos::prelude::*;

use crate::engine::Side;
use crate::state::shared::tree::{TREE_COLUMNS, TreeNode, TreeView};
use crate::state::shared::{Action, Travel};
use crate::ui::context::use_dispatch;
use crate::ui::widgets::When;

#[component]
pub fn VariationTree(tree: Memo<Option<TreeView>>) -> impl IntoView {
    let (dispatch, frame) = (use_dispatch(), NodeRef::<Div>::new());
    let clicked = move |event: MouseEvent| {
        let Some(width) = frame.get_untracked().map(|frame| frame.client_width().max(1)) else {
            return;
        };
        let cell = |offset: i32| (offset * TREE_COLUMNS as i32 / width).max(0) as usize;
        let node = tree
            .read_untracked()
            .as_ref()
            .and_then(|it| it.node_at(cell(event.offset_x()), cell(event.offset_y())));
        if let Some(node) = node {
            dispatch.send(Action::Look(Travel::To(node)));
        }
    };
    let read = move |part: fn(&TreeView) -> String| move || tree.read().as_ref().map(part);
    let dots = move |class, filter: fn(&TreeNode) -> bool| {
        view! { <path class=class d=move || tree.read().as_ref().map(|tree| tree.dots(filter)) /> }
    };
    view! {
        <When is=move || tree.read().is_some()>
            <div class="tree" node_ref=frame aria-hidden="true" on:click=clicked>
                <svg viewBox=read(|tree| format!("-0.5 -0.5 {TREE_COLUMNS} {}", tree.rows))>
                    {dots("current", |node| node.is_current)}
                    <path class="side-lines" d=read(|tree| tree.variations.clone()) />
                    <path class="main-line" d=read(|tree| tree.main_line.clone()) />
                    {dots("set-up", |node| node.side.is_none())}
                    {dots("rim", |node| node.side.is_some())}
                    {dots("first", |node| node.side == Some(Side::First))}
                    {dots("second", |node| node.side == Some(Side::Second))}
                    {dots("commented", |node| node.has_comment)}
                </svg>
            </div>
        </When>
    }
}
