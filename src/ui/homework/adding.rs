//! Adding problems to a set: built-in ones, or one drawn by hand.

use leptos::prelude::*;

use crate::state::homework::{COUNTS, SIDES, Selection, SetIntent, SetView};
use crate::state::shared::course::LEVELS;
use crate::text::{Text, t};
use crate::ui::context::{use_dispatch, use_words};
use crate::ui::views::part;
use crate::ui::widgets::{Button, Icon, Select, When};

#[component]
pub fn Adding(view: Memo<SetView>) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let (sources, choice) = (part(view, |it| &it.sources), part(view, |it| &it.choice));
    let choose = move |change: fn(&mut Selection, usize)| {
        move |index| {
            let mut chosen = choice.get_untracked();
            change(&mut chosen, index);
            dispatch.send(SetIntent::Choose(chosen));
        }
    };
    let draw = move |side: usize| {
        let board = Text::from(format!("{side}×{side}"));
        view! { <Button label=board on_press=dispatch.sending(SetIntent::Draw(side)) /> }
    };
    view! {
        <details class="adding" open=view.read_untracked().count == 0 && view.read_untracked().results.is_none()>
            <summary>{words.say(t!(add_problems))}</summary>
            <div class="built-in">
                <Select
                    label=t!(theme_or_lesson)
                    options=move || sources.get().0
                    chosen=move || Some(choice.get().source)
                    on_change=choose(|choice, index| choice.source = index)
                />
                <When is=move || { choice.get().source < sources.read().1 }>
                    <Select
                        label=t!(problem_level)
                        options={(1..=LEVELS).map(Text::from).collect::<Vec<_>>()}
                        chosen=move || Some(choice.get().level - 1)
                        on_change=choose(|choice, index| choice.level = index + 1)
                    />
                    <Select
                        label=t!(how_many)
                        options=COUNTS.map(Text::from).to_vec()
                        chosen=move || COUNTS.iter().position(|&count| count == choice.get().count)
                        on_change=choose(|choice, index| choice.count = COUNTS[index])
                    />
                </When>
                <Button icon=Icon::NEW label=t!(add) on_press=dispatch.sending(SetIntent::AddBuiltIn) />
            </div>
            <fieldset>
                <legend>{words.say(t!(draw_your_own))}</legend>
                <div class="sending">{SIDES.map(draw)}</div>
            </fieldset>
            <p class="explanation">{words.say(t!(add_from_games))}</p>
        </details>
    }
}
