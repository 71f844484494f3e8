//! A puzzle from the text: first its cells and their values, then its houses, then the rest.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::{
    Allowance, Cell, Constraint, Domains, Done, Face, Imported, Importer, Item, Layer, Plan, Value,
    blocks::{Givens, Nesting, narrow},
    by_label,
    importer::Iss,
    items,
    kinds::*,
    labels,
    layout::{Layout, YIN_YANG},
    numbered,
};

pub(in crate::text) const MAX_TEXT: usize = 4 << 20;
/// The types that would do nothing on a grid without houses, where ISS refuses them.
const NEEDS_HOUSES: &str =
    "Jigsaw NoBoxes RegionSize RegionSameValues ChaosConstruction Windoku DisjointSets";

pub(in crate::text) fn read(text: &str, allowance: Allowance) -> Result<Imported, String> {
    if text.len() > MAX_TEXT {
        return Err(format!("it is longer than {} MiB", MAX_TEXT >> 20));
    }
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    let text: String = lines.flat_map(str::split_whitespace).collect();
    let items = items::parse(&text)?;
    let layout = Layout::of(&items)?;
    let (shape, least) = (layout.shape, *layout.values.start());
    let mut importer = Importer::new(Iss::new(layout), shape, allowance);
    let mut givens = Givens::new();
    importer.givens(&items, &mut givens)?;
    let shades = importer.source.layout.groups.get(YIN_YANG);
    for cell in shades.into_iter().flat_map(|group| group.cells()) {
        narrow(&mut givens, cell, BTreeSet::from([1, 2]));
    }
    importer.settle_values(&givens)?;
    let has_given_labels = givens.keys().any(|cell| cell.is_region_number());
    for (cell, values) in givens {
        let domain = importer.source.domains.of(cell);
        if !cell.is_hidden() {
            let digits = domain.digits_where(|value| values.contains(&value));
            importer.imported.clues.push((cell, digits));
        } else if !domain.values().all(|value| values.contains(&value)) {
            importer.allow(cell, |value| values.contains(value))?;
        }
    }
    importer.houses(&items)?;
    importer.all(&items, Nesting::Top)?;
    if has(&items, "StrictKropki") && has_alternative(&items, false, &["WhiteDot", "BlackDot"])
        || has(&items, "StrictXV") && has_alternative(&items, false, &["X", "V"])
    {
        return Err("a strict rule cannot go with its marks inside an Or".to_owned());
    }
    let reads_labels =
        |constraint: &Constraint| constraint.named_cells().any(Cell::is_region_number);
    let (variant, domains) = (&mut importer.imported.variant, &importer.source.domains);
    if domains.lowest != least && (has_given_labels || variant.constraints.iter().any(reads_labels))
    {
        return Err("rules on CC cells are not supported where the values start at 0 and the grid's digits at 1".to_owned());
    }
    for rule in &variant.constraints {
        variant.allowance.spend(0)?;
        if !labels::only_compares(rule, domains) {
            return Err(format!(
                "{} depends on which label a chaos region has, and ISS's search chooses that; a rule on CC cells may only compare them",
                rule.in_words()
            ));
        }
    }
    importer.declare()?;
    Ok(importer.imported)
}

fn has(items: &[Item], name: &str) -> bool {
    items.iter().any(|item| item.name == name)
}

fn has_alternative(items: &[Item], is_in_or: bool, names: &[&str]) -> bool {
    items.iter().any(|item| {
        (is_in_or && names.contains(&item.name))
            || has_alternative(&item.children, is_in_or || item.name == "Or", names)
    })
}

impl Importer {
    /// Every cell starts with the same values, so a setter who needs larger hidden ones widens them
    /// all, and cuts the grid back with givens. Here each group gets the range that is left to it.
    fn settle_values(&mut self, givens: &Givens) -> Done {
        let (all, shape) = (&self.source.layout.values, self.shape);
        let side = shape.longest();
        for group in self.source.layout.groups.values() {
            let left = |cell| givens.get(&cell).cloned().unwrap_or_else(|| all.clone().collect());
            let left: BTreeSet<Value> = group.cells().flat_map(left).collect();
            let (least, most) =
                (*left.first().unwrap_or(all.start()), *left.last().unwrap_or(all.start()));
            if group.layer != Layer::GRID {
                self.source.domains.hidden.extend(group.cells().map(|cell| (cell, [least, most])));
                continue;
            }
            let fits = |&lowest: &Value| {
                lowest <= least && most < lowest + side && all.contains(&(lowest + side - 1))
            };
            // Unless that leaves a digit for each cell of a line, the grid keeps all the values.
            let lowest = (*all.start()..=1).find(fits).filter(|_| shape.has_lines() && side > 1);
            if lowest.is_some() {
                let plan = Plan::rectangle(shape.rows(), shape.columns(), side, false);
                self.shape = plan.shape(None).map_err(|error| error.to_string())?;
                self.imported.variant.set_shape(self.shape.without_boxes());
            }
            // The grid's group is the first, so no hidden cell is lost.
            self.source.domains = Domains::plain(self.shape);
            self.source.domains.lowest = lowest.unwrap_or(*all.start());
        }
        Ok(())
    }

