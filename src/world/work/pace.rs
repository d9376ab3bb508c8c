//! Guesses how long a job has left. Counts slow down as they go, so only their recent pace tells.

/// A guess is of no use before a job has run so long.
const FIRST_GUESS_MS: f64 = 2000.0;

/// So much was done after so long.
#[derive(Clone, Copy, Default)]
struct Mark {
    elapsed_ms: f64,
    share: f64,
}

/// A new mark is set each time that the job's age has doubled. The pace is that since the one before.
#[derive(Clone, Copy, Default)]
pub struct Pace {
    older: Mark,
    newer: Mark,
    share: f64,
}

impl Pace {
    pub fn note(&mut self, elapsed_ms: f64, share: f32) {
        self.share = share.into();
        if elapsed_ms >= 2.0 * self.newer.elapsed_ms {
            (self.older, self.newer) = (self.newer, Mark { elapsed_ms, share: self.share });
        }
    }

    pub fn left_ms(&self, elapsed_ms: f64) -> Option<f64> {
        let gained = self.share - self.older.share;
        let taken_ms = elapsed_ms - self.older.elapsed_ms;
        (elapsed_ms > FIRST_GUESS_MS && gained > 0.0)
            .then(|| (1.0 - self.share) / gained * taken_ms)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quick_start_is_forgotten() {
        let mut pace = Pace::default();
        for second in 1..=20 {
            pace.note(1000.0 * f64::from(second), 0.5 + f32::from(second as u8) / 128.0);
        }
        assert_eq!(pace.left_ms(20_000.0).map(f64::round), Some(44_000.0));
    }
}
