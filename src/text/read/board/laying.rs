//! Lays rows of text on a board, in each way that people write its gaps.

use std::cmp::Reverse;

use itertools::{Itertools, iproduct};

use super::choice::check_place;
use crate::text::read::guess::row::{self, Row};
use crate::text::read::{GAP, Place, ReadError, Text, Token, wrong_width};
use crate::{Cell, Shape};

/// A spreadsheet may have this many empty rows above the board, and as many columns beside it.
pub const WIDEST_MARGIN: usize = 3;
/// A way is given up unless one of so many first rows fits.
const ROWS_TRIED: usize = 3;

/// A line, split in each way that could give its cells.
pub struct Split {
    pub fields: Vec<Token>,
    pub words: Vec<Token>,
    pub chars: Vec<Token>,
    text: String,
    pub at: Place,
}

impl Split {
    pub fn of(text: &str, at: Place) -> Self {
        // An editor trims the empty fields at the end of a row, which may leave very few.
        let few =
            || text.split('\t').map(|field| Token::new(field.trim(), at.of(field, text))).collect();
        let fields = row::delimited(text, at)
            .or_else(|| (!text.contains('|')).then(few))
            .unwrap_or_default();
        Self {
            fields,
            words: row::words(text, at),
            chars: row::chars(text, at),
            text: text.to_owned(),
            at,
        }
    }

    pub fn of_row((row, at): &(Row, Place)) -> Self {
        let (fields, text) = (row.cells.clone(), row.cells.iter().join(","));
        Self { fields, words: Vec::new(), chars: Vec::new(), text, at: *at }
    }

    pub fn views(&self) -> [&[Token]; 3] {
        [&self.fields, &self.words, &self.chars]
    }

    /// Whether it only stands between rows. An empty row of a sheet does not.
    pub fn is_rule(&self) -> bool {
        let is_stroke =
            |token: &Token| matches!(token.text, Text::Char('+' | '=' | '-' | ':' | GAP));
        let has_empty_cell = self.fields.len() > 1 && self.fields.iter().any(Token::is_empty);
        self.chars.iter().all(is_stroke) && (!has_empty_cell || self.text.contains('|'))
    }
}

/// How the gaps of a text are written.
#[derive(Clone, Copy, PartialEq)]
enum Gaps {
    /// As spaces, or not at all.
    Unwritten,
    /// Each has a token, except perhaps those that end a row.
    Written,
    /// Each is a field of a sheet, whose rows are so wide and start with so many empty fields.
    InSheet { width: usize, margin: usize },
    /// The same with tabs, where each row has lost the empty fields at its end.
    Trimmed,
}

/// One way to lay the rows of a text on a board.
#[derive(Clone, Copy)]
struct Way {
    shape: Shape,
    /// A place in [`Split::views`].
    view: usize,
    gaps: Gaps,
}

impl Way {
    fn all(shape: Shape, splits: &[Split]) -> impl Iterator<Item = Self> {
        let fields = || splits.iter().map(|split| &split.fields);
        let width = fields().map(Vec::len).max().unwrap_or(0);
        // Without gaps, nothing shows where a margin ends.
        let spare = width.checked_sub(shape.columns()).filter(|_| shape.has_gaps());
        let margins = spare.into_iter().flat_map(|spare| 0..=spare.min(WIDEST_MARGIN));
        let is_trimmed = width == shape.columns()
            && splits.iter().any(|split| split.text.contains('\t'))
            && fields().all(|cells| cells.last().is_some_and(|last| !last.is_empty()))
            && fields().flatten().all(|cell| cell.is_empty() || !cell.may_be_blank());
        let in_sheet = margins.map(move |margin| Gaps::InSheet { width, margin });
        let in_sheet = in_sheet.chain(is_trimmed.then_some(Gaps::Trimmed)).map(|gaps| (0, gaps));
        let ways = iproduct!(0..3, [Gaps::Unwritten, Gaps::Written]).chain(in_sheet);
        ways.map(move |(view, gaps)| Self { shape, view, gaps })
    }

