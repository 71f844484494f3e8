//! The library's side of the page in `src/page`: one JSON object goes in, and JSON comes out.

#[cfg(all(feature = "wasm", target_family = "wasm"))]
mod browser;
mod catalogue;
mod downloads;
mod pictures;
mod source;
mod view;

use std::num::NonZeroU64;

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::{Question, QuestionError, Report, Solver, search::policy::COUNT_LIMIT};

type Record = Map<String, Value>;

impl Solver {
    /// Answers a [`Question`] in JSON with its records, one on each line. It also answers the
    /// further questions that the workbench page asks, which may change with the page.
    ///
    /// A list of all solutions ends at 10,000 unless it has a `limit`, and a `count` of new
    /// puzzles always does.
    ///
    /// ```
    /// let answer = sudoku_sat::Solver::new().respond(r#"{"question": "count", "input": "1..4..1..1..4..1"}"#)?;
    /// assert!(answer.contains(r#""count":2"#));
    /// # Ok::<(), sudoku_sat::QuestionError>(())
    /// ```
    pub fn respond(&self, json: &str) -> Result<String, QuestionError> {
        let mut fields = Question::fields_in(json)?;
        let reply = match fields.get("question").and_then(Value::as_str) {
            Some("catalogue") => Ok(catalogue::catalogue(request(&mut fields)?)),
            Some("view") => view::view(request(&mut fields)?),
            Some("draw") => pictures::draw(request(&mut fields)?),
            Some("candidates") => pictures::candidates(self, request(&mut fields)?),
            Some("lesson") => pictures::lesson(self, request(&mut fields)?),
            Some("prove") => downloads::prove(self, request(&mut fields)?),
            Some("write") => downloads::write(self, request(&mut fields)?),
            _ => {
                let mut question = Question::of_fields(fields)?;
                question.limit = question.limit.or(NonZeroU64::new(COUNT_LIMIT));
                question.count = question.count.min(COUNT_LIMIT);
                return Ok(self.ask_input(&question).iter().map(Report::json).map(line).collect());
            }
        };
        Ok(line(reply.unwrap_or_else(|report| report.json())))
    }
}

fn request<T: DeserializeOwned>(fields: &mut Record) -> Result<T, QuestionError> {
    fields.shift_remove("question");
    T::deserialize(&*fields).map_err(|error| QuestionError(error.to_string()))
}

fn line(record: Record) -> String {
    format!("{}\n", Value::from(record))
}
