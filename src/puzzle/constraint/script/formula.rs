//! Formulas such as `abs(a - b) != 3`, in which a letter stands for a cell.

use std::str::FromStr;

use winnow::{
    ModalResult, Parser,
    ascii::{alphanumeric1, space0},
    combinator::{Infix, Prefix, alt, delimited, expression, opt, terminated},
    error::{ContextError, ErrMode},
    token::any,
};

use crate::puzzle::{MAX_HIDDEN_VALUE, Value};

/// The parser recurses for each of these, so they are counted first.
const MAX_SIGNS: usize = 100;
const MAX_BRACKETS: usize = 30;
/// No result on the way may pass this, so that none overflows.
const MAX_RESULT: f64 = 1e38;

// How tightly each sign binds.
const OR: i64 = 1;
const AND: i64 = 2;
const NOT: i64 = 3;
const COMPARISON: i64 = 4;
const SUM: i64 = 5;
const PRODUCT: i64 = 6;
const MINUS: i64 = 7;

const MISPLACED: &str = "a bracket, a sign or a value is missing or out of place; \
    it takes only + - * / %, == != < <= > >=, and, or, not, abs, min and max";

pub(crate) struct Formula {
    term: Term,
    /// How many cells it needs: up to the last letter that it uses.
    pub cells: usize,
}

/// A truth is 1 or 0. The result is `None` after a division by zero.
type Operation = fn(i128, i128) -> Option<i128>;

enum Term {
    Number(i128),
    Cell(usize),
    Apply(Operation, Box<[Term; 2]>),
}

impl Formula {
    /// A formula that divides by zero anywhere does not hold.
    pub fn holds(&self, values: &[Value]) -> bool {
        self.term.value(values) == Some(1)
    }
}

impl Term {
    fn value(&self, values: &[Value]) -> Option<i128> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Cell(place) => Some(values[*place] as i128),
            Self::Apply(operation, terms) => {
                operation(terms[0].value(values)?, terms[1].value(values)?)
            }
        }
    }

    fn cells(&self) -> usize {
        match self {
            Self::Number(_) => 0,
            Self::Cell(place) => place + 1,
            Self::Apply(_, terms) => terms[0].cells().max(terms[1].cells()),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Sort {
    Number,
    /// A truth that cannot be compared again until it has brackets around it.
    Comparison,
    Truth,
}

/// A term, with what the parser has to know of it.
struct Operand {
    term: Term,
    sort: Sort,
    /// No part of it is further from zero than this.
    bound: f64,
}

/// An error carries its cause, unless that is only [`MISPLACED`].
type Parsed<T> = ModalResult<T, ContextError<String>>;

fn refuse<T>(cause: impl Into<String>) -> Parsed<T> {
    let mut error = ContextError::new();
    error.push(cause.into());
    Err(ErrMode::Cut(error))
}

impl Operand {
    fn number(term: Term, bound: f64) -> Self {
        Self { term, sort: Sort::Number, bound }
    }

    fn zero() -> Self {
        Self::number(Term::Number(0), 0.0)
    }

    fn truth(self) -> Parsed<Self> {
        match self.sort {
            Sort::Number => refuse("a comparison such as == or < is missing"),
            _ => Ok(Self { sort: Sort::Truth, ..self }),
        }
    }

    fn join(self, operation: Operation, right: Self, sort: Sort) -> Self {
        let bound = self.bound + right.bound;
        Self { term: Term::Apply(operation, Box::new([self.term, right.term])), sort, bound }
    }

    fn logic(self, operation: Operation, right: Self) -> Parsed<Self> {
        Ok(self.truth()?.join(operation, right.truth()?, Sort::Truth))
    }

    fn arithmetic(self, operation: Operation, right: Self) -> Parsed<Self> {
        match (self.sort, right.sort) {
            (Sort::Number, Sort::Number) => Ok(self.join(operation, right, Sort::Number)),
            _ => refuse("a comparison stands where a number belongs"),
        }
    }

    fn times(self, right: Self) -> Parsed<Self> {
        Ok(Self { bound: self.bound * right.bound, ..self.arithmetic(i128::checked_mul, right)? })
    }

    fn compare(self, operation: Operation, right: Self) -> Parsed<Self> {
        match self.sort {
            Sort::Comparison => refuse("comparisons cannot be chained; write a < b and b < c"),
            _ => Ok(Self { sort: Sort::Comparison, ..self.arithmetic(operation, right)? }),
        }
    }

    /// Two truths can be compared too, to say that both hold or neither.
    fn equate(self, operation: Operation, right: Self) -> Parsed<Self> {
        match self.sort {
            Sort::Truth => Ok(self.join(operation, right.truth()?, Sort::Comparison)),
            _ => self.compare(operation, right),
        }
    }
}

/// A word, a number or a sign, without the spaces around it.
fn token<'a>(input: &mut &'a str) -> Parsed<&'a str> {
    let long_sign = alt(("==", "!=", "<=", ">=", "&&", "||"));
    delimited(space0, alt((alphanumeric1, long_sign, any.take())), space0).parse_next(input)
}

fn sign<'a>(wanted: &'static str) -> impl Parser<&'a str, &'a str, ErrMode<ContextError<String>>> {
    token.verify(move |found: &str| found == wanted)
}

