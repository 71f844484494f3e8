//! Answers as people and programs read them: lines, JSON records, sentences, pictures and pages.

mod book;
mod explanation;
mod formats;
mod lessons;
mod record;
mod verdicts;
mod words;

pub use book::Book;
pub use record::{Report, Status};
