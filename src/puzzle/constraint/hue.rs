//! The colours that people tell apart by name.

/// A colour as SVG and f-puzzles write it.
pub(crate) type Colour = &'static str;

named! {
    pub enum Hue {
        Red = "red",
        Orange = "orange",
        Yellow = "yellow",
        Green = "green",
        Teal = "teal",
        Blue = "blue",
        Purple = "purple",
        Pink = "pink",
        Brown = "brown",
        White = "white",
        Grey = "grey",
        Black = "black",
    }
}

impl Hue {
    pub(crate) fn named(name: &str) -> Option<Self> {
        let name = name.to_lowercase().replace("gray", "grey");
        Self::ALL.iter().copied().find(|hue| hue.name() == name)
    }

    /// A shade of it that digits can be read on.
    pub(crate) fn colour(self) -> Colour {
        match self {
            Self::Red => "#f58f8f",
            Self::Orange => "#ffb870",
            Self::Yellow => "#efd96a",
            Self::Green => "#8fe08f",
            Self::Teal => "#7fd0c4",
            Self::Blue => "#8fc3f5",
            Self::Purple => "#cf9ff0",
            Self::Pink => "#f7b2d4",
            Self::Brown => "#cdb59a",
            Self::White => "#ffffff",
            Self::Grey => "#bdbdbd",
            Self::Black => "#555555",
        }
    }
}
