//! A constraint as the line of text that reads back as it.

use std::fmt;

use super::{Cells, Constraint};
use crate::puzzle::Layer;

impl fmt::Debug for Constraint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Constraint({self})")
    }
}

/// Shows the kind, its numbers and its cells, as in `arrow r1c1 / r2c2 r3c3`.
impl fmt::Display for Constraint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.write_rule(f)?;
        self.face().map_or(Ok(()), |face| write!(f, "{face}"))
    }
}

impl Constraint {
    fn write_rule(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.kind.name)?;
        if self.kind.form.1 == Cells::Block {
            for (index, alternative) in self.parts().iter().enumerate() {
                f.write_str(if index > 0 { "; or" } else { "" })?;
                alternative.iter().try_for_each(|part| write!(f, "; {part}"))?;
            }
            return f.write_str("; end");
        }
        if let Some(script) = self.script() {
            write!(f, " \"{}\"", script.source)?;
        }
        self.values().iter().try_for_each(|value| write!(f, " {value}"))?;
        if let (Cells::Side | Cells::Diagonal, [first, .., last]) = (self.kind.form.1, self.cells())
            && first.straight_to(*last).is_some_and(|cells| cells == self.cells())
        {
            return write!(f, " {first}-{last}");
        }
        if let (Cells::Area, &[first, _, .., last]) = (self.kind.form.1, self.cells())
            && first.rectangle_to(last).eq(self.named_cells())
        {
            return write!(f, " {first}..{}", last.on(Layer::GRID));
        }
        for (index, group) in self.groups().iter().enumerate() {
            f.write_str(if index > 0 { " /" } else { "" })?;
            // Reading takes a line's first cell for where it leaves the bulb, if it lies there.
            if self.kind.form.1 == Cells::Lists && index > 0 && self.cells().contains(&group[0]) {
                write!(f, " {}", group[0])?;
            }
            group.iter().try_for_each(|cell| write!(f, " {cell}"))?;
        }
        Ok(())
    }
}
