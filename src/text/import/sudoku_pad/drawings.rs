//! SudokuPad's lines, arrows and shapes as figures.

use serde_json::Value as Json;

use super::board::{Frame, items};
use crate::{
    puzzle::constraint::Hue,
    text::{
        drawn::{Figure, Paint, Sort, Spot},
        import::json_values::{label, length, list, paint, shown, stroke},
    },
};

/// Thicknesses and fonts are in pixels, so many to a cell.
const PIXELS: f64 = 64.0;
const USUAL_HEAD: f64 = 0.3;

/// The first of these fields that is there.
fn first_of<'a>(item: &'a Json, names: &[&str]) -> &'a Json {
    names.iter().map(|&name| &item[name]).find(|value| !value.is_null()).unwrap_or(&Json::Null)
}

fn in_cells(pixels: &Json, usual: f64) -> f64 {
    length(pixels).map_or(usual, |pixels| pixels / PIXELS)
}

impl Frame {
    fn point(&self, json: &Json) -> Result<Spot, String> {
        match list(json)? {
            [down, right] if let Some((down, right)) = length(down).zip(length(right)) => {
                Ok(self.spot(Spot::new(down, right)))
            }
            _ => Err(format!("{} is not a point such as [0.5,1.5]", shown(json))),
        }
    }

    pub fn line(&self, sort: Sort, item: &Json) -> Result<Figure, String> {
        let spots =
            items(&item["wayPoints"])?.map(|point| self.point(point)).collect::<Result<_, _>>()?;
        let bare = match item["d"].as_str() {
            Some(path) => Figure {
                text: path.to_owned(),
                ..Figure::new(Sort::Path, vec![self.spot(Spot::default())])
            },
            None => Figure::new(sort, spots),
        };
        let head = if sort == Sort::Arrow {
            length(&item["headLength"]).unwrap_or(USUAL_HEAD)
        } else {
            0.0
        };
        let opacity = length(&item["opacity"]).unwrap_or(1.0);
        Ok(Figure {
            size: [head; 2],
            stroke: stroke(first_of(item, &["color", "stroke"])).map(|paint| paint.faded(opacity)),
            thickness: in_cells(
                first_of(item, &["thickness", "stroke-width"]),
                Figure::USUAL_THICKNESS,
            ),
            fill: paint(&item["fill"]).map(|paint| paint.faded(opacity)),
            is_dashed: !item["stroke-dasharray"].is_null(),
            is_over: ["overlay", "cell-grids", "cages"]
                .iter()
                .any(|layer| item["target"] == *layer),
            ..bare
        })
    }

    pub fn shape(&self, item: &Json, is_over: bool) -> Result<Figure, String> {
        let is_round = item["rounded"] == true || item["rounded"] == 1;
        // SudokuPad lets digits show through a colour that states no opacity of its own.
        let colour = |name: &str| {
            let is_opaque =
                item[name].as_str().is_some_and(|text| text.trim_start_matches('#').len() == 6);
            let is_thinned = |own: Paint| is_opaque && !is_over && own.hue() < Hue::White;
            paint(&item[name]).map(|own| if is_thinned(own) { own.faded(0.5) } else { own })
        };
        let font = in_cells(&item["fontSize"], Figure::USUAL_FONT);
        let rise = if item["dominant-baseline"] == "alphabetic" { font * 0.36 } else { 0.0 };
        let centre = self.point(&item["center"])? - Spot::new(rise, 0.0);
        let (fill, stroke) = (colour("backgroundColor"), colour("borderColor"));
        Ok(Figure {
            size: ["width", "height"].map(|side| length(&item[side]).unwrap_or(0.0)),
            angle: length(&item["angle"]).unwrap_or(0.0),
            stroke: stroke.filter(|_| stroke != fill),
            thickness: in_cells(
                first_of(item, &["borderSize", "thickness"]),
                Figure::USUAL_THICKNESS,
            ),
            fill,
            text: label(&item["text"]),
            font,
            ink: paint(first_of(item, &["textColor", "color"])),
            is_over: item["target"].as_str().map_or(is_over, |layer| layer == "overlay"),
            ..Figure::new(if is_round { Sort::Circle } else { Sort::Rectangle }, vec![centre])
        })
    }
}

pub(super) fn cage(item: &Json, spots: Vec<Spot>) -> Figure {
    let outline = first_of(item, &["outlineC", "borderColor"]);
    let total = ["value", "cageValue", "sum"]
        .iter()
        .map(|&name| label(&item[name]))
        .find(|text| !text.trim().is_empty());
    Figure {
        stroke: stroke(outline),
        text: total.unwrap_or_default(),
        ink: paint(first_of(item, &["fontC", "textColor"])),
        is_over: true,
        ..Figure::new(Sort::Cage, spots)
    }
}
