//! A setter's colour. It is kept as numbers, so no text of theirs reaches a picture as one.

use std::fmt;

use crate::puzzle::constraint::Hue;

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Paint([u8; 4]);

/// Where each hue ends on the colour wheel, in degrees.
const WHEEL: [(f64, Hue); 8] = [
    (14.0, Hue::Red),
    (42.0, Hue::Orange),
    (74.0, Hue::Yellow),
    (160.0, Hue::Green),
    (186.0, Hue::Teal),
    (250.0, Hue::Blue),
    (305.0, Hue::Purple),
    (345.0, Hue::Pink),
];

impl Paint {
    pub const BLACK: Self = Self([0, 0, 0, 255]);
    pub const WHITE: Self = Self([255; 4]);
    pub const GREY: Self = Self([128, 128, 128, 255]);

    /// Any colour that a browser knows.
    pub fn parse(text: &str) -> Option<Self> {
        csscolorparser::parse(text).ok().map(|colour| Self(colour.to_rgba8()))
    }

    pub fn is_clear(self) -> bool {
        self.0[3] == 0
    }

    /// With this share of its opacity.
    pub fn faded(self, share: f64) -> Self {
        let [red, green, blue, opacity] = self.0;
        Self([red, green, blue, (f64::from(opacity) * share.clamp(0.0, 1.0)).round() as u8])
    }

    /// What people call it, when it lies on white paper.
    pub fn hue(self) -> Hue {
        let [red, green, blue, opacity] = self.0.map(|part| f64::from(part) / 255.0);
        let (least, most) = (red.min(green).min(blue), red.max(green).max(blue));
        let lightness = 1.0 - opacity * (1.0 - least.midpoint(most));
        let [degrees, ..] =
            csscolorparser::Color::from_rgba8(self.0[0], self.0[1], self.0[2], 255).to_hsla();
        let on_wheel = WHEEL.iter().find(|&&(end, _)| f64::from(degrees) < end);
        match on_wheel.map_or(Hue::Red, |&(_, hue)| hue) {
            _ if lightness > 0.99 => Hue::White,
            _ if most - least < 0.07 && lightness < 0.25 => Hue::Black,
            _ if most - least < 0.07 => Hue::Grey,
            Hue::Orange if most < 0.82 => Hue::Brown,
            hue => hue,
        }
    }

    /// The colour for text on it.
    pub fn contrast(self) -> Self {
        if self.hue() == Hue::Black { Self::WHITE } else { Self::BLACK }
    }
}

impl fmt::Display for Paint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let parts = &self.0[..if self.0[3] == u8::MAX { 3 } else { 4 }];
        f.write_str("#")?;
        parts.iter().try_for_each(|part| write!(f, "{part:02x}"))
    }
}
