//! Grids with spaces as blanks and a frame: cells are counted from its bars.

use std::io::Read;

use itertools::Itertools;

use crate::Shape;
use crate::text::read::{Class, Draft, Item, Line, Lines, Token};

/// The grid at the front, if it is one of these, and the lines that it takes.
pub fn read<R: Read>(lines: &mut Lines<R>) -> Option<(Item, usize)> {
    let mut rows = Vec::new();
    for ahead in 0..3 * Shape::MAX_SIZE {
        let is_part = |line: &&Line| matches!(line.class, Class::Row(_) | Class::Frame);
        let Some(line) = lines.peek(ahead).filter(is_part) else { break };
        let is_symbol = |c: char| c.is_ascii_alphanumeric() && !matches!(c, '0' | 'x' | 'X');
        let is_barred = line.text.contains('|')
            && line.text.chars().all(|c| c == '|' || c == ' ' || is_symbol(c));
        if is_barred {
            rows.push(ahead);
        } else if line.class.row().is_some_and(|row| row.stroke().is_none()) {
            return None;
        }
    }
    let (size, length) = (rows.len(), rows.last()? + 1);
    let rows: Vec<&Line> = rows.into_iter().map(|ahead| &lines[ahead]).collect();
    let bars_in = |line: &Line| line.text.bytes().positions(|byte| byte == b'|').collect_vec();
    let bars = bars_in(rows[0]);
    let bytes = rows.iter().map(|line| line.text.bytes());
    let symbols =
        bytes.flat_map(|row| row.positions(|byte| byte.is_ascii_alphanumeric())).collect_vec();
    let are_aligned = rows.iter().all(|line| bars_in(line) == bars);
    if size < Shape::MIN_SIZE || symbols.len() >= size * size || !are_aligned {
        return None;
    }
    let (places, box_width) = cell_columns(&bars, &symbols, size)?;
    let cell = |line: &Line, column: usize| {
        let symbol = line.text.get(column..=column).filter(|&cell| cell != " ");
        Token::new(symbol.unwrap_or("."), line.at.plus(column))
    };
    let cells = rows.iter().flat_map(|line| places.iter().map(|&column| cell(line, column)));
    let boxes = Shape::with_boxes(size / box_width, box_width).ok();
    let mut draft = Draft::grid(cells.collect(), rows[0].at);
    draft.extras.drawn_boxes = boxes.filter(|_| 1 < box_width && box_width < size);
    Some((Ok(draft), length))
}

/// The column of each cell and the number of cells between two bars, such that every symbol is in a cell.
fn cell_columns(bars: &[usize], symbols: &[usize], size: usize) -> Option<(Vec<usize>, usize)> {
    let period = bars.get(1)? - bars[0];
    if bars.windows(2).any(|pair| pair[1] - pair[0] != period) {
        return None;
    }
    // Without an outer frame, the first and last boxes lie beyond the bars.
    for (boxes, outside) in [(bars.len() - 1, 0), (bars.len() + 1, period)] {
        let width = size / boxes;
        for pitch in (1..=3).rev().filter(|_| size.is_multiple_of(boxes)) {
            let span = pitch * (width - 1) + 1;
            let Some(padding @ ..=2) = (period - 1).checked_sub(span) else { continue };
            for offset in [padding / 2, padding.div_ceil(2)] {
                let first = bars[0] + 1 + offset;
                let column = |cell: usize| first + cell / width * period + cell % width * pitch;
                let places = (0..size).map(|cell| column(cell).checked_sub(outside));
                if let Some(places) = places.collect::<Option<Vec<_>>>()
                    && symbols.iter().all(|own| places.binary_search(own).is_ok())
                {
                    return Some((places, width));
                }
            }
        }
    }
    None
}