    /// The places in a row of the board that a text writes, and what it has for them.
    fn pair(self, row: usize, split: &Split) -> (Vec<Cell>, &[Token]) {
        let (shape, mut tokens) = (self.shape, split.views()[self.view]);
        let mut places = (0..shape.columns()).map(|column| Cell::at(row, column)).collect_vec();
        let end = places.iter().rposition(|&place| shape.contains(place)).map(|last| last + 1);
        match self.gaps {
            Gaps::Unwritten => {
                let holes = if tokens.iter().any(Token::is_gap) { shape.holes() } else { &[] };
                places.retain(|place| shape.contains(*place) || holes.contains(place));
            }
            Gaps::Written if end != Some(tokens.len()) => {}
            Gaps::Written | Gaps::Trimmed => places.truncate(tokens.len()),
            Gaps::InSheet { width, margin } if tokens.len() == width => {
                let inside = margin..margin + places.len();
                let mut outside = tokens[..inside.start].iter().chain(&tokens[inside.end..]);
                tokens = if outside.all(Token::is_empty) { &tokens[inside] } else { &[] };
            }
            Gaps::InSheet { .. } => places.resize(tokens.len() + 1, Cell::at(row, 0)),
        }
        (places, tokens)
    }

    fn is_worth_trying(self, rows: &[usize], splits: &[Split]) -> bool {
        let mut pairs =
            rows.iter().zip(splits).take(ROWS_TRIED).map(|(&row, split)| self.pair(row, split));
        pairs.any(|(places, tokens)| places.len() == tokens.len())
    }

    fn lay(self, rows: &[usize], splits: &[Split]) -> Laid {
        let (shape, at) = (self.shape, splits[0].at);
        let unwritten = |place| Token {
            text: if shape.contains(place) { Text::Empty } else { Text::Char(GAP) },
            at,
        };
        let tokens = shape.bounds().places().map(unwritten).collect();
        let mut laid = Laid {
            shape,
            tokens,
            needed: rows.len(),
            fitting: Vec::new(),
            misfits: 0,
            misfit: None,
        };
        let mut starts = Vec::new();
        for (&row, split) in rows.iter().zip(splits) {
            let (places, tokens) = self.pair(row, split);
            let mut placed = places.iter().copied().zip(tokens);
            let start =
                placed.clone().next().map(|(place, token)| (place.column(), token.at.column));
            // Where gaps are spaces, a row that starts further right on the board does so in the text.
            let crosses = |&(a, b): &(usize, usize)| {
                start.is_some_and(|(c, d)| (a < c && b > d) || (a > c && b < d))
            };
            let outcome = if places.len() != tokens.len() {
                Err(wrong_width(tokens.len(), places.len(), split.text.trim(), split.at))
            } else if self.gaps == Gaps::Unwritten && starts.iter().any(crosses) {
                Err(split.at.error("this row starts on the other side of the board"))
            } else {
                placed.clone().try_for_each(|(place, token)| check_place(token, place, shape))
            };
            if let Err(misfit) = outcome {
                laid.misfits += 1;
                laid.misfit.get_or_insert(misfit);
                continue;
            }
            for (place, token) in &mut placed {
                laid.tokens[row * shape.columns() + place.column()] = token.clone();
            }
            starts.extend(start);
            laid.fitting.push(row);
        }
        laid
    }
}

/// What came of a way.
pub struct Laid {
    pub shape: Shape,
    /// One for each place.
    pub tokens: Vec<Token>,
    /// How many rows the board has, and those that the text fits.
    pub needed: usize,
    pub fitting: Vec<usize>,
    /// How many rows of the text do not fit, and why the first does not.
    pub misfits: usize,
    misfit: Option<ReadError>,
}

impl Laid {
    /// Why it is not the whole of these rows, or their start if more boards may follow.
    pub fn fault(&self, splits: &[Split], may_go_on: bool) -> Option<ReadError> {
        let (count, needed) = (splits.len(), self.needed);
        if count == needed || (may_go_on && count >= 2 * needed) {
            return self.misfit.clone();
        }
        // A missing row makes others seem to have the wrong width.
        Some(
            splits[0]
                .at
                .error(format!("the board that starts here has {count} rows, not {needed}")),
        )
    }
}

/// The best way for each board that has one, with the board that fits best first.
pub fn lay_on(boards: &[Shape], splits: &[Split]) -> Vec<Laid> {
    let best = |&shape: &Shape| {
        let rows = shape.cells().map(Cell::row).dedup().collect_vec();
        let ways = Way::all(shape, splits).filter(|way| way.is_worth_trying(&rows, splits));
        let mut best: Option<Laid> = None;
        for way in ways {
            if best.as_ref().is_none_or(|best| best.misfits > 0) {
                best = best
                    .into_iter()
                    .chain([way.lay(&rows, splits)])
                    .min_by_key(|laid| laid.misfits);
            }
        }
        best
    };
    let rank = |laid: &Laid| {
        let is_short = splits.len() < laid.needed;
        // A sumo starts like a gattai-8, and is longer.
        (laid.misfits + usize::from(is_short), is_short, Reverse(laid.needed))
    };
    boards.iter().filter_map(best).sorted_by_key(rank).collect()
}
