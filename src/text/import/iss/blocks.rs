//! Lists of items, the three blocks, and the choice of a translation for each type.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::{Arguments, Cell, Cells, Constraint, Done, Importer, Item, Value, kinds::*, packed};

/// The types that `whole_grid` and `layout` read. They stand only outside every block.
pub(super) const TOP_LEVEL: &str = "Shape Var NoBoxes RegionSize Jigsaw RegionSameValues Diagonal Windoku \
    DisjointSets AntiKnight AntiKing AntiConsecutive AntiTaxicab StrictKropki StrictXV GlobalEntropy \
    GlobalMod DutchFlatmates SearchPriority ConnectedValues ChaosConstruction ChaosArrow ChaosCount \
    FullRankTies YinYang";

/// The values that givens leave to each of their cells.
pub(super) type Givens = BTreeMap<Cell, BTreeSet<Value>>;

pub(super) fn narrow(givens: &mut Givens, cell: Cell, values: BTreeSet<Value>) {
    givens.entry(cell).and_modify(|own| *own = &*own & &values).or_insert(values);
}

/// Where an item stands.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Nesting {
    Top,
    /// In blocks that all hold.
    Block,
    /// Somewhere inside an `Or`.
    Alternative,
}

impl Importer {
    /// Collects the givens that always hold. They come first, since they decide what cells can hold.
    pub fn givens(&mut self, items: &[Item], givens: &mut Givens) -> Done {
        for item in items {
            self.count_item(item.arguments.len())?;
            match item.name {
                "And" => self.givens(&item.children, givens)?,
                "Replicate" => {
                    self.replicate(item, |importer| importer.givens(&item.children, givens))?
                }
                "Given" => {
                    for (cell, values) in self.given(item)? {
                        narrow(givens, cell, values);
                    }
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn given(&self, item: &Item) -> Result<Vec<(Cell, BTreeSet<Value>)>, String> {
        let read = |argument: &&str| {
            let mut fields = argument.split('_');
            let cell = self.cell(fields.next().unwrap_or_default())?;
            Ok((cell, BTreeSet::from_iter(self.source.layout.values_in(fields)?)))
        };
        let givens: Result<_, String> = item.arguments.iter().map(read).collect();
        givens.map_err(|cause| format!("Given: {cause}"))
    }

    /// Items that all hold. Of some types, a later one replaces an earlier one at the same place.
    pub fn all(&mut self, items: &[Item], nesting: Nesting) -> Done {
        let (mut seen, mut kept) = (BTreeSet::new(), Vec::new());
        for item in items.iter().rev() {
            let mut arguments = item.arguments.clone();
            let mut is_new = |key: usize, side| seen.insert((item.name, item.argument(key), side));
            match item.name {
                "Quad" if !is_new(0, 0) => continue,
                "Sandwich" | "LittleKiller" if !is_new(1, 0) => continue,
                "XSum" | "Skyscraper" | "HiddenSkyscraper" | "NumberedRoom" => {
                    for (side, clue) in arguments.iter_mut().enumerate().skip(1) {
                        *clue = if !clue.is_empty() && is_new(0, side) { clue } else { "" };
                    }
                }
                _ => {}
            }
            kept.push((item, arguments));
        }
        kept.into_iter().rev().try_for_each(|(item, arguments)| match item.children.is_empty() {
            true => self.item(&Item { name: item.name, arguments, children: Vec::new() }, nesting),
            false => self.item(item, nesting),
        })
    }

    fn item(&mut self, item: &Item, nesting: Nesting) -> Done {
        self.count_item(item.arguments.len())?;
        let inner = if nesting == Nesting::Top { Nesting::Block } else { nesting };
        match item.name {
            "Given" if nesting != Nesting::Alternative => Ok(()),
            "Given" => self
                .given(item)?
                .into_iter()
                .try_for_each(|(cell, values)| self.allow(cell, |value| values.contains(value))),
            "And" => self.all(&item.children, inner),
            "Replicate" => {
                let copies = self.apart(|importer| {
                    importer.replicate(item, |importer| importer.all(&item.children, inner))
                })?;
                self.add_merged(copies)
            }
            "Or" => {
                let alternative =
                    |child| self.apart(|importer| importer.item(child, Nesting::Alternative));
                let children = item.children.iter().filter(|child| !child.is_void());
                let alternatives = children.map(alternative).collect::<Result<_, _>>()?;
                self.either(alternatives)
            }
            name => self
                .facing(self.face_of(item), |importer| importer.single(item, nesting))
                .map_err(|cause| {
                    let arguments =
                        String::from_iter(item.arguments.iter().flat_map(|own| ["~", own]));
                    format!("{name:.40}: {cause}, in .{name:.40}{arguments:.40}")
                }),
        }
    }

    fn single(&mut self, item: &Item, nesting: Nesting) -> Done {
        let is_top_level = TOP_LEVEL.split(' ').any(|name| name == item.name);
        match item.name {
            _ if is_top_level && nesting == Nesting::Top => self.whole_grid(item),
            _ if is_top_level => Err("it cannot stand inside a block".to_owned()),
            "FullRank" | "Doppelganger" => Err("this type is not supported".to_owned()),
            "Pair" | "PairX" | "Binary" | "BinaryX" => self.by_name(item, Self::pairs),
            "NFA" => self.by_name(item, Self::nfa),
            "Regex" => self.regex(item),
            "XSum" | "Skyscraper" | "HiddenSkyscraper" | "NumberedRoom" | "Sandwich"
            | "LittleKiller" => self.outside(item),
            _ => self.line_or_set(item),
        }
    }

    /// Calls `copy` for each target, with the cells moved there.
    fn replicate(&mut self, item: &Item, mut copy: impl FnMut(&mut Self) -> Done) -> Done {
        let origin = Some(item.argument(1)).filter(|id| !id.is_empty()).unwrap_or("R1C1");
        let (origin, outer) = (self.source.layout.cell(origin)?, self.source.shift);
        let group = self.source.layout.group_of(origin);
        let group = group.and_then(|group| Some((group, group.index(origin)?)));
        for step in packed::bits(item.argument(0))?.into_iter().positions(|is_set| is_set) {
            let target = group.and_then(|(group, start)| group.cell(start + step));
            let (down, right) =
                origin.offset_to(target.ok_or("a Replicate has a target outside its group")?);
            let so_far = outer.map_or((0, 0), |(offset, _)| offset);
            self.source.shift = Some(((so_far.0 + down, so_far.1 + right), origin));
            self.count_item(0)?;
            copy(self)?;
        }
        self.source.shift = outer;
        Ok(())
    }

    /// Copies of one rule become one constraint with many lists, so that its text stands once.
    fn add_merged(&mut self, copies: Vec<Constraint>) -> Done {
        let mut merged: Vec<(Constraint, Vec<Vec<Cell>>)> = Vec::new();
        for copy in copies {
            if copy.kind.form.1 != Cells::Groups && !copy.is(&ONE_OF) {
                self.keep(copy)?;
                continue;
            }
            let is_alike = |other: &Constraint| {
                other.is(copy.kind)
                    && other.values() == copy.values()
                    && other.script() == copy.script()
                    && other.face() == copy.face()
            };
            match merged.iter_mut().find(|(first, _)| is_alike(first)) {
                Some((_, groups)) => groups.extend_from_slice(copy.groups()),
                None => merged.push((copy.clone(), copy.groups().to_vec())),
            }
        }
        merged.into_iter().try_for_each(|(first, groups)| {
            let groups = if first.is(&ONE_OF) { vec![groups.concat()] } else { groups };
            let (values, script) = (first.values().to_vec(), first.script().cloned());
            let arguments = Arguments { values, groups, script, ..Arguments::default() };
            let merged = Constraint::with(first.kind, arguments);
            self.push(merged.map(|merged| merged.with_face(first.face().cloned())))
        })
    }
}
