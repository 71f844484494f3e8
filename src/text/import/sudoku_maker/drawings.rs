//! The elements that only draw, as figures.

use serde_json::Value as Json;

use super::{Done, Importer, list, shown, types};
use crate::text::{
    drawn::{Figure, Paint, Sort, Spot},
    import::json_values::{label, length, paint},
};

fn spot(x: &Json, y: &Json) -> Result<Spot, String> {
    let (down, right) =
        length(y).zip(length(x)).ok_or_else(|| format!("{} is not a number", shown(x)))?;
    Ok(Spot::new(down, right))
}

fn line(spots: Vec<Spot>, style: &Json) -> Figure {
    let thickness = length(&style["thickness"]).unwrap_or(0.15);
    Figure {
        stroke: paint(&style["color"]).or(Some(Paint::BLACK)),
        thickness,
        ..Figure::new(Sort::Line, spots)
    }
}

/// It is `None` for a type of symbol that is not known.
fn symbol(centre: Spot, look: &Json) -> Option<Figure> {
    let number = |name: &str| length(&look[name]).unwrap_or(0.0);
    let (stroke, fill, angle) = (paint(&look["stroke"]), paint(&look["fill"]), number("angle"));
    let plain = Figure {
        angle,
        thickness: number("strokeWidth"),
        is_over: true,
        ..Figure::new(Sort::Text, vec![centre])
    };
    let shape = |sort, size: [f64; 2]| Figure {
        sort,
        size,
        stroke,
        fill,
        is_over: size[0].max(size[1]) < 1.0,
        ..plain.clone()
    };
    Some(match look["type"].as_str()? {
        "rectangle" => shape(Sort::Rectangle, [number("width"), number("height")]),
        "ellipse" => shape(Sort::Circle, [2.0 * number("rx"), 2.0 * number("ry")]),
        "text" => Figure { text: label(&look["text"]), font: number("size"), ink: fill, ..plain },
        "arrow" => {
            let half = Spot::heading(angle) * (number("length") / 2.0);
            let (spots, size) = (vec![centre - half, centre + half], [number("headSize"); 2]);
            Figure { sort: Sort::Arrow, spots, size, stroke, angle: 0.0, ..plain }
        }
        _ => return None,
    })
}

impl Importer<'_> {
    pub fn drawings(&mut self, element: &Json, type_id: u64) -> Done {
        let style = &element["style"];
        match type_id {
            types::DRAWN_LINES => {
                for points in list(&element["lines"])? {
                    let spots = list(points)?.iter().map(|point| spot(&point["x"], &point["y"]));
                    self.figures.push(line(spots.collect::<Result<_, _>>()?, style));
                }
            }
            types::DRAWN_CAGES => {
                for cage in list(&element["cages"])? {
                    self.figures.push(Figure {
                        stroke: paint(&style["cage"]["color"]).or(Some(Paint::BLACK)),
                        text: label(&cage["value"]),
                        ink: paint(&style["text"]["color"]),
                        is_over: true,
                        ..Figure::on_cells(Sort::Cage, &self.cells(&cage["cells"])?)
                    });
                }
            }
            _ => {
                for place in list(&element["symbols"])? {
                    let look = &element["params"][place[2].as_u64().unwrap_or(0) as usize];
                    match symbol(spot(&place[0], &place[1])?, look) {
                        Some(figure) => self.figures.push(figure),
                        None => self.ignore("unknown symbols"),
                    }
                }
            }
        }
        Ok(())
    }

    /// The lines of a rule in the setter's own colour, of which the rules text may speak.
    pub fn colour_lines(&mut self, lines: &[Vec<crate::Cell>], style: &Json) {
        for cells in lines.iter().filter(|_| paint(&style["color"]).is_some()) {
            let spots = cells.iter().copied().map(Spot::middle_of).collect();
            self.figures.push(Figure { is_decoration: true, ..line(spots, style) });
        }
    }
}
