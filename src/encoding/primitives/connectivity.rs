//! One connected area, by vertex elimination (Rankooh and Rintanen, 2022).
//!
//! The cells are taken out one by one. Two that remain are *linked* if both are in the area, and they
//! touch or are joined through cells that have gone. A cell of the area has to be linked to one that
//! remains, unless it is the last. There is no root to guess, and no distance to count.
//!
//! For a cell that leaves two others behind, that is `¬inside ∨ ¬any_remains ∨ link1 ∨ link2`.

use std::collections::{BTreeMap, BTreeSet};

use crate::{Cell, DigitSet, Error, encoding::Encoder, sat::Lit};

enum Link {
    Touching,
    /// Through one of the cells that have gone, for each of which there is a literal.
    Through(Vec<Lit>),
}

impl Encoder<'_> {
    pub fn connected(&mut self, cells: &[(Cell, DigitSet)]) -> Result<(), Error> {
        let inside = cells.iter().map(|&(cell, digits)| (cell, self.holds(cell, digits)));
        let inside: BTreeMap<Cell, Lit> = inside.filter(|&(_, lit)| lit != Lit::FALSE).collect();
        let (mut around, mut links) = (BTreeMap::new(), BTreeMap::new());
        for &cell in inside.keys() {
            let others: BTreeSet<Cell> =
                cell.neighbours().filter(|other| inside.contains_key(other)).collect();
            links.extend(others.iter().map(|&other| (pair(cell, other), Link::Touching)));
            around.insert(cell, others);
        }
        // A cell with few neighbours leaves few new pairs behind, so it goes first.
        let mut queue = BTreeSet::from_iter(around.iter().map(|(&cell, own)| (own.len(), cell)));
        let mut gone: Vec<(Lit, Vec<Lit>)> = Vec::new();
        while let Some((degree, cell)) = queue.pop_first() {
            self.make_room(2 * degree * degree)?;
            let others = Vec::from_iter(around.remove(&cell).unwrap_or_default());
            let link = |&other: &Cell| {
                self.link([inside[&cell], inside[&other]], links.remove(&pair(cell, other)))
            };
            let linked: Vec<Lit> = others.iter().map(link).collect();
            for (index, &a) in others.iter().enumerate() {
                for (&b, &to_b) in others[..index].iter().zip(&linked) {
                    let link = links.entry(pair(a, b)).or_insert(Link::Through(Vec::new()));
                    if let Link::Through(ways) = link {
                        ways.push(!self.cnf.any_of(&[!linked[index], !to_b]));
                    }
                }
                let own = around.entry(a).or_default();
                queue.remove(&(own.len(), a));
                own.remove(&cell);
                own.extend(others.iter().filter(|&&other| other != a));
                queue.insert((own.len(), a));
            }
            gone.push((inside[&cell], linked));
        }
        let mut any_remains = Lit::FALSE;
        for (is_inside, linked) in gone.into_iter().rev() {
            self.cnf.add([!is_inside, !any_remains].into_iter().chain(linked));
            any_remains = self.cnf.any_of(&[is_inside, any_remains]);
        }
        self.cnf.add([any_remains]);
        Ok(())
    }

    /// The literal for a link between two cells, once no more ways can be added to it.
    fn link(&mut self, [a, b]: [Lit; 2], link: Option<Link>) -> Lit {
        let Some(Link::Through(ways)) = link else { return !self.cnf.any_of(&[!a, !b]) };
        let linked = self.cnf.any_of(&ways);
        self.cnf.implies(linked, a);
        self.cnf.implies(linked, b);
        linked
    }
}

fn pair(a: Cell, b: Cell) -> [Cell; 2] {
    [a.min(b), a.max(b)]
}
