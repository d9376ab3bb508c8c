//! The screens' models, in a make-believe browser: by the tasks that people do, and at random.

mod browser;
mod find_the_niu;
mod invariants;
mod lesson;
mod mistake_book;
mod moves;
mod named_games;
mod niu;
mod patterns;
mod practice;
mod random_use;
mod records;
mod rounds;
mod score_book;
mod score_properties;
mod screen;
mod simulation;
mod solving;
mod storage;
mod table;
mod welcome;
mod workers;
