use std::ops::Range;

/// One page of a list. Pages count from 0.
#[derive(Clone, Copy)]
pub struct Paging {
    pub page: usize,
    pub last_page: usize,
    pub length: usize,
    page_size: usize,
}

impl Paging {
    /// A page past the end is the last one.
    pub(super) fn new(page: usize, length: usize, page_size: usize) -> Self {
        let last_page = length.saturating_sub(1) / page_size;
        Self { page: page.min(last_page), last_page, length, page_size }
    }

    pub fn shown(self) -> Range<usize> {
        self.page * self.page_size..self.length.min((self.page + 1) * self.page_size)
    }
}
