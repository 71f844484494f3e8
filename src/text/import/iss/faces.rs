//! The names, sentences and marks of the types that become general rules.

use percent_encoding::percent_decode_str;

use super::{Done, Face, Hue, Importer, Item, MarkStyle};
use crate::text::import::builder::look_and_say_face;

impl Importer {
    pub fn face_of(&self, item: &Item) -> Option<Face> {
        let first = item.argument(0);
        let line = |name, sentence, hue, from| {
            let cells = item.arguments_from(from).iter().filter_map(|id| self.cell(id).ok());
            Face::new(name, sentence).marked(MarkStyle::Line, Some(hue)).on(&Vec::from_iter(cells))
        };
        let outline = |name, sentence| Face::new(name, sentence).marked(MarkStyle::Outline, None);
        let whole_grid = |name, sentence| Face::new(name, sentence).marked(MarkStyle::None, None);
        let listed = first.replace('_', " ");
        Some(match item.name {
            "Lunchbox" => line(
                "lunchbox",
                "Digits on a brown line differ, and those between its smallest and its largest add up to its number.",
                Hue::Brown,
                1,
            )
            .labelled(first),
            "SumLine" => {
                let mut face = line("sum line", "A yellow line can be cut into pieces that each add up to its number.", Hue::Yellow, 1).labelled(first);
                let is_loop = item.arguments.last() == Some(&"LOOP");
                face.cells.extend(face.cells.first().copied().filter(|_| is_loop));
                face
            }
            "Modular" => line(
                "modular line",
                "Any N cells in a row on a teal line tagged mod N leave different remainders when divided by N.",
                Hue::Teal,
                1,
            )
            .labelled(format!("mod {first}")),
            "Entropic" => line(
                "entropic line",
                "Any three cells in a row on an orange line hold one each of 1 to 3, 4 to 6 and 7 to 9.",
                Hue::Orange,
                0,
            ),
            "ValueIndexing" => line(
                "value indexer",
                "On a red line, the digit tagged X stands again as many cells after the second digit as that one says.",
                Hue::Red,
                0,
            )
            .labelled("X"),
            "RellikCage" => outline(
                "Rellik cage",
                "Digits in a cage marked ≠ differ, and no choice of them adds up to its number.",
            )
            .labelled(format!("≠{first}")),
            "EqualityCage" => outline(
                "equality cage",
                "Digits in a cage marked = differ. Half are odd and half even, and half are low and half high.",
            )
            .labelled("="),
            "ContainAtLeast" => outline(
                "list of digits",
                "An outline marked ≥ holds each of its digits at least as often as it is listed.",
            )
            .labelled(format!("≥{listed}")),
            "ContainExact" => outline(
                "exact list of digits",
                "An outline marked # holds each of its digits exactly as often as it is listed.",
            )
            .labelled(format!("#{listed}")),
            "LookAndSay" => look_and_say_face(first),
            "GlobalEntropy" => whole_grid(
                "global entropy",
                "Every 2x2 square has one of 1 to 3, one of 4 to 6, and one of 7 to 9.",
            ),
            "GlobalMod" => whole_grid(
                "global modularity",
                "Every 2x2 square has a digit of each remainder when divided by 3.",
            ),
            "AntiTaxicab" => whole_grid(
                "anti-taxicab rule",
                "Two cells that hold X are never exactly X steps apart, counting through sides.",
            ),
            "DutchFlatmates" => whole_grid(
                "Dutch flatmates rule",
                "Each 5 has a 1 directly above it, or a 9 directly below it.",
            ),
            "YinYang" => whole_grid(
                "yin-yang rule",
                "Shade some cells, so that each colour makes one connected area and fills no 2x2 square.",
            ),
            "FullRankTies" => whole_grid(
                "rule against ties",
                "No two rows or columns read the same, from either end.",
            ),
            _ => return None,
        })
    }

    /// Translates the lists after each `_name` by themselves, so that they keep their name.
    pub fn by_name(&mut self, item: &Item, translate: fn(&mut Self, &Item) -> Done) -> Done {
        let mut named =
            item.arguments_from(1).chunk_by(|_, next| !next.starts_with('_')).peekable();
        if named.peek().is_none() {
            return translate(self, item);
        }
        named.try_for_each(|lists| {
            let name = lists[0].strip_prefix('_').unwrap_or_default();
            let name = percent_decode_str(name).decode_utf8_lossy();
            let arguments = [&[item.argument(0)], lists].concat();
            let own = Item { name: item.name, arguments, children: Vec::new() };
            let face = Some(Face::new(&name, "")).filter(|face| !face.name.is_empty());
            self.facing(face, |importer| translate(importer, &own))
        })
    }
}
