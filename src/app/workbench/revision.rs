//! Carries an edit on the board into the setter's text, and changes no line that it need not.

use std::ops::Range;

use itertools::{Itertools, chain};

use super::document::{Document, Section, blanked_after};
use crate::{Constraint, Entry, Puzzle, text::without_comment};

/// The sections in which a constraint can stand, besides its own.
const LISTS: [&str; 3] = ["rules", "cages", "sums"];

impl Document {
    /// The text of the `new` puzzle, where this is that of the `old` one.
    pub fn revised(&self, old: &Entry, new: &Entry) -> Self {
        let (before, after) = (Self::of(old), Self::of(new));
        if before.0 == after.0 {
            return self.clone();
        }
        let patched = |in_place: bool| {
            let mut text = self.headed();
            text.restate(&old.puzzle, &new.puzzle);
            for name in chain(after.own_sections(), before.own_sections()).unique() {
                let bodies = [&before, &after].map(|own| own.body(name));
                let is_done = name == "puzzle" && in_place && text.overwrite_cells(bodies);
                if bodies[0] != bodies[1] && !is_done {
                    text.replace(name, bodies);
                }
            }
            text
        };
        // What cannot be patched, such as a link, is kept as comments below the new text.
        let with_comments = || {
            let comments: String = self.0.lines().map(|line| format!("# {line}\n")).collect();
            Self(format!("{}# The text before this edit:\n{comments}", after.0))
        };
        let attempts: [&dyn Fn() -> Self; 3] =
            [&|| patched(true), &|| patched(false), &with_comments];
        let wanted = gist(new);
        let is_right = |text: &Self| text.read().is_ok_and(|(entry, _)| gist(&entry) == wanted);
        attempts.iter().map(|attempt| attempt()).find(is_right).unwrap_or(after)
    }

