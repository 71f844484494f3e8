//! One thing that a setter drew, whichever program it was drawn in.

use super::{Paint, Spot, spot::rounded};
use crate::{Cell, Shape, puzzle::constraint::Hue};

const LONGEST_TEXT: usize = 500;
/// All that the outline of an SVG path is written with.
const PATH_SIGNS: &str = "MLHVCSQTAZmlhvcsqtaz0123456789eE+-., ";

named! {
    /// What a figure is, and so what its spots are.
    pub enum Sort {
        /// Through its spots.
        Line = "line",
        /// A line with a head at its last spot.
        Arrow = "arrow",
        /// Around its spot. One that is longer than wide is a pill.
        Circle = "circle",
        Rectangle = "rectangle",
        Text = "text",
        /// A dashed outline around the cells at its spots, with its text in the corner.
        Cage = "cage",
        /// A solid border around them.
        Region = "region",
        /// Its text is the outline of an SVG path, which counts 64 to a cell from its spot.
        Path = "path",
    }
}

/// Its lengths are in cells.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Figure {
    pub sort: Sort,
    pub spots: Vec<Spot>,
    /// A shape's width and height. An arrow's head is as long as that width.
    pub size: [f64; 2],
    /// In degrees, clockwise.
    pub angle: f64,
    pub stroke: Option<Paint>,
    pub thickness: f64,
    pub fill: Option<Paint>,
    pub text: String,
    pub font: f64,
    pub ink: Option<Paint>,
    pub is_dashed: bool,
    /// Whether it lies over the lines of the grid.
    pub is_over: bool,
    /// Whether it is known to stand for no rule of its own.
    pub is_decoration: bool,
}

/// A figure that is kept has no NaN.
impl Eq for Figure {}

impl Figure {
    pub const USUAL_THICKNESS: f64 = 0.03;
    pub const USUAL_FONT: f64 = 0.35;

    pub fn new(sort: Sort, spots: Vec<Spot>) -> Self {
        Self {
            sort,
            spots,
            size: [0.0; 2],
            angle: 0.0,
            stroke: None,
            thickness: Self::USUAL_THICKNESS,
            fill: None,
            text: String::new(),
            font: Self::USUAL_FONT,
            ink: None,
            is_dashed: false,
            is_over: false,
            is_decoration: false,
        }
    }

    pub fn on_cells(sort: Sort, cells: &[Cell]) -> Self {
        Self::new(sort, cells.iter().copied().map(Spot::middle_of).collect())
    }

    /// A colour that fills one cell.
    pub fn tint(cell: Cell, paint: Paint) -> Self {
        Self { size: [1.0; 2], fill: Some(paint), ..Self::on_cells(Sort::Rectangle, &[cell]) }
    }

    /// The figure as it is kept, or `None` if nothing of it can be seen.
    pub(super) fn tidied(mut self) -> Option<Self> {
        let text = self.text.replace('\r', "").replace(|c: char| c.is_control() && c != '\n', " ");
        self.text = match self.sort {
            Sort::Path => text.replace(|c| !PATH_SIGNS.contains(c), " "),
            _ => text.replace(['\u{fffe}', '\u{ffff}'], " ").chars().take(LONGEST_TEXT).collect(),
        };
        if self.text.trim().is_empty() || self.ink.is_some_and(Paint::is_clear) {
            (self.text, self.font, self.ink) = (String::new(), Self::USUAL_FONT, None);
        }
        let length = |length: f64| rounded(length.abs());
        (self.size, self.thickness, self.font) =
            (self.size.map(length), length(self.thickness), length(self.font));
        self.angle = rounded((self.angle + 180.0).rem_euclid(360.0) - 180.0);
        self.angle = if self.angle == 180.0 { -180.0 } else { self.angle };
        self.spots = self.spots.into_iter().map(Spot::rounded).collect();
        self.fill.take_if(|paint| paint.is_clear());
        if self.stroke.is_none_or(Paint::is_clear) || self.thickness == 0.0 {
            (self.stroke, self.thickness) = (None, Self::USUAL_THICKNESS);
        }
        if self.is_shape() && (self.size.contains(&0.0) || self.stroke.or(self.fill).is_none()) {
            self.sort = Sort::Text;
        }
        if self.sort == Sort::Text {
            (self.size, self.stroke, self.fill) = ([0.0; 2], None, None);
            self.thickness = Self::USUAL_THICKNESS;
        }
        let shows = self.stroke.or(self.fill).is_some() || !self.text.is_empty();
        (shows && !self.spots.is_empty()).then_some(self)
    }

    pub fn is_shape(&self) -> bool {
        matches!(self.sort, Sort::Circle | Sort::Rectangle)
    }

    pub fn centre(&self) -> Spot {
        Spot::mean(&self.spots)
    }

    /// The cells that its spots lie in, each once and in order.
    pub fn cells(&self, shape: Shape) -> Vec<Cell> {
        let cells = self.spots.iter().filter_map(|spot| spot.cell(shape));
        Vec::from_iter(std::collections::BTreeSet::from_iter(cells))
    }

    /// The colour that people know it by: that of a shape's inside, or of a line.
    pub fn paint(&self) -> Option<Paint> {
        if self.is_shape() { self.fill.or(Some(Paint::WHITE)) } else { self.stroke }
    }

    /// That of its text: the stated one, or else one that shows on its inside.
    pub fn text_colour(&self) -> Paint {
        self.ink.unwrap_or(self.fill.map_or(Paint::BLACK, Paint::contrast))
    }

    /// Whether all but its text is white, as is the patch behind an X.
    pub fn is_blank(&self) -> bool {
        self.stroke.iter().chain(&self.fill).all(|paint| paint.hue() == Hue::White)
    }

    /// How far a shape reaches from its centre, along its shorter side.
    pub fn radius(&self) -> f64 {
        self.size[0].min(self.size[1]) / 2.0
    }
}
