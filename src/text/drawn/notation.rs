//! Figures as lines of text, such as `circle r1c1.5 size=0.3 fill=#ffffff stroke=#000000`.

use std::{fmt, ops::Deref, str::FromStr, sync::Arc};

use itertools::Itertools;
use serde_json::Value;

use super::{Figure, Paint, Sort};

const MOST_FIGURES: usize = 5000;
const MOST_SPOTS: usize = 50_000;

/// All that a setter drew, from the bottom up.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Figures(Arc<[Figure]>);

impl Figures {
    /// Those that can be seen. It fails if they are too many.
    pub fn new(figures: impl IntoIterator<Item = Figure>) -> Result<Self, String> {
        let figures: Arc<[Figure]> = figures.into_iter().filter_map(Figure::tidied).collect();
        let spots: usize = figures.iter().map(|figure| figure.spots.len()).sum();
        match figures.len() > MOST_FIGURES || spots > MOST_SPOTS {
            true => Err(format!(
                "it has over {MOST_FIGURES} drawings, or over {MOST_SPOTS} points in them"
            )),
            false => Ok(Self(figures)),
        }
    }

    pub(super) fn retain(&mut self, mut is_kept: impl FnMut(&Figure) -> bool) {
        self.0 = self.iter().filter(|figure| is_kept(figure)).cloned().collect();
    }
}

impl Deref for Figures {
    type Target = [Figure];

    fn deref(&self) -> &[Figure] {
        &self.0
    }
}

/// What is as usual is left out. Text comes last, as a JSON string.
impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.sort, self.spots.iter().format(" "))?;
        match self.size {
            [0.0, 0.0] => {}
            [width, height] if width == height => write!(f, " size={width}")?,
            [width, height] => write!(f, " size={width}x{height}")?,
        }
        let numbers = [
            ("angle", self.angle, 0.0),
            ("thickness", self.thickness, Self::USUAL_THICKNESS),
            ("font", self.font, Self::USUAL_FONT),
        ];
        for (name, number, _) in numbers.iter().filter(|(_, number, usual)| number != usual) {
            write!(f, " {name}={number}")?;
        }
        for (name, paint) in [("stroke", self.stroke), ("fill", self.fill), ("ink", self.ink)] {
            paint.map_or(Ok(()), |paint| write!(f, " {name}={paint}"))?;
        }
        for (name, is_set) in
            [("dashed", self.is_dashed), ("over", self.is_over), ("decoration", self.is_decoration)]
        {
            if is_set {
                write!(f, " {name}")?;
            }
        }
        if self.text.is_empty() { Ok(()) } else { write!(f, " {}", Value::from(&*self.text)) }
    }
}

impl FromStr for Figure {
    type Err = String;

    fn from_str(line: &str) -> Result<Self, String> {
        let (words, quoted) = line.split_at(line.find('"').unwrap_or(line.len()));
        let mut words = words.split_whitespace().take_while(|word| !word.starts_with('#'));
        let name = words.next().unwrap_or_default();
        let sort = Sort::ALL.iter().find(|sort| sort.name().eq_ignore_ascii_case(name));
        let unknown = || {
            format!(
                "a drawing starts with one of {}, and not \"{name:.40}\"",
                Sort::ALL.iter().join(", ")
            )
        };
        let mut figure = Self::new(*sort.ok_or_else(unknown)?, Vec::new());
        words.try_for_each(|word| figure.set(word))?;
        if let Some(text) = serde_json::Deserializer::from_str(quoted).into_iter().next() {
            figure.text = text.map_err(|_| "the text of a drawing has to be a JSON string")?;
        }
        let has_one_spot = figure.is_shape() || matches!(figure.sort, Sort::Text | Sort::Path);
        match figure.spots.len() {
            0 => Err(format!("this {name} needs a place, such as r1c2")),
            2.. if has_one_spot => Err(format!("this {name} takes only one place")),
            _ if figure.clone().tidied().is_none() => Err(format!(
                "this {name} cannot be seen: a line needs a stroke, and a shape a size and a stroke or a fill"
            )),
            _ => Ok(figure),
        }
    }
}

impl Figure {
    fn set(&mut self, word: &str) -> Result<(), String> {
        let number =
            |text: &str| text.parse().map_err(|_| format!("\"{word:.40}\" needs a number"));
        let paint = |text| {
            Paint::parse(text)
                .ok_or_else(|| format!("\"{word:.40}\" needs a colour, such as #ff8800"))
        };
        match word.split_once('=').unwrap_or((word, "")) {
            ("size", size) => {
                let (width, height) = size.split_once('x').unwrap_or((size, size));
                self.size = [number(width)?, number(height)?];
            }
            ("angle", angle) => self.angle = number(angle)?,
            ("thickness", thickness) => self.thickness = number(thickness)?,
            ("font", font) => self.font = number(font)?,
            ("stroke", colour) => self.stroke = Some(paint(colour)?),
            ("fill", colour) => self.fill = Some(paint(colour)?),
            ("ink", colour) => self.ink = Some(paint(colour)?),
            ("dashed", "") => self.is_dashed = true,
            ("over", "") => self.is_over = true,
            ("decoration", "") => self.is_decoration = true,
            (spot, "") => self.spots.push(spot.parse()?),
            _ => return Err(format!("a drawing has no \"{word:.40}\"")),
        }
        Ok(())
    }
}
