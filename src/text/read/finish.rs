//! Settles a draft's size and alphabet, and makes it a [`Puzzle`].

use super::{
    Draft, Entry, ReadError, ReadOptions, SolvedBy, Written,
    alphabet::Alphabet,
    board::choice::without_gaps,
    token::{cube_root, is_pencilmark_line},
    wrong_count,
};
use crate::{
    DigitSet, Entries, Flaw, Puzzle, Regions, Shape, Symbols, puzzle::constraint::kinds::CHAOS,
    text::variant::Misfit,
};

impl Draft {
    pub fn finish(self, options: &ReadOptions) -> Result<Entry, ReadError> {
        let (own, given) = (&self.variant.regions, &options.known.regions);
        if own.is_some() && given.is_some() && own != given {
            let error = self.at.error("the puzzle has regions of its own, and others were given");
            return Err(error.with_hint("leave one of them out"));
        }
        if let Some((own, given)) = self.variant.board_shape().zip(options.known.board.as_ref())
            && own.is_ok_and(|own| !given.describes(own))
        {
            let error = self.at.error("the puzzle has a board of its own, and another was given");
            return Err(error.with_hint("leave one of them out"));
        }
        let mut draft = self.with(options.known.clone()).settle_board()?;
        let shape = draft.shape()?;
        let mut puzzle = Puzzle::empty(shape);
        draft.variant.declare(&mut puzzle).map_err(|misfit| draft.placed(misfit))?;
        let symbols = draft.variant.symbols.take();
        draft.variant.symbols = symbols.or_else(|| Symbols::implied_by(&puzzle));
        let alphabet = Alphabet::of(&draft, shape.size());
        if draft.cells.len() == shape.cell_count() {
            draft.fill_cells(&mut puzzle, &alphabet)?;
        } else {
            draft.fill_pencilmarks(&mut puzzle, &alphabet)?;
        }
        for &(cell, digits) in &draft.extras.clues {
            puzzle.narrow(cell, digits);
        }
        let doubts =
            [draft.doubt_about_size(&puzzle)?, draft.doubt_about_margin(shape), alphabet.note];
        draft.extras.notes.extend(doubts.into_iter().flatten().map(str::to_owned));
        if draft.may_be_shifted && matches!(puzzle.flaw(), Some(Flaw::Givens(_))) {
            let error =
                draft.at.error("the givens of this grid clash, so a row above it may be missing");
            return Err(error.with_hint("leave a blank line between grids"));
        }
        draft.variant.apply_rest(&mut puzzle).map_err(|misfit| draft.placed(misfit))?;

        let mut extras = *draft.extras;
        for mention in extras.mentions {
            mention.record(&puzzle, &mut extras.about);
        }
        // A word that an earlier run could not enforce may name a rule that the options turn on.
        let is_on = |word: &str| word.parse().is_ok_and(|rule| options.known.rules.contains(&rule));
        extras.about.ignored.retain(|word| !is_on(word));
        let lacking = options.entries_field.as_ref().map(|name| Written::lacking(name, draft.at));
        let mut entries = extras.entries.map(|written| written.read(shape, &alphabet));
        // A player's stray mark is no reason to refuse anything.
        let marks = extras.marks.iter().filter(|_| extras.marks.len() == shape.cell_count());
        for (cell, token) in shape.cells().zip(marks) {
            let entries = entries.get_or_insert(Ok(Entries::default()));
            if let (Ok(entries), Ok(Some(digits))) = (entries, alphabet.read(token)) {
                entries.mark(cell, digits);
            }
        }
        let solution = extras.solution.map(|written| written.read(shape, &alphabet));
        let linked = extras.about.solution.as_ref().map(|grid| Ok(Entries::from(grid)));
        let stored = linked.as_ref().or(solution.as_ref());
        let stored = stored.and_then(|digits| digits.as_ref().ok()?.as_grid(puzzle.shape()));
        let is_evidence = extras.about.has_unread_rules();
        extras.about.solution = stored.filter(|grid| match extras.solved_by {
            SolvedBy::Setter => true,
            SolvedBy::Anyone => !is_evidence && puzzle.verify(grid).is_ok(),
            SolvedBy::Solver => false,
        });
        if let Some(what) = extras.guessing {
            extras.notes.extend(extras.about.guess_meanings(&mut puzzle, what));
        }
        extras.about.settle(&mut puzzle).map_err(|cause| draft.at.error(cause))?;
        Ok(Entry {
            puzzle,
            line: draft.at.line,
            is_one_line: draft.is_one_line && !draft.is_shown_as_grid,
            entries,
            solution,
            attempt: extras.attempt.or(lacking).map(|written| written.read(shape, &alphabet)),
            chosen_field: extras.chosen_field,
            attempt_note: None,
            symbols: alphabet.symbols,
            about: extras.about,
            notes: extras.notes,
            has_entries_as_clues: extras.has_entries_as_clues,
            columns: extras.columns,
            reading_time: Default::default(),
        })
    }

