//! Tells where a sum by the rule of 45 comes from.

use super::{
    equation::{Equation, added_up},
    teller::{Teller, capitalised, plural, series},
};
use crate::{Cell, hint::rulebook::FactId};

/// More clues than this are told by their sums alone.
const MOST_NAMED: usize = 2;

impl Teller<'_> {
    /// The area, the clues and the subtraction, up to the equation that is left. It has no full stop.
    pub(super) fn area_sum(&self, place: usize, rest: &Equation) -> String {
        let (position, sum) = (self.position, &self.position.rules.area_sums[place]);
        let each: isize = position.shape().digits().map(|digit| self.value(digit)).sum();
        let (count, area) = (sum.houses.len(), capitalised(&self.area(&sum.houses)));
        let whole = each * count as isize;
        let holds = match count {
            1 => format!("{area} adds up to {each}."),
            _ => format!("{area} add up to {count} × {each} = {whole}."),
        };
        if !self.is_by_subtraction(place, rest) {
            return format!("{holds} {}", self.by_equations(place, whole, rest));
        }
        let clues: Vec<Equation> =
            sum.parts.iter().filter_map(|&part| self.equation(part)).collect();
        let totals: Vec<isize> = clues.iter().map(|clue| clue.total).collect();
        let (stated, s) = (totals.iter().sum::<isize>(), if clues.len() == 1 { "s" } else { "" });
        let cells =
            |sign: isize| rest.cells().filter(move |term| term.1 == sign).map(|term| term.0);
        let is_inside = |cell: &Cell| {
            sum.houses.iter().any(|&house| position.rules.cells_of(house).contains(cell))
        };
        let (twice, outside): (Vec<Cell>, Vec<Cell>) = cells(-1).partition(is_inside);
        let which = match (cells(1).next(), outside.first()) {
            (_, None) => "inside",
            (None, _) => "that cover the area",
            _ => "that cover most of the area",
        };
        let names = self.clue_names(&sum.parts, which);
        let misfits = [
            (format!("leave{s} out"), cells(1).collect()),
            (format!("stick{s} out at"), outside),
            ("overlap at".to_owned(), twice),
        ];
        let misfits = misfits.into_iter().filter(|(_, cells)| !cells.is_empty());
        let misfits = misfits.map(|(verb, cells)| format!("{verb} {}", series(cells, "and")));
        let (rest, larger, smaller) =
            match whole > stated || (whole == stated && cells(1).next().is_some()) {
                true => (rest.clone(), whole, stated),
                false => (rest.clone().negated(), stated, whole),
            };
        format!(
            "{holds} {} {}. So {} = {larger} − {smaller} = {}",
            capitalised(&names),
            series([format!("make{s} {}", added_up(&totals))].into_iter().chain(misfits), "and"),
            rest.expression(),
            rest.total
        )
    }

    /// Whether all its clues are plain totals, so that it is told before any digits are filled in.
    pub(super) fn is_by_subtraction(&self, place: usize, rest: &Equation) -> bool {
        let parts = &self.position.rules.area_sums[place].parts;
        parts.iter().filter_map(|&part| self.equation(part)).all(|clue| clue.is_plain())
            && rest.cells().all(|(_, weight)| weight.abs() <= 1)
    }

    /// Speaks only of open cells, so that finished clues drop out.
    fn by_equations(&self, place: usize, whole: isize, rest: &Equation) -> String {
        let (position, sum) = (self.position, &self.position.rules.area_sums[place]);
        let cells = sum.houses.iter().flat_map(|&house| position.rules.cells_of(house));
        let placed: isize = cells
            .filter_map(|&cell| position.placed.given(cell))
            .map(|digit| self.value(digit))
            .sum();
        let leaves = match placed {
            0 => String::new(),
            _ => format!(
                "The placed digits leave {whole} − {placed} = {} for the open cells there. ",
                whole - placed
            ),
        };
        let open = Vec::from_iter(
            sum.parts.iter().copied().filter(|&part| position.open_cells(part).next().is_some()),
        );
        let equations =
            open.iter().filter_map(|&part| Some(self.equation(part)?.rest().balanced()));
        let stated = match open.is_empty() {
            true => String::new(),
            false => {
                format!("By {}, {}. ", self.clue_names(&open, "there"), series(equations, "and"))
            }
        };
        format!("{leaves}{stated}So {}", rest.rest().balanced())
    }

    fn clue_names(&self, parts: &[FactId], which: &str) -> String {
        let mut clues: Vec<_> = parts.iter().filter_map(|part| part.constraint()).collect();
        clues.dedup();
        let noun = |place: usize| self.position.placed.by_id(clues[place]).kind.noun;
        match clues.len() {
            ..=MOST_NAMED => {
                series(clues.iter().map(|&id| self.subject(FactId::Constraint(id))), "and")
            }
            count if (1..count).all(|place| noun(place) == noun(0)) => {
                format!("the {} {which}", plural(noun(0)))
            }
            _ => format!("the clues {which}"),
        }
    }
}
