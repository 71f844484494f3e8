//! Splits the text into items, and nests them in their blocks.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::MAX_NESTING;

const BLOCKS: [&str; 3] = ["And", "Or", "Replicate"];
/// The types that need no arguments, by which a line without any `~` is known.
const BARE: &str = "And Or End NoBoxes ChaosConstruction AntiKnight AntiKing AntiConsecutive AntiTaxicab \
                    Windoku DisjointSets StrictKropki StrictXV GlobalEntropy GlobalMod DutchFlatmates \
                    Doppelganger RegionSameValues YinYang";
/// A line with fewer givens, or other arguments, is only a piece of a puzzle.
const FEWEST_GIVENS: usize = 8;

pub(super) struct Item<'a> {
    pub name: &'a str,
    pub arguments: Vec<&'a str>,
    pub children: Vec<Item<'a>>,
}

impl<'a> Item<'a> {
    /// An argument that is missing is empty.
    pub fn argument(&self, place: usize) -> &'a str {
        self.arguments.get(place).copied().unwrap_or_default()
    }

    /// Whether it is of a type that stands for several constraints, and names the cells of none.
    pub fn is_void(&self) -> bool {
        let settings = match self.name {
            "Given" => 0,
            "Pair" | "PairX" | "Binary" | "BinaryX" | "NFA" | "Regex" => 1,
            _ => return false,
        };
        self.arguments.len() <= settings
    }

    pub fn arguments_from(&self, place: usize) -> &[&'a str] {
        self.arguments.get(place..).unwrap_or_default()
    }

    pub fn number(&self, place: usize) -> Result<isize, String> {
        number(self.argument(place))
    }
}

pub(super) fn number(text: &str) -> Result<isize, String> {
    let number = text.parse().ok().filter(|number: &isize| number.unsigned_abs() <= 1_000_000);
    number.ok_or_else(|| format!("\"{text:.40}\" is not a number that it can take"))
}

/// The items of text that has no white space left.
pub(super) fn parse(text: &str) -> Result<Vec<Item<'_>>, String> {
    let (mut open, mut items): (Vec<(Item, Vec<Item>)>, _) = (Vec::new(), Vec::new());
    let text = text.strip_prefix('.').ok_or("it does not start with a dot")?;
    for piece in text.split('.').filter(|piece| !piece.is_empty()) {
        let mut fields = piece.split('~');
        let name = fields.next().filter(|name| !name.is_empty()).unwrap_or("Given");
        let item = Item { name, arguments: fields.collect(), children: Vec::new() };
        if BLOCKS.contains(&name) {
            // One more level may be needed to say an item in our own kinds.
            if open.len() + 1 == MAX_NESTING {
                return Err(format!("its blocks nest more than {} deep", open.len()));
            }
            open.push((item, std::mem::take(&mut items)));
        } else if name == "End" {
            let (block, outer) = open.pop().ok_or("an End closes no block")?;
            let children = std::mem::replace(&mut items, outer);
            items.push(Item { children, ..block });
        } else {
            items.push(item);
        }
    }
    open.last().map_or(Ok(items), |(block, _)| Err(format!("{} has no End", block.name)))
}

/// Whether a line starts as this format does. A line of cells can start with a dot and letters too.
pub(in crate::text) fn starts_text(line: &str) -> bool {
    let Some(rest) = line.trim_start().strip_prefix('.') else { return false };
    let first =
        rest.trim_start_matches('.').split(['.', '~', ' ', '\t']).next().unwrap_or_default();
    // A frame can have a run of these too.
    let has_argument = rest.contains('~') && rest.contains(char::is_alphabetic);
    BARE.split(' ').any(|name| name == first)
        || (has_argument && first.chars().all(char::is_alphabetic))
}

/// Whether some of the lines say one thing twice: the shape, a cell's given, or the cage that it is in.
/// The lines of one puzzle would not.
pub(in crate::text) fn are_rivals(lines: &[String]) -> bool {
    fn subjects(line: &str) -> BTreeSet<(&str, &str)> {
        let mut subjects = BTreeSet::from([("", line)]);
        for item in parse(line).unwrap_or_default() {
            let cells = match item.name {
                "Shape" => &[""][..],
                "Given" => &item.arguments,
                "Cage" => item.arguments_from(1),
                _ => &[],
            };
            subjects.extend(
                cells.iter().map(|cell| (item.name, cell.split('_').next().unwrap_or(cell))),
            );
        }
        subjects
    }
    !lines.iter().flat_map(|line| subjects(line.trim())).all_unique()
}

/// Whether the lines look cut from one text. One says little, or each goes on with the type that the
/// last ended with: ISS writes the items of a type together.
pub(in crate::text) fn are_pieces(lines: &[String]) -> bool {
    let items = Vec::from_iter(lines.iter().map(|line| parse(line.trim()).unwrap_or_default()));
    let goes_on = |(above, below): (&Item, &Item)| above.name == below.name;
    lines.iter().any(|line| line.matches('~').count() < FEWEST_GIVENS)
        || items.windows(2).all(|pair| pair[0].last().zip(pair[1].first()).is_some_and(goes_on))
}

/// Whether a line looks like a puzzle by itself. A file that holds one has an item on each line.
pub(in crate::text) fn is_whole_puzzle(line: &str) -> bool {
    match parse(line.trim()).as_deref() {
        Ok([only]) => only.name == "Given" && only.arguments.len() >= FEWEST_GIVENS,
        Ok(items) => !items.is_empty(),
        Err(_) => false,
    }
}
