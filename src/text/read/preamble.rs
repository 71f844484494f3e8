//! What stood above a puzzle, and what that means for it.

use super::{Item, Line, Mention, Place, ReadError, Words};
use super::{is_square, only_a_solution, strict::section, without_comment};

/// So many lines of words around a grid are looked through for rules.
pub(super) const MOST_PROSE_LINES: usize = 100;

#[derive(Default)]
pub(super) struct Preamble {
    /// The rules that titles and sentences name. They hold for each puzzle below, up to the next
    /// heading that names a rule or calls them classic.
    headings: Vec<Mention>,
    /// Where the first of them stands, until a puzzle has had them.
    unused: Option<Place>,
    /// Lines about cells. They may be a solver's steps, so they hold for one puzzle and need none.
    remarks: Vec<Mention>,
    /// Whether the words since the last puzzle lead up to rules.
    expects_rules: bool,
    /// Whether the last line of words calls what follows a solution.
    announces_solution: bool,
    /// Whether the last thing that was meant as a puzzle was not read as one.
    has_unread_puzzle: bool,
    pub unknown_header: Option<(Place, String)>,
    /// A stated rule that nothing will enforce. It spoils the puzzle below it.
    pub fault: Option<ReadError>,
}

impl Preamble {
    pub fn note_words(&mut self, line: &Line) {
        let text = without_comment(&line.text);
        let words = Words::of(text);
        let labels_puzzle = |(label, rest): (&str, &str)| {
            !rest.trim().is_empty() && Words::of(label).has(&["puzzle", "givens", "clues"])
        };
        self.announces_solution = words.name_solution();
        self.has_unread_puzzle |=
            !self.announces_solution && text.split_once(':').is_some_and(labels_puzzle);
        self.note_rules(&words, line.at);
    }

    /// Outside any section, it may be a heading such as `[Easy]`, unless rules follow it.
    pub fn note_unknown_header(&mut self, name: &str, rest: &str, at: Place) {
        self.unknown_header = Some((at, name.to_owned()));
        self.note_rules(&Words::of(name), at);
        self.expects_rules |= section::may_hold_rules(name);
        if !rest.is_empty() {
            self.fault = Some(section::unknown_section(name, at));
        }
    }

    fn note_rules(&mut self, words: &Words, at: Place) {
        let mention = Mention::in_prose(words, self.expects_rules);
        self.expects_rules |= matches!(mention, Some(Mention::Rules(_)));
        if mention.is_none() && words.relate_cells() && self.remarks.len() < MOST_PROSE_LINES {
            self.remarks.push(Mention::Rules(words.text.to_owned()));
        }
        // Any other line may be a subheading, such as `Easy` or `Puzzle 2`.
        if mention.is_some() || words.are_classic_heading() {
            self.end_headings();
        }
        if let Some(mention) = mention.filter(|_| self.headings.len() < MOST_PROSE_LINES) {
            self.unused.get_or_insert(at);
            self.headings.push(mention);
        }
    }

    /// Forgets those that a puzzle has had.
    pub fn end_headings(&mut self) {
        if self.unused.is_none() {
            self.headings.clear();
        }
    }

    /// Keeps a solution from standing in for a puzzle that was not read: one in a sentence, or one
    /// that is labelled so. Neither is refused if it `is_expected`.
    pub fn refuse_solution(&mut self, item: Item, is_in_sections: bool, is_expected: bool) -> Item {
        let is_announced = std::mem::take(&mut self.announces_solution);
        let follows_unread = std::mem::replace(&mut self.has_unread_puzzle, true);
        let draft = item?;
        let caption = &draft.extras.caption;
        if caption.is_sentence && !is_in_sections && !is_expected && draft.is_full() {
            return Err(only_a_solution(draft.at));
        }
        self.has_unread_puzzle = !is_square(draft.cells.len()) && draft.variant.board.is_none();
        let is_stray = (is_announced || caption.names_solution) && follows_unread;
        let is_refused = is_stray && !is_in_sections && !is_expected && draft.is_full();
        if is_refused { Err(only_a_solution(draft.at)) } else { Ok(draft) }
    }

    /// Gives a puzzle the rules that were named above it.
    pub fn name_rules(&mut self, mut item: Item) -> Item {
        (self.unused, self.expects_rules) = (None, false);
        let remarks = std::mem::take(&mut self.remarks);
        if let Ok(draft) = &mut item {
            draft.extras.mentions.extend(self.headings.iter().cloned().chain(remarks));
        }
        item
    }

    /// The same for the puzzle that comes next, which any fault above it spoils.
    pub fn apply(&mut self, item: Item) -> Item {
        let item = self.name_rules(item);
        self.unknown_header = None;
        self.fault.take().map_or(item, Err)
    }

    /// The error for what is left at the end of the input.
    pub fn leftover(&mut self) -> Option<ReadError> {
        let hint = "put it above its puzzle, or start it with # if it is a comment";
        let error = |at: Place| at.error("this names a rule, and no puzzle follows it");
        self.fault.take().or(self.unused.take().map(|at| error(at).with_hint(hint)))
    }
}
