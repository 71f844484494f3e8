//! Drawn clues that look alike, and so most likely mean the same.

use itertools::Itertools;

use super::{Figure, Look, Paint, Piece, Sighting, look::is_number, sight::Sight};
use crate::{Shape, puzzle::constraint::Hue};

/// Any further ones are a picture, and no clues.
const MOST_FAMILIES: usize = 40;
/// So are more figures than this, and a family that visits more cells. These bound the work too.
const MOST_SIGHTED: usize = 1000;
const MOST_CELLS: usize = 1000;

pub(crate) struct Family {
    /// Such as "green lines". If two families would share that, each has its colour in brackets.
    pub name: String,
    pub(super) look: Look,
    paint: Option<Paint>,
    pub hue: Option<Hue>,
    pub pieces: Vec<Piece>,
}

/// How a piece's text sorts it: the same letter, any number, or nothing.
fn label_class(look: Look, label: &str) -> &str {
    match label {
        "" => "",
        "X" | "x" if look == Look::Letter => "X",
        "V" | "v" if look == Look::Letter => "V",
        _ if is_number(label) => "numbers",
        _ => "text",
    }
}

impl Family {
    /// Every figure but decoration is in one of them.
    pub fn all(figures: &[Figure], shape: Shape) -> Vec<Self> {
        let mut sight = Sight::of(figures, shape);
        if figures.len() <= MOST_SIGHTED {
            sight.find_slanted_clues();
            sight.find_cages();
            sight.find_lines();
            sight.find_shapes();
            sight.find_texts();
        }
        let mut others = Vec::from_iter(sight.left(|_| true).into_iter().map(|(place, _)| place));
        if others.is_empty() && sight.found.is_empty() {
            // With nothing for them to set off, white drawings may be clues themselves.
            others.extend(figures.iter().positions(|figure| !figure.is_decoration));
        }
        let key = |own: &Sighting| {
            (own.look, own.paint, label_class(own.look, &own.piece.label).to_owned())
        };
        let alike = sight
            .found
            .into_iter()
            .into_group_map_by(key)
            .into_iter()
            .sorted_by(|a, b| a.0.cmp(&b.0));
        let mut named = Vec::new();
        for ((look, paint, labels), sightings) in alike {
            let pieces = sightings.into_iter().map(|own| own.piece).collect_vec();
            let cells: usize = pieces
                .iter()
                .flat_map(|piece| piece.lists.iter().chain(&piece.runs))
                .map(Vec::len)
                .sum();
            match named.len() < MOST_FAMILIES && cells <= MOST_CELLS {
                true => named.push(Self::new(look, paint, &labels, pieces)),
                false => others.extend(pieces.into_iter().flat_map(|piece| piece.figures)),
            }
        }
        let counts = named.iter().map(|family| family.name.clone()).counts();
        let told_apart = named.into_iter().map(|family| match family.paint {
            Some(paint) if counts[&family.name] > 1 => {
                Self { name: format!("{} ({paint})", family.name), ..family }
            }
            _ => family,
        });
        let on_cells = |place: usize| {
            let cells = figures[place].cells(shape);
            let lists = Vec::from_iter((!cells.is_empty()).then_some(cells));
            Piece { lists, figures: vec![place], ..Piece::default() }
        };
        let pieces = others.into_iter().map(on_cells).collect_vec();
        told_apart
            .chain((!pieces.is_empty()).then(|| Self::new(Look::Other, None, "", pieces)))
            .collect()
    }

    fn new(look: Look, paint: Option<Paint>, labels: &str, pieces: Vec<Piece>) -> Self {
        let (hue, (noun, _)) = (paint.map(Paint::hue), look.words());
        let noun = match labels {
            "" => noun.to_owned(),
            "X" | "V" => format!("{labels} marks"),
            _ => format!("{noun} with {labels}"),
        };
        Self {
            name: hue.iter().map(|hue| hue.name()).chain([&*noun]).join(" "),
            look,
            paint,
            hue,
            pieces,
        }
    }

    /// Whether formats state the rule that it shows, so that finding it stated settles its meaning.
    pub(super) fn may_be_stated(&self) -> bool {
        let label = &self.pieces[0].label;
        matches!(self.look, Look::RisingDiagonal | Look::FallingDiagonal)
            || (self.look == Look::Cage && (label.is_empty() || is_number(label)))
    }

    /// The name that told it from another family still holds once that one is gone.
    pub fn is_called(&self, name: &str) -> bool {
        let in_full = self.paint.map(|paint| format!("{} ({paint})", self.name));
        in_full.iter().chain([&self.name]).any(|own| own.eq_ignore_ascii_case(name))
    }
}
