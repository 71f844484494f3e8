//! The library's side of the page in `src/page`: one JSON object goes in, and JSON comes out.

#[cfg(all(feature = "wasm", target_family = "wasm"))]
mod browser;
mod catalogue;
mod document;
mod downloads;
mod edits;
mod play;
mod revision;
mod source;
mod view;

use std::num::NonZeroU64;

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::{Question, Solver, Topic, app::QuestionError, search::policy::COUNT_LIMIT};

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
    /// # Ok::<(), sudoku_sat::app::QuestionError>(())
    /// ```
    pub fn respond(&self, json: &str) -> Result<String, QuestionError> {
        let (name, mut fields) = Question::split(json)?;
        let is_solved = name == "write" && fields.shift_remove("solved") == Some(true.into());
        let is_play = ["lesson", "judge"].contains(&&*name);
        let corners = is_play.then(|| fields.shift_remove("corners")).flatten();
        let corners = corners
            .as_ref()
            .and_then(Value::as_object)
            .map(request)
            .transpose()?
            .unwrap_or_default();
        let question = |topic: Topic| Question::of_fields(topic.name(), &fields);
        let reply = match name.as_str() {
            "catalogue" => Ok(catalogue::catalogue(request(&fields)?)),
            "open" => edits::open(request(&fields)?),
            "view" => edits::view(request(&fields)?),
            "game" => edits::game(request(&fields)?),
            "candidates" => play::candidates(self, question(Topic::Check)?),
            "judge" => play::tutor(self, question(Topic::Verify)?, &corners),
            "lesson" => play::tutor(self, question(Topic::Hint)?, &corners),
            "prove" => downloads::prove(self, question(Topic::Check)?),
            "write" if is_solved => downloads::write(self, question(Topic::Solve)?),
            "write" => downloads::write(self, question(Topic::Convert)?),
            topic => {
                let mut question = Question::of_fields(topic, &fields)?;
                question.limit = question.limit.or(NonZeroU64::new(COUNT_LIMIT));
                question.count = question.count.min(COUNT_LIMIT);
                let reports = self.ask_input(&question);
                let records = reports.iter().map(|report| Value::from(report.json()));
                return Ok(records.map(|record| format!("{record}\n")).collect());
            }
        };
        let (Ok(record) | Err(record)) = reply;
        Ok(format!("{record}\n"))
    }
}

fn request<T: DeserializeOwned>(fields: &Map<String, Value>) -> Result<T, QuestionError> {
    T::deserialize(fields).map_err(|error| QuestionError(error.to_string()))
}
