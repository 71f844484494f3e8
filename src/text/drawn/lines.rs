//! Clues that are drawn with lines: plain ones, thermometers, arrows, diagonals and signs.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::{
    Figure, Look, Paint, Piece, Sort, Spot,
    sight::Sight,
    strokes::{Stroke, cut, joined, neighbours, networks, rooted, traced},
};
use crate::{Cell, puzzle::constraint::Hue};

/// No clue's strokes visit more cells, and sorting them out takes the square of that.
const MOST_VISITS: usize = 300;
/// A sign is no longer than this.
const LONGEST_SIGN: f64 = 0.85;
const THICKEST_DIAGONAL: f64 = 0.07;

/// Some strokes, and the places of their figures.
type Network = (Vec<Stroke>, Vec<usize>);

impl Sight<'_> {
    pub fn find_lines(&mut self) {
        let is_stroke = |figure: &Figure| {
            matches!(figure.sort, Sort::Line | Sort::Arrow) && figure.fill.is_none()
        };
        for (place, figure) in self.left(is_stroke) {
            if let Some(cells) = self.sign(figure) {
                self.add(Look::Sign, None, Piece::new(cells, "", vec![place]));
            } else if let Some((look, cells)) = self.diagonal(figure) {
                self.add(look, None, Piece::new(cells, "", vec![place]));
            }
        }
        let by_pen = self
            .left(is_stroke)
            .into_iter()
            .into_group_map_by(|(_, line)| (line.stroke, line.thickness.to_bits()));
        for ((paint, _), lines) in by_pen.into_iter().sorted_by_key(|(_, lines)| lines[0].0) {
            let traced = lines
                .iter()
                .filter_map(|&(place, line)| Some((traced(&line.spots, self.shape)?, place)));
            let (strokes, places): Network = traced.unzip();
            let network = |members: Vec<usize>| {
                members.iter().map(|&own| (strokes[own].clone(), places[own])).unzip()
            };
            let all = networks(&strokes)
                .into_iter()
                .filter(|members| {
                    members.iter().map(|&own| strokes[own].len()).sum::<usize>() <= MOST_VISITS
                })
                .map(network);
            let has_head = |(_, places): &Network| {
                places.iter().any(|&place| self.figures[place].sort == Sort::Arrow)
            };
            let (arrows, lines): (Vec<Network>, Vec<Network>) = all.partition(has_head);
            for piece in arrows.iter().flat_map(|network| self.arrows(network)).collect_vec() {
                self.add(Look::Arrow, paint, piece);
            }
            // A few lines may end on other clues by chance.
            let are_ringed =
                2 * lines.iter().filter(|(strokes, _)| self.is_ringed(strokes)).count()
                    > lines.len();
            for network in lines {
                let (look, piece) = self.line(network, paint.map(Paint::hue), are_ringed);
                self.add(look, paint, piece);
            }
        }
    }

    /// The two cells at a small chevron or arrow, with the one that it points at last.
    fn sign(&self, figure: &Figure) -> Option<Vec<Cell>> {
        let (from, tip) = match (figure.sort, &figure.spots[..]) {
            (Sort::Line, &[one, tip, other]) if one.distance_to(other) < LONGEST_SIGN => {
                (Spot::mean(&[one, other]), tip)
            }
            (Sort::Arrow, &[from, tip]) => (from, tip),
            _ => return None,
        };
        let is_small = (0.01..LONGEST_SIGN / 2.0).contains(&from.distance_to(tip));
        self.pointing(Spot::mean(&[from, tip]), from.way_to(tip)).filter(|_| is_small)
    }

    /// The cells behind and before a spot near an edge, as seen along a way straight across it.
    pub fn pointing(&self, spot: Spot, way: Spot) -> Option<Vec<Cell>> {
        let mut cells = spot.cells_around(0.249, self.shape).filter(|cells| cells.len() == 2)?;
        let forward = Spot::middle_of(cells[0]).way_to(Spot::middle_of(cells[1]));
        if way.distance_to(forward) > 1.0 {
            cells.reverse();
        }
        (way.distance_to(forward).min(way.distance_to(forward * -1.0)) < 0.3).then_some(cells)
    }

    fn diagonal(&self, figure: &Figure) -> Option<(Look, Vec<Cell>)> {
        let (&[first, .., last], side) = (&figure.spots[..], self.shape.rows()) else {
            return None;
        };
        let (top, bottom) = if first.down < last.down { (first, last) } else { (last, first) };
        let slack = if figure.thickness <= THICKEST_DIAGONAL { 0.75 } else { 0.3 };
        let length: f64 = figure.spots.array_windows().map(|&[a, b]| a.distance_to(b)).sum();
        let runs = |from: usize, to: usize| {
            top.distance_to(Spot::new(0.0, from as f64)) < slack
                && bottom.distance_to(Spot::new(side as f64, to as f64)) < slack
        };
        match figure.sort == Sort::Line
            && self.shape.columns() == side
            && length < first.distance_to(last) + 0.1
        {
            true if runs(0, side) => {
                Some((Look::FallingDiagonal, self.shape.ray(self.shape.cell(0, 0)?, (1, 1))))
            }
            true if runs(side, 0) => {
                Some((Look::RisingDiagonal, self.shape.ray(self.shape.cell(0, side - 1)?, (1, -1))))
            }
            _ => None,
        }
    }

    /// The cells of the strokes that have a wanted shape, and those shapes.
    fn knobs_on(
        &self,
        strokes: &[Stroke],
        is_wanted: impl Fn(&Figure) -> bool,
    ) -> (BTreeSet<Cell>, BTreeSet<usize>) {
        let knobs = strokes.iter().flatten().flat_map(|cell| {
            self.knobs.get(cell).into_iter().flatten().map(|&place| (*cell, place))
        });
        knobs.filter(|&(_, place)| is_wanted(&self.figures[place])).unzip()
    }

    /// Whether the strokes have shapes, and one at every end.
    fn is_ringed(&self, strokes: &[Stroke]) -> bool {
        let mut ends = neighbours(strokes).into_iter().filter(|(_, next)| next.len() == 1);
        strokes.iter().flatten().any(|cell| self.knobs.contains_key(cell))
            && ends.all(|(end, _)| self.knobs.contains_key(&end))
    }

    fn line(
        &self,
        (strokes, places): Network,
        hue: Option<Hue>,
        are_ringed: bool,
    ) -> (Look, Piece) {
        let lists = joined(&strokes);
        let piece = |runs, (cells, knobs): (BTreeSet<Cell>, BTreeSet<usize>)| {
            let figures = places.iter().copied().chain(knobs).collect();
            Piece {
                lists: lists.clone(),
                runs,
                bulb: Vec::from_iter(cells),
                figures,
                ..Piece::default()
            }
        };
        if are_ringed && self.is_ringed(&strokes) {
            let rings = self.knobs_on(&strokes, |_| true);
            let runs = lists.iter().flat_map(|line| cut(line, &rings.0)).collect();
            return (Look::RingedLine, piece(runs, rings));
        }
        let is_bulb = |knob: &Figure| {
            knob.sort == Sort::Circle
                && knob.fill.is_some()
                && knob.fill.iter().chain(&knob.stroke).any(|paint| Some(paint.hue()) == hue)
        };
        let bulbs = self.knobs_on(&strokes, is_bulb);
        let Some(paths) = rooted(&strokes, &bulbs.0) else {
            return (Look::Line, piece(Vec::new(), Default::default()));
        };
        let is_whole = |path: &&Stroke| {
            !paths.iter().any(|other| other.len() > path.len() && other.starts_with(path))
        };
        (Look::Thermometer, piece(paths.iter().filter(is_whole).unique().cloned().collect(), bulbs))
    }

    /// A piece for each bulb. A stroke without a head is a part of some shaft.
    fn arrows(&self, (strokes, places): &Network) -> Vec<Piece> {
        let has_head = |&(_, &place): &(&Stroke, &usize)| self.figures[place].sort == Sort::Arrow;
        let starts = strokes.iter().zip(places).map(|own| match has_head(&own) {
            true => vec![own.0[0]],
            false => vec![own.0[0], own.0[own.0.len() - 1]],
        });
        let (bulbs, _) = self.knobs_on(&starts.collect_vec(), |_| true);
        let heads = Vec::from_iter(
            strokes
                .iter()
                .zip(places)
                .filter(has_head)
                .map(|(stroke, _)| &stroke[stroke.len() - 2..]),
        );
        let paths = rooted(strokes, &bulbs).unwrap_or_default().into_iter().unique();
        let shafts = paths.filter(|path| heads.iter().any(|head| path.ends_with(head)));
        // A pill may be drawn over the circles of its cells.
        let widest = |path: &Stroke| {
            self.knobs[&path[0]]
                .iter()
                .copied()
                .max_by_key(|&knob| self.covered_by(&self.figures[knob]).len())
        };
        let by_bulb = shafts.filter_map(|path| Some((widest(&path)?, path))).into_group_map();
        let piece = |(knob, lists): (usize, Vec<Stroke>)| {
            let bulb = self.covered_by(&self.figures[knob]);
            let is_own = |(stroke, _): &(&Stroke, &usize)| {
                lists.iter().any(|path| {
                    path.windows(2)
                        .any(|step| step.contains(&stroke[0]) && step.contains(&stroke[1]))
                })
            };
            let own = strokes.iter().zip(places).filter(is_own).map(|(_, &place)| place);
            let figures = own
                .chain(bulb.iter().flat_map(|cell| {
                    self.knobs[cell].iter().copied().filter(|&other| {
                        other == knob || self.figures[other].size == self.figures[knob].size
                    })
                }))
                .collect();
            Piece {
                label: self.figures[knob].text.trim().to_owned(),
                runs: lists.clone(),
                lists,
                bulb,
                figures,
            }
        };
        by_bulb.into_iter().sorted().map(piece).collect()
    }
}