/// Operands with signs before and between them, by precedence climbing.
fn formula(input: &mut &str) -> Parsed<Operand> {
    let prefix = token.verify_map(|sign| match sign {
        "-" => Some(Prefix(MINUS, |_, a| Operand::zero().arithmetic(i128::checked_sub, a))),
        "not" | "!" => Some(Prefix(NOT, |_, a: Operand| {
            Ok(a.truth()?.join(|a, _| Some(1 - a), Operand::zero(), Sort::Truth))
        })),
        _ => None,
    });
    let infix = token.verify_map(|sign| {
        let (power, fold): (_, fn(&mut &str, Operand, Operand) -> _) = match sign {
            "or" | "||" => (OR, |_, a, b| a.logic(|a, b| Some(a | b), b)),
            "and" | "&&" => (AND, |_, a, b| a.logic(|a, b| Some(a & b), b)),
            "=" | "==" => (COMPARISON, |_, a, b| a.equate(|a, b| Some((a == b).into()), b)),
            "!=" => (COMPARISON, |_, a, b| a.equate(|a, b| Some((a != b).into()), b)),
            "<" => (COMPARISON, |_, a, b| a.compare(|a, b| Some((a < b).into()), b)),
            "<=" => (COMPARISON, |_, a, b| a.compare(|a, b| Some((a <= b).into()), b)),
            ">" => (COMPARISON, |_, a, b| a.compare(|a, b| Some((a > b).into()), b)),
            ">=" => (COMPARISON, |_, a, b| a.compare(|a, b| Some((a >= b).into()), b)),
            "+" => (SUM, |_, a, b| a.arithmetic(i128::checked_add, b)),
            "-" => (SUM, |_, a, b| a.arithmetic(i128::checked_sub, b)),
            "*" => (PRODUCT, |_, a, b| a.times(b)),
            "/" => (PRODUCT, |_, a, b| a.arithmetic(i128::checked_div_euclid, b)),
            "%" => (PRODUCT, |_, a, b| a.arithmetic(i128::checked_rem_euclid, b)),
            _ => return None,
        };
        Some(Infix::Left(power, fold))
    });
    // Once an operand is due, nothing else will do, so the error stays where it is.
    let operand = expression(operand).prefix(prefix).infix(infix).parse_next(input);
    operand.map_err(ErrMode::cut)
}

/// A number, a cell, a call, or a formula in brackets.
fn operand(input: &mut &str) -> Parsed<Operand> {
    let starts_operand = |word: &str| {
        word == "("
            || (word.starts_with(char::is_alphanumeric) && !["not", "and", "or"].contains(&word))
    };
    let word = token.verify(starts_operand).parse_next(input)?;
    match word.as_bytes() {
        b"(" => {
            let inner = terminated(formula, sign(")")).parse_next(input).map_err(ErrMode::cut)?;
            if inner.sort == Sort::Number { Ok(inner) } else { inner.truth() }
        }
        b"abs" | b"min" | b"max" => call(word, input).map_err(ErrMode::cut),
        &[letter @ b'a'..=b'z'] => {
            Ok(Operand::number(Term::Cell((letter - b'a').into()), (MAX_HIDDEN_VALUE + 1) as f64))
        }
        digits if digits.iter().all(u8::is_ascii_digit) => match word.parse::<i128>() {
            Ok(number) => Ok(Operand::number(Term::Number(number), number.max(1) as f64)),
            Err(_) => refuse("a number has more than 38 digits"),
        },
        _ => refuse(format!("it has the word \"{word:.40}\"; the cells are a, b, c and so on")),
    }
}

fn call(function: &str, input: &mut &str) -> Parsed<Operand> {
    let first = (sign("("), formula).parse_next(input)?.1;
    let mut rest = Vec::new();
    while opt(sign(",")).parse_next(input)?.is_some() && !input.starts_with(')') {
        rest.push(formula(input)?);
    }
    sign(")").parse_next(input)?;
    let operation: Operation = match (function, rest.len()) {
        ("abs", 0) => return first.arithmetic(|a, _| a.checked_abs(), Operand::zero()),
        ("min", 1..) => |a, b| Some(a.min(b)),
        ("max", 1..) => |a, b| Some(a.max(b)),
        _ => return refuse("the functions are abs(x), min(x, y) and max(x, y)"),
    };
    rest.into_iter().try_fold(first, |left, right| left.arithmetic(operation, right))
}

impl FromStr for Formula {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.to_ascii_lowercase();
        let signs =
            text.matches(|c: char| c.is_ascii_punctuation()).count() + text.matches("not").count();
        if signs > MAX_SIGNS || text.matches('(').count() > MAX_BRACKETS {
            return Err(format!(
                "a formula has at most {MAX_SIGNS} signs and {MAX_BRACKETS} pairs of brackets"
            ));
        }
        let mut whole = |input: &mut &str| match formula(input)? {
            Operand { bound, .. } if bound > MAX_RESULT => {
                refuse("its results could have more than 38 digits")
            }
            operand if input.is_empty() => operand.truth(),
            // What is left over is the error.
            operand => Ok(operand),
        };
        let term = whole.parse(&text).map(|operand| operand.term).map_err(|error| {
            let cause = error.inner().context().next().map_or(MISPLACED, String::as_str);
            let place = match &text[error.offset()..] {
                "" => "at its end".to_owned(),
                rest => format!("at character {}, before \"{rest:.20}\"", error.offset() + 1),
            };
            format!("its formula cannot be read {place}: {cause}")
        })?;
        Ok(Self { cells: term.cells(), term })
    }
}
