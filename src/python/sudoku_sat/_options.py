"""The keywords that each question takes. They are the options of its command."""

from collections.abc import Sequence
from os import PathLike
from typing import Any, Literal, Protocol, TypeAlias, TypedDict

from ._results import Result


class Array(Protocol):
    """Such as a NumPy array."""

    def tolist(self) -> Any: ...


Puzzle: TypeAlias = str | bytes | PathLike[str] | Sequence[Any] | dict[str, Any] | Array | Result


class Options(TypedDict, total=False):
    board: str
    box: str
    symbols: str
    rules: str | Sequence[str]
    regions: Puzzle
    as_read: bool
    encoding: Literal["minimal", "standard", "reduced", "segments"]
    at_most_one: Literal["pairwise", "sequential", "commander", "product", "binary"]
    solver: str | PathLike[str]
    solver_arg: str | Sequence[str]
    timeout: float | None
    work: float | None
    threads: int | None
    stats: bool
    format: Literal["grid", "line", "json", "csv", "svg", "html", "fpuzzles"]
    answers: bool


class Solve(Options, total=False):
    all: bool
    limit: int | None
    smallest: bool


class Count(Options, total=False):
    limit: int | None
    estimate: bool
    seed: int | str


class Verify(Options, total=False):
    entries_column: str
    complete: bool


class Hint(Options, total=False):
    all: bool


class Convert(Options, total=False):
    canonical: bool


class Encode(Options, total=False):
    uniqueness: bool


class Minimize(Options, total=False):
    symmetry: str
    seed: int | str | None


class Generate(Minimize, total=False):
    size: int
    level: str | Sequence[str]
    clues: int | str
    invent: str | Sequence[str]
    keep_givens: bool


class Batch(Solve, Count, Verify, Convert, total=False):
    """Those of any question that `ask_all` takes."""
