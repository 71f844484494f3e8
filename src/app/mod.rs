//! What a front end needs: a [`Question`] goes in, and a [`Report`] comes out in any [`Format`].

mod ask;
mod report;
#[cfg(feature = "workbench")]
mod workbench;

pub use ask::{Question, QuestionError, Series, Topic};
pub use report::{
    Book, Cost, Document, Format, Message, Outcome, Printed, Printer, Report, Status,
};
