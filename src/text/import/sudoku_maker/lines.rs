//! The elements that hold lines.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde_json::Value as Json;

use super::{
    Cell, Done, Face, Hue, Importer, Kind, MarkStyle, Value, by_label,
    importer::pairs_of_different, kinds::*, number, types,
};

const BANDS: [[Value; 3]; 3] = [[1, 2, 3], [4, 5, 6], [7, 8, 9]];
const REMAINDERS: [[Value; 3]; 3] = [[1, 4, 7], [2, 5, 8], [3, 6, 9]];

/// The cells of the lines, in the pieces that hang together by the steps for which `joins` holds.
fn pieces(lines: &[Vec<Cell>], joins: impl Fn(Cell, Cell) -> bool) -> Vec<Vec<Cell>> {
    let mut labels: BTreeMap<Cell, usize> = lines.iter().flatten().copied().zip(0..).collect();
    for &[a, b] in lines.iter().flat_map(|line| line.array_windows()).filter(|&&[a, b]| joins(a, b))
    {
        let (kept, lost) = (labels[&a], labels[&b]);
        for label in labels.values_mut().filter(|label| kept != lost && **label == lost) {
            *label = kept;
        }
    }
    by_label(labels).collect()
}

/// The lines in sets that share cells.
fn networks(lines: &[Vec<Cell>]) -> impl Iterator<Item = Vec<Vec<Cell>>> {
    let within = |cells: Vec<Cell>| {
        lines.iter().filter(|line| cells.binary_search(&line[0]).is_ok()).cloned().collect()
    };
    pieces(lines, |_, _| true).into_iter().map(within)
}

/// "{1, 3}, {2, 4}"
pub(super) fn in_words(groups: &[Vec<Value>]) -> String {
    groups.iter().map(|digits| format!("{{{}}}", digits.iter().join(", "))).join(", ")
}

fn line_face(name: &str, sentence: &str, hue: Hue, cells: &[Cell]) -> Option<Face> {
    Some(Face::new(name, sentence).marked(MarkStyle::Line, Some(hue)).on(cells))
}

impl Importer<'_> {
    pub fn lines(&mut self, element: &Json, type_id: u64) -> Done {
        let key = if type_id == types::THERMO { "thermometers" } else { "lines" };
        let lines = self.lists(&element[key])?;
        if type_id != types::THERMO {
            self.colour_lines(&lines, &element["style"]);
        }
        let gap = [number(&element["minDifference"])?.unwrap_or(5)];
        let (kind, values, fewest): (&'static Kind, &[Value], usize) = match type_id {
            types::THERMO if element["slow"] == true => (&SLOW_THERMO, &[], 1),
            types::THERMO => (&THERMO, &[], 1),
            types::RENBAN => {
                return networks(&lines)
                    .try_for_each(|own| self.add(&RENBAN, &[], vec![own.concat()]));
            }
            types::WHISPER if gap == [0] => return Ok(()),
            types::WHISPER => (&WHISPER, &gap, 1),
            types::PALINDROME => (&PALINDROME, &[], 1),
            types::BETWEEN => (&BETWEEN, &[], 3),
            types::REGION_SUM => {
                let is_single = element["singleRegionTotals"] == true;
                return networks(&lines).try_for_each(|own| self.region_sum(&own, is_single));
            }
            types::SEQUENCE => {
                return lines.iter().try_for_each(|line| self.sequence(line));
            }
            types::GROUP_LINE => return self.group_lines(lines, self.groups(&element["groups"])?),
            types::LOCKOUT => (&LOCKOUT, &[], 1),
            _ => (&DOUBLE_ARROW, &[], 3),
        };
        let mut long_enough = lines.into_iter().filter(|line| line.len() >= fewest);
        long_enough.try_for_each(|line| self.add(kind, values, vec![line]))
    }

    fn sequence(&mut self, line: &[Cell]) -> Done {
        let sentence = "Digits along a brown line rise or fall in equal steps, or stay level.";
        let threes = line.windows(3).map(Vec::from).collect();
        self.facing(line_face("sequence line", sentence, Hue::Brown, line), |importer| {
            importer.add_text(&FORMULA, "b - a == c - b", threes)
        })
    }

    fn region_sum(&mut self, network: &[Vec<Cell>], has_one_piece_per_region: bool) -> Done {
        let region = |cell: Cell| self.regions.get(&cell).copied().unwrap_or(usize::MAX);
        let regions =
            BTreeMap::from_iter(network.iter().flatten().map(|&cell| (cell, region(cell))));
        let pieces = match has_one_piece_per_region {
            true => by_label(regions).collect(),
            false => pieces(network, |a, b| region(a) == region(b)),
        };
        let is_plain = |line: &Vec<Cell>| {
            line.len() == pieces.concat().len()
                && line.chunk_by(|&a, &b| region(a) == region(b)).count() == pieces.len()
        };
        match network {
            [line] if self.are_regions_own && is_plain(line) => {
                self.add(&REGION_SUM, &[], vec![line.clone()])
            }
            _ if pieces.len() < 2 => Ok(()),
            _ => {
                let sentence = "Region borders cut a line into the outlines marked =Σ, which have the same sum.";
                let face = Face::new(REGION_SUM.noun, sentence);
                self.facing(Some(face), |importer| importer.add(&EQUAL_SUMS, &[], pieces))
            }
        }
    }

    /// Any cells in a row, as many as there are groups, come from different groups.
    fn group_lines(&mut self, lines: Vec<Vec<Cell>>, mut groups: Vec<Vec<Value>>) -> Done {
        groups.sort();
        let named = [(BANDS, &ENTROPIC), (REMAINDERS, &MODULAR)].into_iter();
        let named =
            named.filter(|_| self.source.digits.values() == (1..=9)).find(|(own, _)| groups == own);
        let (count, listed) = (groups.len(), in_words(&groups));
        let sentence = format!(
            "Any {count} cells in a row on a red line come from different ones of {listed}."
        );
        lines.into_iter().try_for_each(|line| match named {
            Some((_, kind)) => self.add(kind, &[], vec![line]),
            None => self.facing(line_face("group line", &sentence, Hue::Red, &line), |importer| {
                importer.group_line(line, &groups)
            }),
        })
    }

    fn group_line(&mut self, mut line: Vec<Cell>, groups: &[Vec<Value>]) -> Done {
        self.add(&ONE_OF, &groups.concat(), vec![line.clone()])?;
        if line.len() > 2 && line.first() == line.last() {
            line.extend_from_within(1..line.len().min(groups.len().max(2) - 1));
        }
        let distances = 1..groups.len().min(line.len());
        let pairs = distances.flat_map(|distance| line.iter().zip(&line[distance..]));
        let pairs = Vec::from_iter(pairs.map(|(&a, &b)| vec![a, b]));
        if pairs.is_empty() {
            Ok(())
        } else {
            self.add(&EACH_PAIR, &pairs_of_different(groups), pairs)
        }
    }
}
