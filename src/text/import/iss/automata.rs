//! The types with a rule of the setter's own: `Pair`, `PairX`, `NFA` and `Regex`.

use super::{Cell, Done, Importer, Item, Layer, Value, kinds::*, packed};

/// A name ends a list of cells, and so does an empty argument.
fn ends_list(argument: &&str) -> bool {
    argument.is_empty() || argument.starts_with('_')
}

impl Importer {
    pub fn pairs(&mut self, item: &Item) -> Done {
        // The older types have the last two characters of base 64 the other way round.
        let is_binary = item.name.starts_with("Binary");
        let exchanged = |c| match c {
            '-' if is_binary => '_',
            '_' if is_binary => '-',
            _ => c,
        };
        let bits = packed::bits(&String::from_iter(item.argument(0).chars().map(exchanged)))?;
        let (least, count) =
            (*self.source.layout.values.start(), self.source.layout.values.clone().count());
        if bits.len() >= count * count + 6 {
            return Err("its key is too long".to_owned());
        }
        let is_allowed =
            |&[a, b]: &[Value; 2]| bits.get((a - least) * count + b - least) == Some(&true);
        let mut lists = self.lists(item.arguments_from(1), ends_list)?;
        lists.retain(|cells| cells.len() > 1);
        let span = self.span(&lists.concat());
        let pairs = span.clone().flat_map(|a| span.clone().map(move |b| [a, b]));
        let allowed: Vec<[Value; 2]> = pairs.filter(is_allowed).collect();
        let is_for_all = item.name.ends_with('X');
        match allowed.as_flattened() {
            _ if is_for_all && !allowed.iter().all(|&[a, b]| is_allowed(&[b, a])) => {
                Err("its key is not symmetric".to_owned())
            }
            _ if lists.is_empty() => Ok(()),
            [] => self.never(),
            values => self.add(if is_for_all { &ALL_PAIRS } else { &EACH_PAIR }, values, lists),
        }
    }

    /// A break in a list is a hidden cell that always holds one more than the greatest value.
    pub fn nfa(&mut self, item: &Item) -> Done {
        let (least, most) = self.source.layout.values.clone().into_inner();
        let gap = Cell::lone(Layer::named("break").ok_or("a break has no name")?);
        let lists = item.arguments_from(1).split(ends_list).filter(|ids| !ids.is_empty());
        let cells = |ids: &[&str]| {
            ids.iter().map(|&id| if id == "-" { Ok(gap) } else { self.cell(id) }).collect()
        };
        let lists: Vec<Vec<Cell>> = lists.map(cells).collect::<Result<_, _>>()?;
        if lists.iter().flatten().any(|&cell| cell == gap) {
            self.source.domains.hidden.insert(gap, [most + 1; 2]);
        }
        self.add_machine(item.argument(0), lists, || packed::nfa(item.argument(0), least))
    }

    pub fn regex(&mut self, item: &Item) -> Done {
        let pattern = packed::pattern(item.argument(0), &self.source.layout.values)?;
        self.add_text(&REGEX, &pattern, self.lists(item.arguments_from(1), |id| id.is_empty())?)
    }
}
