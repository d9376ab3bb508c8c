use gloo_timers::callback::Interval;
use yew::prelude::*;

use super::{button, error};
use crate::ui::browser::now;
use crate::ui::format;
use crate::ui::text::use_lang;
use crate::ui::workers::{JobState, Status};

/// Work that ends sooner than this shows no progress bar, which would only flash.
const TICK_MS: u32 = 250;

#[derive(PartialEq, Properties)]
pub struct JobStatusProps {
    pub job: JobState,
    /// What the job is doing.
    pub label: String,
}

/// Progress and Stop while a job runs, and a way to run it again if it did not finish.
#[component]
pub fn JobStatus(JobStatusProps { job, label }: &JobStatusProps) -> Html {
    let lang = use_lang();
    let elapsed = use_state_eq(|| 0.0);
    let setter = elapsed.setter();
    use_effect_with(job.is_working(), move |&is_working| {
        setter.set(0.0);
        let start = now();
        let ticker = is_working.then(|| Interval::new(TICK_MS, move || setter.set(now() - start)));
        move || drop(ticker)
    });
    match job.status {
        Status::Working(share) if *elapsed > 0.0 => html! {
            <div class="job">
                <span>{ label }{ " " }{ format::clock(*elapsed) }</span>
                if let Some(share) = share {
                    <progress aria-label={label.clone()} value={format::decimal(share.into(), 3)} />
                } else {
                    <span class="busy" role="progressbar" aria-label={label.clone()} />
                }
                { button("", lang.stop(), job.stop.clone()) }
            </div>
        },
        Status::Stopped => html! {
            <div class="notice" role="status">
                <p>{ lang.stopped() }</p>
                { button("", lang.try_again(), job.retry.clone()) }
            </div>
        },
        Status::Failed => {
            error(lang.worker_failed(), button("", lang.try_again(), job.retry.clone()))
        }
        // Yew loses its place beside a component that draws nothing.
        _ => html! { <span hidden=true /> },
    }
}
