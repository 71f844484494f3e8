//! `Serialize` and `Deserialize` for the types that have a text form or an invariant.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{
    Cell, Clue, Constraint, Digit, DigitSet, Drawing, Fix, Grid, Puzzle, Rule, Shape,
    text::{FIELDS, drawn::Artwork, read_fields},
    words::names,
};

macro_rules! shown {
    ($($name:ty),+) => {$(
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }
    )+};
}

macro_rules! parsed {
    ($($name:ty),+) => {$(
        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(Error::custom)
            }
        }
    )+};
}

shown!(Cell, Shape, Rule, Constraint, Clue, Fix);
parsed!(Cell, Shape, Rule, Constraint);

impl Serialize for Digit {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.value().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Digit {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(usize::deserialize(deserializer)?)
            .ok_or_else(|| Error::custom("a digit runs from 1 to 144"))
    }
}

impl Serialize for DigitSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.iter().collect::<Vec<_>>().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for DigitSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Vec::<Digit>::deserialize(deserializer)?.into_iter().collect())
    }
}

#[derive(Serialize, Deserialize)]
struct GridFields {
    r#box: Shape,
    digits: Vec<Digit>,
    /// The values of hidden cells, by their names.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    hidden: Option<BTreeMap<String, usize>>,
}

impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let filling = self.filling().into_iter().flatten();
        let hidden = BTreeMap::from_iter(filling.map(|(cell, &value)| (cell.to_string(), value)));
        // A binary format has no names for its fields, so it cannot leave one out.
        let hidden = (!hidden.is_empty() || !serializer.is_human_readable()).then_some(hidden);
        let digits = self.iter().map(|(_, digit)| digit).collect();
        GridFields { r#box: self.shape(), digits, hidden }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Grid {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let fields = GridFields::deserialize(deserializer)?;
        let named = fields.hidden.into_iter().flatten();
        let hidden = named.map(|(name, value)| Ok((Cell::read(&name)?, value)));
        let filling = hidden.collect::<Result<_, String>>().map_err(Error::custom)?;
        let grid = Self::from_digits(fields.r#box, fields.digits).map_err(Error::custom)?;
        Ok(grid.with_filling(filling))
    }
}

/// The lines of its meanings, and those of its drawings.
impl Serialize for Artwork {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [names(&self.readings), names(self.figures.iter())].serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Artwork {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut artwork = Self::default();
        for (field, lines) in
            Self::FIELDS.into_iter().zip(<[Vec<String>; 2]>::deserialize(deserializer)?)
        {
            artwork
                .set(field, lines.iter().map(String::as_str))
                .map_err(|(_, cause)| Error::custom(cause))?;
        }
        Ok(artwork)
    }
}

/// A map of its [`fields`](Drawing::fields), so that as JSON it is also a puzzle file.
impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Drawing::of(self).fields())
    }
}

impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let fields = BTreeMap::<String, String>::deserialize(deserializer)?;
        let is_known = |name: &str| name == "puzzle" || FIELDS.contains(&name);
        if let Some(unknown) = fields.keys().find(|name| !is_known(name)) {
            return Err(Error::unknown_field(unknown, &FIELDS));
        }
        let entry = read_fields(fields.iter().map(|(name, value)| (name.as_str(), value.as_str())));
        entry.map(|entry| entry.puzzle).map_err(Error::custom)
    }
}
