//! Formulas such as `abs(a - b) != 3`, in which a letter stands for a cell.

use std::str::FromStr;

use syn::{BinOp, Expr, Lit, UnOp};

use crate::puzzle::{MAX_HIDDEN_VALUE, Value};

/// The parser recurses for each of these, so they are counted first.
const MAX_SIGNS: usize = 100;
const MAX_BRACKETS: usize = 30;
/// No result on the way may pass this, so that none overflows.
const MAX_RESULT: f64 = 1e38;
const FUNCTIONS: [&str; 3] = ["abs", "min", "max"];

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

#[derive(Clone, Copy, PartialEq)]
enum Sort {
    Number,
    Truth,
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

    fn apply(operation: Operation, left: Self, right: Self) -> Self {
        Self::Apply(operation, Box::new([left, right]))
    }

    fn of(expression: &Expr, wanted: Sort) -> Result<Self, String> {
        let number = |expression| Self::of(expression, Sort::Number);
        let (term, sort) = match expression {
            Expr::Paren(inner) => return Self::of(&inner.expr, wanted),
            Expr::Lit(literal) if let Lit::Int(digits) = &literal.lit => (
                Self::Number(digits.base10_parse().map_err(|_| "a number is too large")?),
                Sort::Number,
            ),
            Expr::Path(_) if let &[letter] = name(expression).as_bytes() => {
                (Self::Cell((letter - b'a').into()), Sort::Number)
            }
            Expr::Unary(unary) if let UnOp::Neg(_) = unary.op => (
                Self::apply(i128::checked_sub, Self::Number(0), number(&unary.expr)?),
                Sort::Number,
            ),
            Expr::Unary(unary) if let UnOp::Not(_) = unary.op => {
                let truth = Self::of(&unary.expr, Sort::Truth)
                    .map_err(|_| "not needs a comparison in brackets, as in not (a == b)")?;
                (Self::apply(i128::checked_sub, Self::Number(1), truth), Sort::Truth)
            }
            Expr::Binary(binary) => Self::binary(&binary.left, &binary.op, &binary.right)?,
            Expr::Call(call) => {
                let terms: Vec<Self> = call.args.iter().map(number).collect::<Result<_, _>>()?;
                (
                    Self::call(&name(&call.func), terms)
                        .ok_or("the functions are abs(x), min(x, y) and max(x, y)")?,
                    Sort::Number,
                )
            }
            _ => return Err(UNREADABLE.to_owned()),
        };
        match wanted {
            _ if sort == wanted => Ok(term),
            Sort::Truth => Err("a comparison such as == or < is missing".to_owned()),
            Sort::Number => Err("a comparison stands where a number belongs".to_owned()),
        }
    }

    fn binary(left: &Expr, sign: &BinOp, right: &Expr) -> Result<(Self, Sort), String> {
        let both =
            |sort| Ok::<_, String>(Box::new([Self::of(left, sort)?, Self::of(right, sort)?]));
        let (operation, sort): (Operation, Sort) = match sign {
            BinOp::And(_) => {
                return Ok((Self::Apply(|a, b| Some(a & b), both(Sort::Truth)?), Sort::Truth));
            }
            BinOp::Or(_) => {
                return Ok((Self::Apply(|a, b| Some(a | b), both(Sort::Truth)?), Sort::Truth));
            }
            BinOp::Add(_) => (i128::checked_add, Sort::Number),
            BinOp::Sub(_) => (i128::checked_sub, Sort::Number),
            BinOp::Mul(_) => (i128::checked_mul, Sort::Number),
            BinOp::Div(_) => (i128::checked_div_euclid, Sort::Number),
            BinOp::Rem(_) => (i128::checked_rem_euclid, Sort::Number),
            BinOp::Eq(_) => (|a, b| Some((a == b).into()), Sort::Truth),
            BinOp::Ne(_) => (|a, b| Some((a != b).into()), Sort::Truth),
            BinOp::Lt(_) => (|a, b| Some((a < b).into()), Sort::Truth),
            BinOp::Le(_) => (|a, b| Some((a <= b).into()), Sort::Truth),
            BinOp::Gt(_) => (|a, b| Some((a > b).into()), Sort::Truth),
            BinOp::Ge(_) => (|a, b| Some((a >= b).into()), Sort::Truth),
            _ => return Err(UNREADABLE.to_owned()),
        };
        // Two comparisons can be compared, to say that both hold or neither.
        let may_be_truths = matches!(sign, BinOp::Eq(_) | BinOp::Ne(_));
        let are_truths = may_be_truths && sort_of(left) == Sort::Truth;
        let terms = both(if are_truths { Sort::Truth } else { Sort::Number })?;
        Ok((Self::Apply(operation, terms), sort))
    }

