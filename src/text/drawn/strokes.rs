//! Drawn lines as paths of cells. Setters and their programs split and join lines at will, so one
//! clue may be several strokes.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::Spot;
use crate::{Cell, Shape};

/// A line passes through a cell if it comes this near its middle. A knight's move stays further off.
const REACH: f64 = 0.38;
const SAMPLES_PER_CELL: f64 = 4.0;
/// A line that stops at the rim of a circle goes on by about this much.
const RIM: f64 = 0.17;

pub(super) type Stroke = Vec<Cell>;

/// The cells that a line visits, unless it leaves the board or follows the lines of the grid.
pub(super) fn traced(spots: &[Spot], shape: Shape) -> Option<Stroke> {
    let mut spots = spots.iter().copied().dedup().collect_vec();
    let last = spots.len().checked_sub(1).filter(|&last| last > 0)?;
    for (end, inner) in [(0, 1), (last, last - 1)] {
        let further = spots[end] + spots[inner].way_to(spots[end]) * RIM;
        let offset = |spot: Spot| Some(spot.distance_to(Spot::middle_of(spot.cell(shape)?)));
        let is_inward =
            offset(further).is_some_and(|own| offset(spots[end]).is_none_or(|old| own < old));
        spots[end] = if is_inward { further } else { spots[end] };
    }
    let is_off_grid_lines = |spot: &Spot| {
        [spot.down, spot.right].iter().all(|along| (along - along.round()).abs() > 0.04)
    };
    let end = |spot: Spot| spot.cell(shape).filter(|_| is_off_grid_lines(&spot));
    let mut cells = vec![end(spots[0])?];
    for &[from, to] in spots.array_windows() {
        to.cell(shape)?;
        let samples = (from.distance_to(to) * SAMPLES_PER_CELL).ceil();
        for spot in
            (1..=samples as usize).map(|sample| from + (to - from) * (sample as f64 / samples))
        {
            cells.extend(
                spot.cell(shape).filter(|&cell| spot.distance_to(Spot::middle_of(cell)) < REACH),
            );
        }
    }
    cells.push(end(spots[last])?);
    cells.dedup();
    (cells.len() > 1).then_some(cells)
}

/// The places of the strokes, in sets that hang together by the cells that they share.
pub(super) fn networks(strokes: &[Stroke]) -> Vec<Vec<usize>> {
    let visits = strokes
        .iter()
        .enumerate()
        .flat_map(|(place, stroke)| stroke.iter().map(move |&cell| (cell, place)));
    let (mut visitors, mut left) = (visits.into_group_map(), BTreeSet::from_iter(0..strokes.len()));
    let mut networks = Vec::new();
    while let Some(first) = left.pop_first() {
        let (mut network, mut next) = (vec![first], 0);
        while let Some(&place) = network.get(next) {
            let met = strokes[place].iter().filter_map(|cell| visitors.remove(cell)).flatten();
            network.extend(met.filter(|other| left.remove(other)));
            next += 1;
        }
        networks.push(network);
    }
    networks
}

/// The cells that are one step from each cell.
pub(super) fn neighbours(strokes: &[Stroke]) -> BTreeMap<Cell, BTreeSet<Cell>> {
    let mut neighbours: BTreeMap<Cell, BTreeSet<Cell>> = BTreeMap::new();
    for &[a, b] in strokes.iter().flat_map(|stroke| stroke.array_windows()) {
        neighbours.entry(a).or_default().insert(b);
        neighbours.entry(b).or_default().insert(a);
    }
    neighbours
}

/// The strokes, joined wherever one simply goes on from another.
pub(super) fn joined(strokes: &[Stroke]) -> Vec<Stroke> {
    let neighbours = neighbours(strokes);
    let mut left = strokes.iter().rev().unique().cloned().collect_vec();
    let mut lines = Vec::new();
    while let Some(mut line) = left.pop() {
        for _ in 0..2 {
            while let Some(next) = take_sequel(&line, &mut left, &neighbours) {
                line.extend(&next[1..]);
            }
            line.reverse();
        }
        lines.push(line);
    }
    lines
}

/// The stretches of a line from each of the stops to the next. A loop has no ends of its own.
pub(super) fn cut(line: &[Cell], stops: &BTreeSet<Cell>) -> Vec<Stroke> {
    let start =
        line.iter().position(|cell| stops.contains(cell)).filter(|_| line.first() == line.last());
    let line = start.map_or(line.to_vec(), |start| [&line[start..], &line[1..=start]].concat());
    let cuts = (0..line.len())
        .filter(|&place| place == 0 || place + 1 == line.len() || stops.contains(&line[place]));
    cuts.tuple_windows().map(|(from, to)| line[from..=to].to_vec()).collect()
}

/// The stroke that starts where an open line ends, if nothing else meets them there.
fn take_sequel(
    line: &[Cell],
    left: &mut Vec<Stroke>,
    neighbours: &BTreeMap<Cell, BTreeSet<Cell>>,
) -> Option<Stroke> {
    let &[before, end] =
        line.last_chunk().filter(|[_, end]| *end != line[0] && neighbours[end].len() == 2)?;
    let both_ways = |stroke: &Stroke| [stroke.clone(), stroke.iter().rev().copied().collect()];
    let ending_there =
        left.iter().enumerate().filter(|(_, other)| other[0] == end || other.ends_with(&[end]));
    let mut sequels =
        ending_there.flat_map(|(place, other)| both_ways(other).map(|way| (place, way)));
    let (place, next) = sequels.find(|(_, next)| next[0] == end && next[1] != before)?;
    left.remove(place);
    Some(next)
}

/// The paths that lead from the bulbs along the strokes, each to the end of one. A stroke keeps its
/// direction where it can. It is `None` if some stroke cannot be reached.
pub(super) fn rooted(strokes: &[Stroke], bulbs: &BTreeSet<Cell>) -> Option<Vec<Stroke>> {
    let mut reached: BTreeMap<Cell, Stroke> =
        bulbs.iter().map(|&cell| (cell, vec![cell])).collect();
    let (mut left, mut paths) = (strokes.to_vec(), Vec::new());
    while !left.is_empty() {
        // A bulb is the best start, and the beginning of a stroke is better than its end or its middle.
        let starts = left.iter().enumerate().flat_map(|(index, stroke)| {
            let known = stroke.iter().enumerate().filter(|(_, cell)| reached.contains_key(cell));
            known.map(move |(place, cell)| {
                (!bulbs.contains(cell), place > 0, place + 1 < stroke.len(), index, place)
            })
        });
        let (.., index, place) = starts.min()?;
        let stroke = left.remove(index);
        let back = stroke[..place].iter().rev().copied().collect();
        for onward in
            [stroke[place + 1..].to_vec(), back].iter().filter(|onward| !onward.is_empty())
        {
            let mut path = reached[&stroke[place]].clone();
            for &cell in onward {
                path.push(cell);
                reached.entry(cell).or_insert_with(|| path.clone());
            }
            paths.push(path);
        }
    }
    Some(paths)
}
