//! The one function that the page's worker calls.

use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::Solver;

#[wasm_bindgen]
pub fn respond(json: &str) -> Result<String, JsError> {
    Ok(Solver::new().respond(json)?)
}
