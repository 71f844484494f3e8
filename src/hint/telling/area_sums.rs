//! Tells where a sum by the rule of 45 comes from.

use itertools::Itertools;

use super::{Equation, FactId, Teller, added_up, capitalised, plural, series};
use crate::Cell;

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
        let clues = sum.parts.iter().filter_map(|&part| self.equation(part));
        let totals: Vec<isize> = clues.map(|clue| clue.total).collect();
        let (stated, s) = (totals.iter().sum::<isize>(), if totals.len() == 1 { "s" } else { "" });
        let cells = |sign| rest.cells().filter(move |term| term.1 == sign).map(|term| term.0);
        let is_inside = |cell: &Cell| position.rules.cells_of_all(&sum.houses).contains(cell);
        let (twice, outside): (Vec<Cell>, Vec<Cell>) = cells(-1).partition(is_inside);
        let which = match (cells(1).next(), outside.first()) {
            (_, None) => "inside",
            (None, _) => "that cover the area",
            _ => "that cover most of the area",
        };
        let names = capitalised(&self.clue_names(&sum.parts, which));
        let misfits = [
            (format!("leave{s} out"), cells(1).collect()),
            (format!("stick{s} out at"), outside),
            ("overlap at".to_owned(), twice),
        ];
        let mut claims = vec![format!("make{s} {}", added_up(&totals))];
        for (verb, cells) in misfits.into_iter().filter(|(_, cells)| !cells.is_empty()) {
            claims.push(format!("{verb} {}", series(cells, "and")));
        }
        let is_area_larger = whole > stated || (whole == stated && cells(1).next().is_some());
        let rest = if is_area_larger { rest.clone() } else { rest.clone().negated() };
        let difference = format!("{} − {} = {}", whole.max(stated), whole.min(stated), rest.total);
        let claims = series(claims, "and");
        format!("{holds} {names} {claims}. So {} = {difference}", rest.expression())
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
        let digits = position.digits_in(position.rules.cells_of_all(&sum.houses));
        let placed: isize = digits.map(|digit| self.value(digit)).sum();
        let mut words = String::new();
        if placed != 0 {
            let left = format!("{whole} − {placed} = {}", whole - placed);
            words += &format!("The placed digits leave {left} for the open cells there. ");
        }
        let mut open = sum.parts.clone();
        open.retain(|&part| position.open_cells(part).next().is_some());
        if !open.is_empty() {
            let equations = open.iter().filter_map(|&part| self.equation(part));
            let equations = series(equations.map(|sum| sum.rest().balanced()), "and");
            words += &format!("By {}, {equations}. ", self.clue_names(&open, "there"));
        }
        format!("{words}So {}", rest.rest().balanced())
    }

    fn clue_names(&self, parts: &[FactId], which: &str) -> String {
        let clues = parts.iter().filter_map(|part| part.constraint()).dedup().collect_vec();
        if clues.len() <= MOST_NAMED {
            return series(clues.iter().map(|&id| self.subject(FactId::Constraint(id))), "and");
        }
        let mut nouns = clues.iter().map(|&id| self.position.placed.by_id(id).noun());
        format!("the {} {which}", plural(nouns.all_equal_value().unwrap_or("clue")))
    }
}
