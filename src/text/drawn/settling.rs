//! Keeps the meanings of the drawings and the puzzle's constraints in step.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::{
    Artwork, Family, Look, Piece, RULES_TEXT, Reading, meaning::constraints, reading::LISTED,
};
use crate::{
    Constraint, Puzzle,
    puzzle::constraint::{MarkStyle, kinds::CAGE},
};

/// Constraints by their text, which is quick to look up.
fn texts(puzzle: &Puzzle) -> BTreeSet<String> {
    puzzle.constraints().iter().map(Constraint::to_string).collect()
}

impl Artwork {
    /// Gives each family one reading, which is true of the puzzle. A meaning that a person has
    /// written in brings its constraints. A guess that has lost some of them is dropped.
    pub fn settle(&mut self, puzzle: &mut Puzzle) -> Result<(), String> {
        let (families, mut left) =
            (self.families(puzzle.shape()), std::mem::take(&mut self.readings));
        for family in &families {
            let own = left.iter().position(|reading| family.is_called(&reading.subject));
            let reading = own.map_or(Reading::unread(""), |place| left.remove(place));
            let reading = Reading { subject: family.name.clone(), ..reading };
            let holds = enforce(&reading, Some(family), puzzle)?;
            self.readings.push(if holds { reading } else { Reading::unread(&family.name) });
        }
        for reading in left {
            let is_told = reading.subject.eq_ignore_ascii_case(RULES_TEXT);
            if is_told && reading.is_decoration() {
                return Err(format!(
                    "to reject a rule from the {RULES_TEXT}, delete its lines under [meanings] and [constraints]"
                ));
            } else if reading.rule().is_none() {
                continue;
            } else if is_told {
                let reading = Reading { subject: RULES_TEXT.to_owned(), ..reading };
                self.readings.extend(enforce(&reading, None, puzzle)?.then_some(reading));
            } else if !reading.is_open {
                let known = families.iter().map(|family| &family.name).join(", ");
                return Err(format!(
                    "\"{:.60}\" is no family of drawings, or has two meanings; the families are: {known}",
                    reading.subject
                ));
            }
        }
        Ok(())
    }
}

/// Adds the constraints of a meaning that is no guess, and says whether the puzzle has them all.
fn enforce(
    reading: &Reading,
    family: Option<&Family>,
    puzzle: &mut Puzzle,
) -> Result<bool, String> {
    let fault = |cause| format!("the meaning of the {}: {cause}", reading.subject);
    let left_over = |new: &[Constraint], way_out: &str| match family
        .and_then(|family| earlier_meaning(family, new, puzzle))
    {
        Some(old) => Err(fault(format!(
            "[constraints] still has {old} on their cells; delete those lines, or {way_out}"
        ))),
        None => Ok(()),
    };
    if reading.is_decoration() {
        left_over(&[], &format!("write {LISTED} to keep them"))?;
    }
    let Some(rule) = reading.rule() else { return Ok(true) };
    let (constraints, present) = (constraints(rule, family, puzzle).map_err(fault)?, texts(puzzle));
    let is_whole = constraints.iter().all(|own| present.contains(&own.to_string()));
    if !is_whole && !reading.is_open {
        left_over(&constraints, "name both rules with a semicolon between them")?;
        *puzzle = with(puzzle, &constraints).map_err(fault)?;
    }
    Ok(is_whole || !reading.is_open)
}

/// A kind whose other constraints lie exactly on a family's cells, as those of a replaced guess do.
pub(super) fn earlier_meaning(
    family: &Family,
    new: &[Constraint],
    puzzle: &Puzzle,
) -> Option<&'static str> {
    let drawn = BTreeSet::from_iter(family.pieces.iter().flat_map(Piece::cells));
    let could_be_drawn = |own: &&Constraint| {
        let look = Look::of(&own.marks(&puzzle.surroundings())).map(|(look, _)| look);
        let is_alike = look.is_some_and(|look| {
            family.look.may_pass_for(look) || (look, family.look) == (Look::Outside, Look::Slanted)
        });
        is_alike && !new.contains(own) && family.pieces.iter().any(|piece| piece.shows(own))
    };
    let by_kind =
        puzzle.constraints().iter().filter(could_be_drawn).into_group_map_by(|own| own.kind());
    let covers = |all: &[&Constraint]| {
        all.iter().flat_map(|own| own.all_cells()).collect::<BTreeSet<_>>() == drawn
    };
    by_kind.into_iter().filter(|(_, all)| covers(all)).map(|(kind, _)| kind).min()
}

/// The puzzle with these constraints too.
pub(super) fn with(puzzle: &Puzzle, constraints: &[Constraint]) -> Result<Puzzle, String> {
    // Where a format says only that a cage's digits differ, its meaning takes over.
    let cages =
        BTreeSet::from_iter(constraints.iter().filter(|own| own.is(&CAGE)).map(Constraint::cells));
    let is_outdone = |own: &Constraint| {
        own.is(&CAGE)
            && own.face().is_some_and(|face| face.style == Some(MarkStyle::None))
            && own.values().is_empty()
            && cages.contains(own.cells())
    };
    let outdone =
        Vec::from_iter(puzzle.in_force().filter(|(_, own)| is_outdone(own)).map(|(id, _)| id));
    let mut puzzle = puzzle.erasing(&outdone);
    let mut present = texts(&puzzle);
    for constraint in constraints.iter().filter(|own| present.insert(own.to_string())) {
        puzzle.add_constraint(constraint.clone()).map_err(|error| error.to_string())?;
    }
    Ok(puzzle)
}
