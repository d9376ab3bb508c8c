//! The screens' models, in a make-believe browser: by the tasks that people do, and at random.

mod browser;
mod lesson;
mod moves;
mod niu;
mod practice;
mod random_use;
mod records;
mod screen;
mod simulation;
mod solving;
mod storage;
mod workers;