    fn call(function: &str, terms: Vec<Self>) -> Option<Self> {
        let operation: Operation = match (function, terms.len()) {
            ("abs", 1) => |_, number| number.checked_abs(),
            ("min", 2..) => |a, b| Some(a.min(b)),
            ("max", 2..) => |a, b| Some(a.max(b)),
            _ => return None,
        };
        let unused = (terms.len() == 1).then_some(Self::Number(0));
        unused.into_iter().chain(terms).reduce(|left, right| Self::apply(operation, left, right))
    }
}

const UNREADABLE: &str = "it takes only + - * / %, == != < <= > >=, and, or, not, abs, min and max";

fn sort_of(expression: &Expr) -> Sort {
    use BinOp::{Add, Div, Mul, Rem, Sub};
    match expression {
        Expr::Paren(inner) => sort_of(&inner.expr),
        Expr::Unary(unary) if matches!(unary.op, UnOp::Not(_)) => Sort::Truth,
        Expr::Binary(binary)
            if !matches!(binary.op, Add(_) | Sub(_) | Mul(_) | Div(_) | Rem(_)) =>
        {
            Sort::Truth
        }
        _ => Sort::Number,
    }
}

/// No part of the expression is further from zero than this.
fn bound(expression: &Expr) -> f64 {
    match expression {
        Expr::Paren(inner) => bound(&inner.expr),
        Expr::Unary(unary) => bound(&unary.expr),
        Expr::Call(call) => call.args.iter().map(bound).sum(),
        Expr::Binary(binary) if let BinOp::Mul(_) = binary.op => {
            bound(&binary.left) * bound(&binary.right)
        }
        Expr::Binary(binary) => bound(&binary.left) + bound(&binary.right),
        Expr::Lit(literal) if let Lit::Int(digits) = &literal.lit => {
            digits.base10_parse().map_or(f64::MAX, |number: f64| number.max(1.0))
        }
        _ => (MAX_HIDDEN_VALUE + 1) as f64,
    }
}

fn name(expression: &Expr) -> String {
    let Expr::Path(path) = expression else { return String::new() };
    path.path.get_ident().map(ToString::to_string).unwrap_or_default()
}

/// Formulas are expressions as Rust writes them, so its parser reads them once the words are signs.
impl FromStr for Formula {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let is_word = |byte: &u8| byte.is_ascii_alphanumeric();
        let is_known = |byte: &u8| is_word(byte) || b" +-*/%=!<>&|(),".contains(byte);
        if !text.bytes().all(|byte| is_known(&byte)) || text.contains("//") || text.contains("/*") {
            return Err(format!("its formula cannot be read: {UNREADABLE}"));
        }
        let signs = text.bytes().filter(|byte| !is_word(byte) && *byte != b' ').count()
            + text.matches("not").count();
        if signs > MAX_SIGNS || text.matches('(').count() > MAX_BRACKETS {
            return Err(format!(
                "a formula has at most {MAX_SIGNS} signs and {MAX_BRACKETS} pairs of brackets"
            ));
        }
        let (mut rust, mut cells) = (String::new(), 0);
        let sort = |byte: &u8| (is_word(byte), b"=!<>".contains(byte));
        for piece in text.to_ascii_lowercase().as_bytes().chunk_by(|a, b| sort(a) == sort(b)) {
            let word = String::from_utf8_lossy(piece);
            rust += match (&*word, piece) {
                ("and", _) => "&&",
                ("or", _) => "||",
                ("not", _) => "!",
                ("=", _) => "==",
                // With a minus right after it, this would be another sign.
                ("<", _) => "< ",
                (_, &[letter @ b'a'..=b'z']) => {
                    cells = cells.max(usize::from(letter - b'a') + 1);
                    &word
                }
                _ if piece.iter().any(u8::is_ascii_alphabetic) && !FUNCTIONS.contains(&&*word) => {
                    return Err(format!(
                        "its formula has the word \"{word:.40}\"; the cells are a, b, c and so on"
                    ));
                }
                _ => &word,
            };
        }
        let term = syn::parse_str(&rust).map_err(|error| match error.to_string() {
            chained if chained.contains("chained") => {
                "comparisons cannot be chained; write a < b and b < c".to_owned()
            }
            _ => format!("a bracket, a sign or a value is missing or out of place; {UNREADABLE}"),
        });
        let term = term.and_then(|expression| match bound(&expression) {
            ..=MAX_RESULT => Term::of(&expression, Sort::Truth),
            _ => Err("its results could have more than 38 digits".to_owned()),
        });
        Ok(Self {
            term: term.map_err(|cause| format!("its formula cannot be read: {cause}"))?,
            cells,
        })
    }
}