    fn declare(&mut self) -> Done {
        let domains = &self.source.domains;
        let hidden = domains.hidden.iter().filter(|(cell, _)| !cell.is_region_number());
        let groups = hidden.map(|(&cell, &range)| ((cell.layer(), range), cell)).into_group_map();
        let shades = self.source.layout.groups.get(YIN_YANG).map(|group| group.layer);
        for ((layer, range), cells) in groups.into_iter().sorted() {
            let face = (Some(layer) == shades)
                .then(|| Face::new("shading", "Each cell is shaded or white."));
            self.facing(face, |importer| importer.add(&HIDDEN, &range, vec![cells]))?;
        }
        if self.source.domains.lowest == 0 {
            self.add_line("from-zero")?;
        }
        if self.source.domains.has_unknown_regions() { self.add_line("chaos") } else { Ok(()) }
    }

    /// Boxes, jigsaws, windows and disjoint sets. Whatever our own regions cannot say is extra regions.
    fn houses(&mut self, items: &[Item]) -> Done {
        let (shape, digits) = (self.shape, self.shape.digit_count());
        let size = shape.longest();
        if !shape.has_lines() {
            let on_houses =
                items.iter().find(|item| NEEDS_HOUSES.split(' ').any(|name| name == item.name));
            return on_houses
                .map_or(Ok(()), |item| Err(format!("{}: a Raw grid cannot have it", item.name)));
        }
        let stated =
            items.iter().rfind(|item| item.name == "RegionSize").map(|item| item.number(0));
        let stated = stated.transpose()?.map(|cells| cells.max(0) as usize);
        let region_size = stated.unwrap_or(size);
        if region_size > digits
            || (region_size < digits && self.source.domains.has_unknown_regions())
        {
            return Err(format!(
                "RegionSize: regions of {region_size} cells are not supported with {digits} digits"
            ));
        }
        let boxes = shape.tiling(region_size);
        let mut divisions = Vec::new();
        if let Some((height, width)) = boxes.filter(|_| !has(items, "NoBoxes")) {
            divisions.push(
                self.division(|cell| Some(cell.row() / height * size + cell.column() / width)),
            );
        }
        let has_boxes = !divisions.is_empty();
        for item in items.iter().filter(|item| item.name == "Jigsaw") {
            divisions
                .push(self.jigsaw(item, region_size).map_err(|cause| format!("Jigsaw: {cause}"))?);
        }
        let cutting = divisions.iter().take(if has_boxes { 1 } else { usize::MAX });
        self.regions = numbered(cutting.flatten());

        if has(items, "RegionSameValues") {
            self.same_values_in_houses(&divisions)?;
        }
        let labels = Vec::from_iter(numbered(divisions.iter().take(1).flatten()).into_values());
        if !self.source.domains.has_unknown_regions() && self.set_regions(&labels).is_ok() {
            divisions.remove(0);
            self.are_regions_own = has_boxes || divisions.is_empty();
        }
        let are_boxes_own = has_boxes && self.are_regions_own;
        if has(items, "DisjointSets") {
            match boxes {
                _ if are_boxes_own => self.add_line("disjoint-groups")?,
                Some((height, width)) => divisions.push(
                    self.division(|cell| Some(cell.row() % height * size + cell.column() % width)),
                ),
                None => return Err("DisjointSets: the grid has no shape of box".to_owned()),
            }
        }
        if has(items, "Windoku") {
            let windows = shape.tiling(stated.unwrap_or(self.source.layout.values.clone().count()));
            let (height, width) = windows.ok_or("Windoku: the grid has no shape of box")?;
            let window = |line: usize, side: usize| {
                let (number, place) = (line / (side + 1), line % (side + 1));
                (place > 0 && (number + 1) * (side + 1) < size).then_some(number)
            };
            if are_boxes_own && windows == boxes && height == width && height * width == size {
                self.add_line("windoku")?;
            } else {
                divisions.push(self.division(|cell| {
                    Some(window(cell.row(), height)? * size + window(cell.column(), width)?)
                }));
            }
        }
        divisions.into_iter().flatten().try_for_each(|cells| self.distinct(cells, None))
    }

    /// The largest houses hold the same digits, which says something only if they cannot hold all.
    fn same_values_in_houses(&mut self, divisions: &[Vec<Vec<Cell>>]) -> Done {
        let lines =
            [self.division(|cell| Some(cell.row())), self.division(|cell| Some(cell.column()))];
        let largest = lines.iter().chain(divisions).flatten().cloned().max_set_by_key(Vec::len);
        match &largest[..] {
            [first, _, ..] if first.len() < self.shape.digit_count() => {
                self.add(&SAME_DIGITS, &[], largest)
            }
            _ => Ok(()),
        }
    }

    /// The cells that share a label, for each label.
    fn division(&self, label: impl Fn(Cell) -> Option<usize>) -> Vec<Vec<Cell>> {
        by_label(self.shape.cells().filter_map(|cell| Some((cell, label(cell)?)))).collect()
    }

    /// One class of cells that has another size than a region stands for those in no region.
    fn jigsaw(&self, item: &Item, region_size: usize) -> Result<Vec<Vec<Cell>>, String> {
        let labels = Vec::from_iter(item.arguments.last().unwrap_or(&"").chars());
        let (shape, needed) = (self.shape, self.shape.cell_count());
        if labels.len() != needed {
            return Err(format!("its layout has {} cells, not {needed}", labels.len()));
        }
        let classes = self.division(|cell| Some(labels[shape.index(cell)] as usize));
        let (regions, others): (Vec<_>, Vec<_>) =
            classes.into_iter().partition(|cells| cells.len() == region_size);
        let house_sizes = shape.longest()..=self.source.layout.values.clone().count();
        match &others[..] {
            [] => Ok(regions),
            [rest] if !house_sizes.contains(&rest.len()) => Ok(regions),
            _ => Err(format!("its regions need {region_size} cells each")),
        }
    }
}
