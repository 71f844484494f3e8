//! Hands each primitive to its encoder.

use crate::{Error, encoding::encoder::Encoder, puzzle::constraint::Primitive};

impl Encoder<'_> {
    pub fn primitives(&mut self, primitives: &[Primitive]) -> Result<(), Error> {
        for primitive in primitives {
            self.make_room(self.shape.digit_count())?;
            match primitive {
                Primitive::Allowed(cell, digits) => {
                    for lit in self.placements.stating(*cell, *digits) {
                        self.cnf.add([lit]);
                    }
                }
                Primitive::House(cells) | Primitive::ImpliedHouse(cells) => {
                    for there in self.contents(cells) {
                        self.cnf.add([there]);
                    }
                }
                Primitive::Distinct(cells) => self.distinct(cells),
                Primitive::DistinctSum(cells, sum) => self.cage(cells, *sum)?,
                Primitive::Sets(cells, sets) => {
                    let contents = self.contents(cells);
                    self.one_combination(cells, sets.clone(), &contents)?;
                }
                Primitive::Somewhere(cells, digit) => {
                    self.cnf.add(self.placements.of_digit(*digit, cells))
                }
                Primitive::Related(cells, relation) => self.relation(*cells, relation),
                Primitive::Sum(sum) => self.sum(sum)?,
                Primitive::Automaton(automaton) => self.automaton(automaton)?,
                Primitive::Cardinality(count) => self.count(count)?,
                Primitive::Connected(cells) => self.connected(cells)?,
                Primitive::Regions => self.unknown_regions()?,
                Primitive::PartSum(part) => self.part_sum(part)?,
                Primitive::Either(alternatives) => self.either(alternatives)?,
            }
        }
        Ok(())
    }
}
