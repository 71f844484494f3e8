//! Reports and formulas, as Python holds them.

use std::{collections::HashSet, sync::Arc};

use itertools::Itertools;
use pyo3::{exceptions::PyValueError, prelude::*};

use super::waiting::{briefly, interruptibly};
use crate::{
    Answer, Cell, Document, Entry, Format, Formula, Outcome, Printer, Report, Solver, Status,
    app::Message, exchange::DecodeError,
};

fn invalid(cause: impl ToString) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

/// A report, which is put into words only when Python asks.
#[pyclass(frozen, module = "sudoku_sat._native")]
pub struct Reply {
    report: Report,
    format: Format,
}

impl Reply {
    pub fn new(report: Report, format: Option<Format>) -> Self {
        Self { report, format: format.unwrap_or(Format::Grid) }
    }
}

#[pymethods]
impl Reply {
    fn is_yes(&self) -> bool {
        self.report.outcome() == Outcome::Yes
    }

    fn is_invalid(&self) -> bool {
        self.report.status() == Some(Status::Invalid)
    }

    fn record<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        Ok(pythonize::pythonize(py, &self.report.json())?)
    }

    fn svg(&self, py: Python) -> PyResult<Option<String>> {
        let printer = Printer { format: Some(Format::Svg), ..Printer::default() };
        let printed = briefly(py, || printer.print(self.report.clone(), 1))?;
        Ok(printed.is_picture.then_some(printed.text))
    }

    fn formula(&self) -> Option<Clauses> {
        self.report.shared_formula().cloned().map(Clauses)
    }
}

/// The reports as the tool prints them. It fails if their format cannot carry a puzzle.
#[pyfunction]
pub fn text(py: Python, replies: Vec<Py<Reply>>) -> PyResult<String> {
    let (mut document, mut text) = (Document::default(), String::new());
    for Reply { report, format } in replies.iter().map(Py::get) {
        let printer = Printer { format: Some(*format), ..Printer::default() };
        let printed = briefly(py, || printer.print(report.clone(), 1))?;
        for message in &printed.messages {
            if let (Message::Error(cause), None) = (message, report.error()) {
                return Err(invalid(cause));
            }
        }
        document.add(&printed, &mut text);
    }
    document.finish(&mut text);
    Ok(text)
}

#[pyclass(frozen, module = "sudoku_sat._native")]
pub struct Clauses(Arc<Formula>);

#[pymethods]
impl Clauses {
    #[new]
    fn new(py: Python, dimacs: &str) -> PyResult<Self> {
        briefly(py, || dimacs.parse::<Formula>())?.map(Arc::new).map(Self).map_err(invalid)
    }

    fn lists(&self) -> Vec<Vec<i32>> {
        self.0
            .cnf()
            .clauses()
            .map(|clause| clause.iter().map(|lit| lit.to_dimacs()).collect())
            .collect()
    }

    fn variable_count(&self) -> usize {
        self.0.cnf().variable_count()
    }

    fn cell_variables(&self) -> Vec<usize> {
        self.0.cell_variables()
    }

    fn literal(&self, cell: &str, value: usize) -> PyResult<i32> {
        let puzzle = self.0.puzzle();
        let cell =
            cell.parse::<Cell>().ok().filter(|&cell| puzzle.shape().contains(cell)).ok_or_else(
                || invalid(format!("{cell:?} is not a cell of this grid, such as r1c2")),
            )?;
        let digit = puzzle
            .domains
            .of(cell)
            .digit(value)
            .ok_or_else(|| invalid(format!("{value} is not a digit of this puzzle")))?;
        let lit = Some(self.0.lit(cell, digit)).filter(|lit| !lit.is_constant());
        let settled = || {
            invalid(format!(
                "the givens settle {cell}={value}, so only the standard and minimal encodings have a variable for it"
            ))
        };
        Ok(lit.ok_or_else(settled)?.to_dimacs())
    }

    fn decode(&self, py: Python, model: Vec<i32>) -> PyResult<Reply> {
        let formula = self.0.clone();
        let decode = move |cancel: &_| {
            // A model may list only what is true, or have further variables for the caller's own clauses.
            let model = HashSet::<i32>::from_iter(model);
            let variables = 1..=formula.cnf().variable_count() as i32;
            let mut lits = variables.map(|own| if model.contains(&own) { own } else { -own });
            let answer: Answer = format!("s SATISFIABLE\nv {} 0", lits.join(" ")).parse()?;
            let (decoded, solver) = (answer.decode(&formula)?, Solver::new().cancel_on(cancel));
            Ok(solver.report_decoded(decoded, &Entry::from(&*formula), Some(&formula)))
        };
        let report: Result<Report, DecodeError> = interruptibly(py, decode)?;
        Ok(Reply::new(report.map_err(invalid)?, None))
    }
}
