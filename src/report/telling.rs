//! Puts a step into words.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    Cell, Digit, DigitSet, Drawing, Entries, Error, Hint, Solver, Symbols, Technique,
    encoding::{FactId, HouseId},
    error::Halt,
    hint::{
        position::{Candidate, HouseSort, Position},
        reasons::{Reason, Reasoner},
    },
    sat::Limits,
};

/// A story with more cases within cases than this is summed up, not told.
const DEEPEST_CASES: usize = 2;

impl Solver {
    /// The steps from a player's entries up to the next digit, without the removals that it does not need.
    ///
    /// `puzzle` is a [`&Puzzle`](crate::Puzzle), or a [`Drawing`] to have the words in its alphabet.
    /// Reasons always come from the built-in engine.
    pub fn hint<'a>(
        &self,
        puzzle: impl Into<Drawing<'a>>,
        entries: &Entries,
    ) -> Result<Hint, Error> {
        self.told_steps(&puzzle.into(), entries, false)
    }

    /// Like [`hint`](Self::hint), with every step up to the solution.
    pub fn path<'a>(
        &self,
        puzzle: impl Into<Drawing<'a>>,
        entries: &Entries,
    ) -> Result<Hint, Error> {
        self.told_steps(&puzzle.into(), entries, true)
    }

    fn told_steps(
        &self,
        drawing: &Drawing,
        entries: &Entries,
        is_whole: bool,
    ) -> Result<Hint, Error> {
        self.steps(
            drawing.puzzle,
            entries,
            is_whole,
            &|position, limits, reason, technique, conclusions| {
                let teller = Teller { position, symbols: &drawing.symbols, limits };
                match technique {
                    Technique::HiddenSingle | Technique::NakedSingle => {
                        Ok(teller.single(reason.facts[0], reason.target))
                    }
                    _ => teller.removal(reason, technique, conclusions),
                }
            },
        )
    }
}

struct Teller<'a> {
    position: &'a Position,
    symbols: &'a Symbols,
    limits: &'a Limits,
}

/// "a", "a and b" or "a, b and c".
fn series(items: impl IntoIterator<Item = impl ToString>, joint: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} {joint} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

fn capitalised(text: &str) -> String {
    text[..1].to_uppercase() + &text[1..]
}