    /// The names of its sections that list no constraints.
    fn own_sections(&self) -> impl Iterator<Item = &'static str> + use<> {
        let names = self.sections().into_iter().map(|section| section.name);
        names.filter(|name| *name != "constraints" && !LISTS.contains(name))
    }

    /// Takes out the statements of the constraints that have gone, and writes those that are new.
    fn restate(&mut self, old: &Puzzle, new: &Puzzle) {
        let (mut gone, mut added) = (
            less(old.constraints(), new.constraints()),
            less(new.constraints(), old.constraints()),
        );
        if gone.is_empty() && added.is_empty() {
            return;
        }
        for place in self.statements().into_iter().rev() {
            if gone.is_empty() {
                break;
            }
            let Some(line) = self.statement_at(&place).map(|own| own.to_string()) else { continue };
            let Some(index) = gone.iter().position(|own| own.to_string() == line) else { continue };
            let kind = gone.remove(index).kind();
            match added.iter().position(|own| own.kind() == kind) {
                Some(index) => self.0.replace_range(place, added.remove(index).lines().trim_end()),
                None => self.cut(place),
            }
        }
        added.into_iter().for_each(|constraint| self.state(&constraint));
        for is_rule in gone.iter().map(|own| own.section.rule().is_some()).unique() {
            self.relist(new, if is_rule { &LISTS[..1] } else { &LISTS[1..] });
        }
    }

    /// Takes out a statement, and its line too if nothing else stands there.
    fn cut(&mut self, place: Range<usize>) {
        let start = self.0[..place.start].rfind('\n').map_or(0, |end| end + 1);
        let rest = self.0[place.end..].trim_start_matches([' ', '\t', ';']);
        let is_alone =
            self.0[start..place.start].trim().is_empty() && !rest.starts_with(|c| c != '\n');
        let end = self.0.len() - rest.len();
        self.0.replace_range(
            if is_alone { start..(end + 1).min(self.0.len()) } else { place.start..end },
            "",
        );
    }

    fn state(&mut self, constraint: &Constraint) {
        let Some(Section { body, .. }) = self.section("constraints") else {
            return self.insert("constraints", &format!("\n{}", constraint.lines()));
        };
        // Others may need a declaration, and a block that is not closed would swallow what follows it.
        let is_later =
            |own: &Range<usize>| constraint.is_declaration() || self.statement_at(own).is_none();
        match self.statements().into_iter().find(is_later) {
            Some(later) => self.0.insert_str(later.start, &constraint.lines()),
            None => {
                let end = body.start + self.0[body].trim_end().len();
                self.0.insert_str(end, &format!("\n{}", constraint.lines().trim_end()));
            }
        }
    }

    /// Writes the map of cages or the list of rules anew, for what has no statement.
    fn relist(&mut self, puzzle: &Puzzle, names: &[&str]) {
        let stated =
            Vec::from_iter(self.statements().iter().filter_map(|own| self.statement_at(own)));
        let mut rest = Puzzle::empty(puzzle.shape());
        for constraint in less(puzzle.constraints(), &stated) {
            // One that is refused is missed when the text is read back.
            drop(rest.add_constraint(constraint));
        }
        let listed = Self::of(&rest.into());
        for name in names {
            self.replace(name, [None, listed.body(name)]);
        }
    }

    /// Changes only the symbols that differ, in a grid that has one for each cell. Says whether it has.
    fn overwrite_cells(&mut self, bodies: [Option<&str>; 2]) -> bool {
        let Some(Section { body, .. }) = self.section("puzzle") else { return false };
        let symbols = |text: &str| {
            let bare = blanked_after(text, |line| without_remark(line, "puzzle"));
            Vec::from_iter(
                bare.char_indices().filter(|&(_, c)| !c.is_whitespace() && !"|+-=,".contains(c)),
            )
        };
        let [typed, before, after] = [Some(&self.0[body.clone()]), bodies[0], bodies[1]]
            .map(|own| symbols(own.unwrap_or_default()));
        if typed.len() != before.len() || typed.len() != after.len() {
            return false;
        }
        for ((place, own), ((_, old), (_, new))) in
            typed.into_iter().zip(before.into_iter().zip(after)).rev()
        {
            if old != new {
                let start = body.start + place;
                self.0.replace_range(start..start + own.len_utf8(), &new.to_string());
            }
        }
        true
    }

    /// Gives a section the second body in place of the first, or none, and keeps the setter's comments.
    fn replace(&mut self, name: &str, [before, after]: [Option<&str>; 2]) {
        let Some(Section { start, body, .. }) = self.section(name) else {
            return after.into_iter().for_each(|body| self.insert(name, body));
        };
        let comments = self.0[body.clone()]
            .lines()
            .map(|line| line[without_remark(line, name).len()..].trim());
        let is_own =
            |comment: &&str| !comment.is_empty() && !before.is_some_and(|it| it.contains(comment));
        let comments: String =
            comments.filter(is_own).map(|comment| format!("{comment}\n")).collect();
        match after {
            Some(after) => self.0.replace_range(body, &format!("{after}{comments}")),
            None => self.0.replace_range(start..body.end, &comments),
        }
    }
}

/// A line up to what is the setter's own: a comment, or among the cells a whole line of words.
fn without_remark<'a>(line: &'a str, section: &str) -> &'a str {
    let own = without_comment(line);
    let is_word = |pair: &[u8]| pair.iter().all(u8::is_ascii_lowercase) && pair != b"xx";
    match line.trim() {
        // In a framed row, a `#` is a hole.
        row if row.starts_with('|') && row.ends_with('|') => line,
        _ if section == "puzzle" && own.as_bytes().windows(2).any(is_word) => "",
        _ => own,
    }
}

/// Those of the constraints that the others lack, each as often as it is lacking.
fn less(all: &[Constraint], others: &[Constraint]) -> Vec<Constraint> {
    let mut counts = others.iter().map(Constraint::to_string).counts();
    let is_lacking = |own: &&Constraint| match counts.get_mut(&own.to_string()) {
        Some(count @ 1..) => {
            *count -= 1;
            false
        }
        _ => true,
    };
    all.iter().filter(is_lacking).cloned().collect()
}

/// All that an entry says, whatever the order of its constraints.
fn gist(entry: &Entry) -> Vec<String> {
    let text = Document::of(entry);
    let bodies = text.own_sections().filter_map(|name| Some(format!("{name}{}", text.body(name)?)));
    bodies.chain(entry.puzzle.constraints().iter().map(Constraint::to_string).sorted()).collect()
}
