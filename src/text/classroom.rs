//! What a class does with a simulation: guessing, comparing and presenting.

use crate::link::Lang;

impl Lang {
    /// The parts of one subject's description that the other's lacks.
    pub fn difference(self, ours: &str, theirs: &str) -> Option<String> {
        let own: Vec<_> = ours
            .split(" · ")
            .filter(|part| theirs.split(" · ").all(|other| other != *part))
            .collect();
        (!own.is_empty()).then(|| crate::format::excerpt(&own.join(" · ")))
    }
}
