"""Answers questions about Sudoku puzzles with a SAT engine.

    >>> check(".....12...1....3").solutions
    ['2431312443121243']

There is a function for each question, named like its command. A puzzle is text in any layout, a
`Path`, nested lists, an array, a dict or an earlier result, and the keywords are the command's
options. Input that cannot be read raises `ValueError`.
"""

import atexit
from collections.abc import Iterable, Iterator
from os import PathLike
from types import EllipsisType
from typing import Unpack, overload

from . import _asking, _native, _options
from ._asking import ask as _ask
from ._options import Puzzle
from ._results import Formula, Result, Stats, Status, Step

__all__ = [
    "Formula",
    "Puzzle",
    "Result",
    "Stats",
    "Status",
    "Step",
    "ask_all",
    "check",
    "check_all",
    "convert",
    "count",
    "encode",
    "explain",
    "generate",
    "grade",
    "hint",
    "minimize",
    "solve",
    "verify",
]
__version__ = _native.VERSION

atexit.register(_native.stop_external_solvers)


def solve(puzzle: Puzzle, **options: Unpack[_options.Solve]) -> Result:
    """Finds a solution. With `all=True`, `solutions` lists every one, up to any `limit`."""
    return Result(_ask("solve", puzzle, options))


def check(puzzle: Puzzle, **options: Unpack[_options.Options]) -> Result:
    """Says whether the puzzle is "unique", "multiple" or "unsolvable"."""
    return Result(_ask("check", puzzle, options))


def count(puzzle: Puzzle, **options: Unpack[_options.Count]) -> Result:
    """Counts solutions up to `limit`, or 10,000. With `estimate=True`, it estimates any more."""
    return Result(_ask("count", puzzle, options))


def verify(
    puzzle: Puzzle, entries: Puzzle | EllipsisType | None = ..., **options: Unpack[_options.Verify]
) -> Result:
    """Judges a grid, placements or a model's response, or else those that the puzzle came with.

    None is a missing response, for which no reference stands in.
    """
    given = {} if entries is ... else {"entries": "" if entries is None else entries}
    return Result(_ask("verify", puzzle, {**options, **given}))


def hint(puzzle: Puzzle, entries: Puzzle | None = None, **options: Unpack[_options.Hint]) -> Result:
    """Gives the steps from a player's entries up to the next digit."""
    return Result(_ask("hint", puzzle, {**options, "entries": entries}))


def grade(puzzle: Puzzle, **options: Unpack[_options.Options]) -> Result:
    """Says how hard the puzzle is."""
    return Result(_ask("grade", puzzle, options))


def explain(puzzle: Puzzle, **options: Unpack[_options.Options]) -> Result:
    """Says why the puzzle is unsolvable or ambiguous, and what to change."""
    return Result(_ask("explain", puzzle, options))


def minimize(puzzle: Puzzle, **options: Unpack[_options.Minimize]) -> Result:
    """Removes the clues that are not needed. Without a `seed`, it draws one from `random`."""
    return Result(_ask("minimize", puzzle, options))


@overload
def generate(
    puzzle: Puzzle | None = None, *, count: int, **options: Unpack[_options.Generate]
) -> list[Result]: ...
@overload
def generate(puzzle: Puzzle | None = None, **options: Unpack[_options.Generate]) -> Result: ...
def generate(
    puzzle: Puzzle | None = None, *, count: int | None = None, **options: Unpack[_options.Generate]
) -> Result | list[Result]:
    """Makes a unique puzzle, with the constraints of any `puzzle` that is given.

    With a `count`, it returns a list of so many for each level.
    """
    level = options.get("level") or ""
    if count is None and "," in (level if isinstance(level, str) else ",".join(level)):
        raise ValueError("several levels make a list of puzzles, which needs a count")
    made = [Result([reply]) for reply in _ask("generate", puzzle, {**options, "count": count})]
    return made[0] if count is None else made


def convert(puzzle: Puzzle, **options: Unpack[_options.Convert]) -> Result:
    """Gives the puzzle as it was read. `str` writes it in any `format`."""
    return Result(_ask("convert", puzzle, options))


def encode(puzzle: Puzzle, **options: Unpack[_options.Encode]) -> Formula:
    """Writes the puzzle as clauses. A `timeout` that runs out raises `TimeoutError`."""
    replies = _ask("encode", puzzle, options)
    if replies[0].formula() is None:
        cause = Result(replies).error
        raise ValueError(cause) if cause else TimeoutError("out of time")
    return Formula(replies)


def check_all(
    puzzles: Iterable[Puzzle] | PathLike[str], **options: Unpack[_options.Options]
) -> Iterator[Result]:
    """Checks puzzles on all cores, and yields a result for each, in order and in constant memory.

    One that cannot be read gets the status "invalid". A `Path`, or one text, may hold many.
    """
    return _asking.ask_all("check", puzzles, options)


def ask_all(
    question: str, puzzles: Iterable[Puzzle] | PathLike[str], **options: Unpack[_options.Batch]
) -> Iterator[Result]:
    """Like `check_all`, for another question such as "verify" or "grade"."""
    return _asking.ask_all(question, puzzles, options)
