//! Messages: about bad input, about failures, and about work under way.

use niu24::format::{clock, decimal};
use niu24::model::{Action, JobState, Status};

use super::button;
use crate::ui::element::El;
use crate::ui::text::Lang;

/// Work that ends sooner than this shows no progress bar, which would only flash.
const UNNOTICED_MS: f64 = 200.0;

/// A message about bad input or a failure, with anything that helps to mend it.
pub fn error(message: String, remedy: Option<El>) -> El {
    el!("div.notice.error", el!("p", message), remedy).role("alert").test_id("error")
}

pub fn notice(message: String) -> El {
    el!("p.notice", message)
}

/// Progress and Stop while a job runs, and a way to run it again if it did not finish.
pub fn job_status(job: Option<JobState>, label: String, lang: Lang) -> Option<El> {
    let JobState { worker, status, elapsed_ms } = job?;
    match status {
        Status::Working(share) if elapsed_ms > UNNOTICED_MS => {
            let bar = match share {
                Some(share) => el!("progress").attr("value", decimal(share.into(), 3)),
                None => el!("span.busy").role("progressbar"),
            };
            let words = el!("span", format!("{label} {}", clock(elapsed_ms)));
            Some(el!(
                "div.job",
                words,
                bar.label(label),
                button(lang.stop(), Action::StopJob(worker))
            ))
        }
        Status::Working(_) | Status::Done => None,
        Status::Stopped => {
            let start_over = button(lang.start_over(), Action::RetryJob(worker));
            Some(el!("div.notice", el!("p", lang.stopped()), start_over).role("status"))
        }
        Status::Postponed => {
            let go_on = button(lang.work_it_out(), Action::RetryJob(worker));
            Some(el!("div.notice", el!("p", lang.takes_a_while()), go_on).test_id("postponed"))
        }
        Status::Failed => {
            let retry = button(lang.try_again(), Action::RetryJob(worker));
            Some(error(lang.worker_failed(), Some(retry)))
        }
    }
}
