//! The worksheet. It is in the page only for the printer.

use std::sync::Arc;

use leptos::prelude::*;

use crate::browser::page::{Flag, set_flag};
use crate::state::homework::{Figure, Worksheet};
use crate::text::t;
use crate::ui::context::use_words;
use crate::ui::widgets::{QrCode, Sentence};

const QUESTIONS_ON_A_PAGE: usize = 6;
/// A longer one is set smaller, to leave room for its diagram.
const SHORT_QUESTION: usize = 160;
const ANSWERS_ON_A_PAGE: usize = 12;

#[component]
pub fn Sheets(sheet: Arc<Worksheet>) -> impl IntoView {
    let words = use_words();
    set_flag(Flag::Worksheet, true);
    on_cleanup(|| set_flag(Flag::Worksheet, false));
    let questions =
        sheet.questions.chunks(QUESTIONS_ON_A_PAGE).enumerate().map(|(page, figures)| {
            let link = sheet.link.clone().filter(|_| page == 0);
            view! {
                <section class="paper-page">
                    <div class="heading">
                        <h2><Sentence text=sheet.title.clone() /></h2>
                        <p class="name-line">{words.say(t!(name_line))}</p>
                        {link.map(|text| view! { <QrCode text label=t!(set_code) /> })}
                    </div>
                    {diagrams(figures)}
                </section>
            }
        });
    let answers = sheet.answers.chunks(ANSWERS_ON_A_PAGE).map(|figures| {
        view! {
            <section class="paper-page answers">
                <div class="heading"><h2><Sentence text=t!(answers_to, title = sheet.title.clone()) /></h2></div>
                {diagrams(figures)}
            </section>
        }
    });
    let (questions, answers) = (questions.collect_view(), answers.collect_view());
    view! { <div class="worksheet">{questions}{answers}</div> }
}

fn diagrams(figures: &[Figure]) -> impl IntoView + use<> {
    let draw = |Figure { number, svg, heading, words }: Figure| {
        let is_long = use_words().now(&words).chars().count() > SHORT_QUESTION;
        view! {
            <figure>
                <figcaption>
                    <strong><Sentence text=t!(numbered, number = number, label = heading) /></strong>
                    <p class:long=is_long><Sentence text=words /></p>
                </figcaption>
                // Our own drawing, in which all that people have typed is escaped.
                <div inner_html=svg />
            </figure>
        }
    };
    view! { <div class="figures">{figures.iter().cloned().map(draw).collect_view()}</div> }
}
