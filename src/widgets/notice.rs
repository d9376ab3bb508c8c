//! Messages about bad input, about failures, and about work under way.

use yew::prelude::*;

use super::{Button, Sends, use_lang, use_page};
use crate::format::{clock, decimal};
use crate::link::Lang;
use crate::world::{Event, JobState, Status};

/// Work that ends sooner than this shows no progress bar, which would only flash.
const UNNOTICED_MS: f64 = 200.0;

#[derive(PartialEq, Properties)]
pub struct ProblemProps {
    pub message: AttrValue,
    #[prop_or_default]
    pub class: Classes,
    /// These are buttons that help to mend it.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Problem(props: &ProblemProps) -> Html {
    html! {
        <div class={classes!("notice", "error", props.class.clone())} role="alert" data-testid="error">
            <p>{&props.message}</p>
            {props.children.clone()}
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct JobStatusProps {
    pub job: Option<JobState>,
    pub label: AttrValue,
}

/// Says how long the job has taken, until there is a guess at what is left.
fn time_words(elapsed_ms: f64, left_ms: Option<f64>, lang: Lang) -> String {
    let Some(seconds) = left_ms.map(|it| it / 1000.0) else { return clock(elapsed_ms) };
    match seconds {
        ..55.0 => lang.seconds_left(5 * (seconds / 5.0).ceil().max(1.0) as u32),
        ..3600.0 => lang.minutes_left((seconds / 60.0).round() as u32),
        _ => lang.over_an_hour_left(),
    }
}

/// Shows progress and Stop while a job runs, and a way to run it again if it did not finish.
#[component]
pub fn JobStatus(JobStatusProps { job, label }: &JobStatusProps) -> Html {
    let lang = use_lang();
    let page = use_page();
    let Some(JobState { worker, status, elapsed_ms, left_ms }) = *job else {
        return html! { <div hidden=true /> };
    };
    let retry = |words: String| html! { <Button on_press={page.send.sending(Event::RetryJob(worker))}>{words}</Button> };
    match status {
        Status::Working(share) if elapsed_ms > UNNOTICED_MS => html! {
            <div class="job">
                <span>{format!("{label} {}", time_words(elapsed_ms, left_ms, lang))}</span>
                if let Some(share) = share {
                    <progress value={decimal(share.into(), 3)} aria-label={label} />
                } else {
                    <span class="busy" role="progressbar" aria-label={label} />
                }
                <Button on_press={page.send.sending(Event::StopJob(worker))}>{lang.stop()}</Button>
            </div>
        },
        Status::Working(_) | Status::Done => html! { <div hidden=true /> },
        Status::Stopped => html! {
            <div class="notice" role="status"><p>{lang.stopped()}</p>{retry(lang.start_over())}</div>
        },
        Status::Postponed => html! {
            <div class="notice" data-testid="postponed"><p>{lang.takes_a_while()}</p>{retry(lang.work_it_out())}</div>
        },
        Status::Failed => {
            html! { <Problem message={lang.worker_failed()}>{retry(lang.try_again())}</Problem> }
        }
    }
}