    /// The error at the line of the constraint that is to blame.
    fn placed(&self, (index, error): Misfit) -> ReadError {
        let blamed = index.map(|index| &self.variant.constraints[index]);
        let written = self.extras.places.iter().rfind(|(constraint, _)| Some(constraint) == blamed);
        written.map_or(self.at, |&(_, at)| at).error(error)
    }

    fn shape(&self) -> Result<Shape, ReadError> {
        let count = self.cells.len();
        if let Some(Ok(shape)) = self.variant.board_shape() {
            return self.fitting(shape);
        }
        let stated = self.variant.size();
        let is_pencilmarks = self.is_one_line
            && stated.map_or_else(|| is_pencilmark_line(&self.cells), |size| size.pow(3) == count);
        let size = if is_pencilmarks { cube_root(count) } else { count.isqrt() };
        let is_boxless_line =
            self.is_one_line && stated.is_none() && Shape::new(size).is_err() && size < 9;
        if !is_pencilmarks && (size * size != count || is_boxless_line) {
            let gap = if self.prefers_numbers { "," } else { "" };
            let text: String =
                self.cells.iter().take(100).map(|cell| format!("{cell}{gap}")).collect();
            return Err(wrong_count(count, &text, self.at));
        }
        if let Some(stated) = stated.filter(|&stated| stated != size) {
            let cause = format!(
                "the puzzle is {size}x{size}, but its boxes, regions or symbols are for {stated}x{stated}"
            );
            return Err(self.at.error(cause));
        }
        let stated = self.variant.boxes.or(self.variant.regions.as_ref().map(Regions::shape));
        let has_chaos = self.variant.constraints.iter().any(|constraint| constraint.is(&CHAOS));
        let usual = || if has_chaos { Shape::squarest(size) } else { Shape::new(size) };
        let shape = stated.or(self.extras.drawn_boxes).map_or_else(usual, Ok);
        shape.map_err(|error| self.at.error(error))
    }

    /// The stated board, if the cells and the alphabet are for it.
    fn fitting(&self, shape: Shape) -> Result<Shape, ReadError> {
        let (count, needed, size) = (self.cells.len(), shape.cell_count(), shape.size());
        let board = || format!("the board, {},", shape.in_words());
        if count != needed && !(self.is_one_line && count == needed * size) {
            return Err(self
                .at
                .error(format!("this puzzle has {count} cells, and {} has {needed}", board())));
        }
        match self.variant.symbols.as_ref().and_then(Symbols::size) {
            Some(own) if own != size => Err(self
                .at
                .error(format!("there are {own} symbols, and {} has {size} digits", board()))),
            _ => Ok(shape),
        }
    }

    fn fill_cells(&self, puzzle: &mut Puzzle, alphabet: &Alphabet) -> Result<(), ReadError> {
        let (mut has_blanks, mut first_list) = (false, None);
        for (cell, token) in puzzle.shape().cells().zip(&self.cells) {
            let Some(digits) = alphabet.read(token)? else {
                has_blanks = true;
                continue;
            };
            if digits.single().is_none() {
                first_list.get_or_insert(token);
            }
            puzzle.restrict(cell, digits);
        }
        // Among blanks, `78` is a slip of the finger far more often than it is two candidates.
        let Some(token) = first_list.filter(|_| has_blanks) else { return Ok(()) };
        let hint = "in a grid of pencilmarks, every cell lists its candidates and none is blank";
        Err(token.error("is not one cell").with_hint(hint))
    }

    fn fill_pencilmarks(&self, puzzle: &mut Puzzle, alphabet: &Alphabet) -> Result<(), ReadError> {
        let shape = puzzle.shape();
        for (cell, slots) in shape.cells().zip(self.cells.chunks(shape.size())) {
            let mut marks = DigitSet::default();
            for (digit, token) in shape.digits().zip(slots) {
                let Some(digits) = alphabet.read(token)? else { continue };
                if digits.single() != Some(digit) {
                    let hint =
                        "a pencilmark line has a place for each digit of each cell, in order";
                    let fault = format!("stands in the place of candidate {digit} of {cell}");
                    return Err(token.error(&fault).with_hint(hint));
                }
                marks.insert(digit);
            }
            puzzle.restrict(cell, marks);
        }
        Ok(())
    }
}

impl Written {
    fn read(self, shape: Shape, alphabet: &Alphabet) -> Result<Entries, ReadError> {
        let (cells, at) = match self {
            Self::Cells(cells, at) => (without_gaps(&cells, shape)?, at),
            Self::Parsed(entries) => return Ok(entries),
            Self::Damaged(error) => return Err(error),
        };
        let (own, needed) = (cells.len(), shape.cell_count());
        if own != needed {
            let cause = format!("these entries have {own} cells, and their puzzle has {needed}");
            return Err(at.error(cause));
        }
        let mut entries = Entries::default();
        for (cell, token) in shape.cells().zip(&cells) {
            let digits = alphabet.read(token)?.unwrap_or_default();
            match digits.single() {
                Some(digit) => entries.enter(cell, digit),
                None => entries.mark(cell, digits),
            }
        }
        Ok(entries)
    }
}
