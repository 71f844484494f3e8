//! Grids with spaces as blanks and a frame: cells are counted from its bars.

use std::io::Read;

use crate::{
    Shape,
    text::read::{Class, Draft, Item, Line, Lines, Token},
};

/// The grid at the front, if it is one of these, and the lines that it takes.
pub fn read<R: Read>(lines: &mut Lines<R>) -> Option<(Item, usize)> {
    let mut rows = Vec::new();
    for ahead in 0..3 * Shape::MAX_SIZE {
        let Some(line @ Line { class: Class::Row(_) | Class::Frame, .. }) = lines.peek(ahead)
        else {
            break;
        };
        let is_barred = line.text.contains('|')
            && line.text.chars().all(|c| {
                c == '|' || c == ' ' || (c.is_ascii_alphanumeric() && !matches!(c, '0' | 'x' | 'X'))
            });
        if is_barred {
            rows.push(ahead);
        } else if line.class.row().is_some_and(|row| row.stroke().is_none()) {
            return None;
        }
    }
    let (size, length) = (rows.len(), rows.last()? + 1);
    let rows: Vec<&Line> = rows.into_iter().map(|ahead| &lines[ahead]).collect();
    let columns = |line: &Line, wanted: fn(&u8) -> bool| -> Vec<usize> {
        (0..line.text.len()).filter(|&column| wanted(&line.text.as_bytes()[column])).collect()
    };
    let bars = columns(rows[0], |&byte| byte == b'|');
    let symbols: Vec<usize> =
        rows.iter().flat_map(|line| columns(line, u8::is_ascii_alphanumeric)).collect();
    if size < Shape::MIN_SIZE
        || symbols.len() >= size * size
        || rows.iter().any(|line| columns(line, |&byte| byte == b'|') != bars)
    {
        return None;
    }
    let (places, box_width) = cell_columns(&bars, &symbols, size)?;
    let cell = |line: &Line, column: usize| {
        let symbol = line.text.get(column..=column).filter(|&cell| cell != " ");
        Token::new(symbol.unwrap_or("."), line.at.plus(column))
    };
    let cells = rows.iter().flat_map(|line| places.iter().map(|&column| cell(line, column)));
    let drawn_boxes = Shape::with_boxes(size / box_width, box_width)
        .ok()
        .filter(|_| 1 < box_width && box_width < size);
    Some((Ok(Draft { drawn_boxes, ..Draft::grid(cells.collect(), rows[0].at) }), length))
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
            let Some(padding @ ..=2) = (period - 1).checked_sub(pitch * (width - 1) + 1) else {
                continue;
            };
            for offset in [padding / 2, padding.div_ceil(2)] {
                let column = |cell: usize| {
                    (bars[0] + 1 + offset + cell / width * period + cell % width * pitch)
                        .checked_sub(outside)
                };
                let places: Option<Vec<usize>> = (0..size).map(column).collect();
                let fits =
                    |places: &Vec<_>| symbols.iter().all(|own| places.binary_search(own).is_ok());
                if let Some(places) = places.filter(fits) {
                    return Some((places, width));
                }
            }
        }
    }
    None
}