impl Teller<'_> {
    fn single(&self, fact: FactId, (cell, digit): Candidate) -> String {
        match fact {
            FactId::Digit(_, house) => {
                format!("In {}, {} fits only in {cell}.", self.house(house), self.digit(digit))
            }
            _ => format!(
                "{cell} can only be {}: every other digit is ruled out there.",
                self.digit(digit)
            ),
        }
    }

    fn removal(
        &self,
        reason: &Reason,
        technique: Technique,
        removed: &[Candidate],
    ) -> Result<String, Halt> {
        let position = self.position;
        let (cells, in_houses) = (reason.cells(), reason.digits_in_houses());
        let candidates: BTreeSet<Candidate> =
            reason.facts.iter().flat_map(|&fact| position.candidates_of(fact)).collect();
        let digits = self.digits(candidates.iter().map(|&(_, digit)| digit).collect(), "and");
        let places: Vec<Cell> =
            candidates.iter().map(|&(cell, _)| cell).collect::<BTreeSet<_>>().into_iter().collect();
        // The houses that hold both the pattern and something that it removes.
        let around = || {
            let houses: BTreeSet<HouseId> = removed
                .iter()
                .filter_map(|&(cell, _)| position.house_around(&[&places[..], &[cell]].concat()))
                .collect();
            (!houses.is_empty())
                .then(|| series(houses.into_iter().map(|house| self.house(house)), "or"))
        };
        let story = match technique {
            Technique::Pointing | Technique::Claiming if let Some(others) = around() => {
                format!(
                    "In {}, {digits} fits only in {}, so it cannot be elsewhere in {others}.",
                    self.house(in_houses[0].1),
                    series(&places, "and")
                )
            }
            Technique::Naked(_) if let Some(houses) = around() => {
                format!(
                    "Between them, {} can only be {digits}, so those digits cannot be elsewhere in {houses}.",
                    series(&cells, "and")
                )
            }
            Technique::Hidden(_) => {
                format!(
                    "In {}, the digits {digits} fit only in {}, so those cells cannot hold anything else.",
                    self.house(in_houses[0].1),
                    series(&places, "and")
                )
            }
            Technique::Fish(_) => {
                let is_by_rows = position.sort_of(in_houses[0].1) == HouseSort::Row;
                let (own, other, crossing) = if is_by_rows {
                    ("rows", "columns", Cell::column as fn(Cell) -> usize)
                } else {
                    ("columns", "rows", Cell::row as _)
                };
                let lines = series(in_houses.iter().map(|&(_, house)| self.number(house)), "and");
                let crossed = series(
                    places.iter().map(|&cell| crossing(cell) + 1).collect::<BTreeSet<_>>(),
                    "and",
                );
                format!(
                    "In {own} {lines}, {digits} fits only in {other} {crossed}. That uses up the {digits} of each of those {other}, so it cannot be elsewhere in them."
                )
            }
            Technique::Constraint => self.constraint(reason.facts[0], &candidates, removed)?,
            _ => return self.chain(reason, removed),
        };
        Ok(format!("{story} That removes {}.", self.removals(removed)))
    }

    fn constraint(
        &self,
        fact: FactId,
        candidates: &BTreeSet<Candidate>,
        removed: &[Candidate],
    ) -> Result<String, Halt> {
        let (FactId::Constraint(id), position) = (fact, self.position) else {
            return Ok(String::new());
        };
        let (subject, rule) = (
            capitalised(&self.subject(fact)),
            position.placed.statement(id).sentence(position.shape().size()),
        );
        if position.rules.is_global(id) {
            return Ok(rule);
        }
        let candidates: Vec<Candidate> = candidates.iter().copied().collect();
        let gone =
            Reasoner::new(position, &[fact], &[], self.limits)?.ruled_out(&candidates, &[fact])?;
        let mut left: BTreeMap<Cell, DigitSet> = BTreeMap::new();
        for &(cell, digit) in candidates.iter().filter(|candidate| !gone.contains(candidate)) {
            left.entry(cell).or_default().insert(digit);
        }
        let pool = left.values().copied().fold(DigitSet::default(), DigitSet::union);
        if position.placed.statement(id).kind() == "cage"
            && pool.len() == left.len()
            && left.len() > 1
        {
            let rest = if left.len() < position.rules.scope(id).len() {
                format!("The rest of {}", self.subject(fact))
            } else {
                subject
            };
            return Ok(format!("{rest} can only be {}.", self.digits(pool, "and")));
        }
        let narrowed: Vec<String> = left
            .iter()
            .filter(|(cell, _)| removed.iter().any(|(other, _)| other == *cell))
            .map(|(cell, &digits)| format!("{} for {cell}", self.digits(digits, "or")))
            .collect();
        let outside: DigitSet = removed
            .iter()
            .filter(|(cell, _)| !left.contains_key(cell))
            .map(|&(_, digit)| digit)
            .collect();
        let inside = (!narrowed.is_empty())
            .then(|| format!("{subject} leaves only {}.", narrowed.join("; ")));
        let beyond = (!outside.is_empty()).then(|| {
            format!(
                "However {} is filled, it needs {} in a place that rules out cells near it.",
                self.subject(fact),
                self.digits(outside, "and")
            )
        });
        Ok(inside.into_iter().chain(beyond).collect::<Vec<_>>().join(" "))
    }

    /// From the assumption to the contradiction.
    fn chain(&self, reason: &Reason, removed: &[Candidate]) -> Result<String, Halt> {
        let (cell, digit) = (reason.target.0, self.digit(reason.target.1));
        let story =
            self.consequences(self.position.clone(), reason.target, reason.facts.clone(), 0)?;
        let others: Vec<Candidate> =
            removed.iter().copied().filter(|&other| other != reason.target).collect();
        let likewise = if others.is_empty() {
            String::new()
        } else {
            format!(" The same facts remove {}.", self.removals(&others))
        };
        Ok(format!("Suppose {cell} is {digit}. Then {story}. So {cell} is not {digit}.{likewise}"))
    }

    /// What placing a candidate leads to, as far as the facts can be read off one by one.
    fn consequences(
        &self,
        mut position: Position,
        assumed: Candidate,
        mut facts: Vec<FactId>,
        depth: usize,
    ) -> Result<String, Halt> {
        position.place(assumed);
        let mut links = Vec::new();
        let is_constraint = |fact: &FactId| matches!(fact, FactId::Constraint(_));
        loop {
            facts.retain(|fact| is_constraint(fact) || position.is_open(*fact));
            let narrowest = facts
                .iter()
                .filter(|fact| !is_constraint(fact))
                .map(|&fact| (position.candidates_of(fact), fact))
                .min_by_key(|(left, _)| left.len());
            match narrowest.as_ref().map(|(left, fact)| (&left[..], *fact)) {
                Some(([], FactId::Digit(digit, house))) => {
                    break links.push(format!(
                        "{} has no place left in {}",
                        self.digit(digit),
                        self.house(house)
                    ));
                }
                Some(([], fact)) => {
                    break links.push(format!("{} has no digit left", self.subject(fact)));
                }
                Some((&[(cell, digit)], fact)) => {
                    links.push(match fact {
                        FactId::Digit(_, house) => format!(
                            "the {} of {} must be in {cell}",
                            self.digit(digit),
                            self.house(house)
                        ),
                        _ => format!("{cell} must be {}", self.digit(digit)),
                    });
                    position.place((cell, digit));
                }
                _ if let Some((link, is_last)) = self.narrowing(&mut position, &facts)? => {
                    links.push(link);
                    if is_last {
                        break;
                    }
                }
                Some((&[first, second], _)) if depth < DEEPEST_CASES => {
                    let case = |(cell, digit): Candidate| {
                        let story = self.consequences(
                            position.clone(),
                            (cell, digit),
                            facts.clone(),
                            depth + 1,
                        )?;
                        Ok::<_, Halt>(format!("{cell} is {} (then {story})", self.digit(digit)))
                    };
                    break links.push(format!(
                        "either {} or {}, and both fail",
                        case(first)?,
                        case(second)?
                    ));
                }
                _ => {
                    break links.push(format!(
                        "there is no way to fill {} together",
                        series(facts.iter().map(|&fact| self.subject(fact)), "and")
                    ));
                }
            }
        }
        let last = links.pop().unwrap_or_default();
        Ok(if links.is_empty() {
            last
        } else {
            format!("{}, and then {last}", links.join(", so "))
        })
    }

    /// A fact that by itself fails, or rules out candidates of the others, and whether it fails.
    fn narrowing(
        &self,
        position: &mut Position,
        facts: &[FactId],
    ) -> Result<Option<(String, bool)>, Halt> {
        let is_local =
            |fact: FactId| !matches!(fact, FactId::Constraint(id) if position.rules.is_global(id));
        let mut reasoner = Reasoner::new(position, facts, &[], self.limits)?;
        let mut findings = Vec::new();
        for &fact in facts {
            if reasoner.refutes(None, &[fact])? {
                return Ok(Some((format!("{} cannot be met", self.subject(fact)), true)));
            }
            let others: BTreeSet<Candidate> = facts
                .iter()
                .filter(|&&other| other != fact && is_local(other))
                .flat_map(|&other| position.candidates_of(other))
                .collect();
            findings.push((fact, reasoner.ruled_out(&Vec::from_iter(others), &[fact])?));
        }
        let Some((fact, gone)) = findings.into_iter().find(|(_, gone)| !gone.is_empty()) else {
            return Ok(None);
        };
        let link = match fact {
            FactId::Digit(digit, house) => format!(
                "the {} of {} is in {}, which removes",
                self.digit(digit),
                self.house(house),
                series(position.places(digit, house), "or")
            ),
            _ => format!("{} removes", self.subject(fact)),
        };
        for &candidate in &gone {
            position.remove(candidate);
        }
        Ok(Some((format!("{link} {}", self.removals(&gone)), false)))
    }

    /// "5 from r1c2 and r1c3", or "1 and 5 from r1c2", whichever groups them in fewer pieces.
    fn removals(&self, removed: &[Candidate]) -> String {
        let mut by_cell: BTreeMap<Cell, DigitSet> = BTreeMap::new();
        for &(cell, digit) in removed {
            by_cell.entry(cell).or_default().insert(digit);
        }
        let mut groups: Vec<(DigitSet, Vec<Cell>)> = Vec::new();
        for (cell, digits) in by_cell {
            match groups.iter_mut().find(|(own, _)| *own == digits) {
                Some((_, cells)) => cells.push(cell),
                None => groups.push((digits, vec![cell])),
            }
        }
        let pieces: Vec<String> = groups
            .into_iter()
            .map(|(digits, cells)| {
                format!("{} from {}", self.digits(digits, "and"), series(cells, "and"))
            })
            .collect();
        pieces.join("; ")
    }

    fn subject(&self, fact: FactId) -> String {
        let puzzle = &self.position.placed;
        match fact {
            FactId::Cell(cell) => cell.to_string(),
            FactId::Digit(digit, house) => {
                format!("the {} of {}", self.digit(digit), self.house(house))
            }
            FactId::Constraint(id) => puzzle.statement(id).in_words(),
        }
    }

    fn house(&self, house: HouseId) -> String {
        let Position { rules, placed, .. } = self.position;
        let noun = match (
            self.position.sort_of(house),
            rules.source(house).map(|id| placed.statement(id)),
        ) {
            (_, Some(constraint)) if constraint.first().is_some() => return constraint.in_words(),
            (_, Some(constraint)) => {
                let cells = rules.cells_of(house);
                return format!(
                    "the {} group from {} to {}",
                    constraint.kind(),
                    cells[0],
                    cells[cells.len() - 1]
                )
                .replace("diagonal group", "diagonal")
                .replace("windoku group", "window");
            }
            (HouseSort::Row, _) => "row",
            (HouseSort::Column, _) => "column",
            _ if placed.regions().is_some() => {
                return format!("the region at {}", rules.cells_of(house)[0]);
            }
            _ => "box",
        };
        format!("{noun} {}", self.number(house))
    }

    fn number(&self, house: HouseId) -> usize {
        house.0 % self.position.shape().size() + 1
    }

    fn digit(&self, digit: Digit) -> String {
        self.symbols.spell(digit, self.position.shape())
    }

    fn digits(&self, digits: DigitSet, joint: &str) -> String {
        series(digits.iter().map(|digit| self.digit(digit)), joint)
    }
}
