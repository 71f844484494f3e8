//! Answers as people and programs read them: lines, JSON records, sentences, pictures and pages.

mod book;
mod explanation;
mod formats;
mod lessons;
mod printer;
mod record;
mod sheets;
mod status;
mod undecided;
mod verdicts;

pub use book::Book;
pub(crate) use printer::NO_ANSWER;
pub use printer::{Document, Format, Message, Printed, Printer};
pub use record::Report;
pub(crate) use record::{Figures, Origin, Written};
pub use status::{Outcome, Status};
