"""What the questions return."""

import copy
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any, Generic, Literal, NotRequired, TypedDict, TypeVar

from . import _native

T = TypeVar("T")

Status = Literal[
    "solved",
    "unique",
    "multiple",
    "unsolvable",
    "partial",
    "wrong",
    "invalid",
    "timeout",
    "undecided",
]


class Step(TypedDict):
    """One step of a hint."""

    technique: str
    facts: list[str]
    places: list[str]
    removes: list[str]
    text: str
    settles: NotRequired[list[str]]


class Stats(TypedDict):
    """What `stats=True` asks for."""

    encoding: str | None
    solver: str
    variables: int
    clauses: int
    calls: int
    seconds: float
    conflicts: NotRequired[int]


class Field(Generic[T]):
    """A field of the JSON record, with its value for a record that lacks it."""

    def __init__(self, missing: T) -> None:
        self.missing = missing

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, result: "Result | None", owner: type) -> T:
        record = {} if result is None else result._record
        value: T = record[self.name] if self.name in record else copy.copy(self.missing)
        return value


class Result:
    """The answer to a question. Its attributes are the fields of the command's JSON record.

    A field that the record lacks is None, or empty if it is a list. `str` gives what the command
    prints, and a notebook shows the picture.
    """

    status = Field[Status | None](None)
    as_read = Field[Status | None](None)
    id = Field[str | int | float | None](None)
    note = Field[str | None](None)
    error = Field[str | None](None)
    source = Field[str | None](None)
    line = Field[int | None](None)
    column = Field[int | None](None)
    stats = Field[Stats | None](None)

    puzzle = Field[str | None](None)
    board = Field[str | None](None)
    box = Field[str | None](None)
    symbols = Field[str | None](None)
    rules = Field[str | None](None)
    regions = Field[str | None](None)
    cages = Field[str | None](None)
    constraints = Field[str | None](None)
    title = Field[str | None](None)
    author = Field[str | None](None)
    ruleset = Field[str | None](None)
    ignored = Field[list[str]]([])
    drawings = Field[list[str]]([])
    meanings = Field[list[str]]([])
    solution = Field[str | None](None)

    solutions = Field[list[str]]([])
    fillings = Field[list[dict[str, Any]]]([])
    count = Field[int | None](None)
    exact = Field[bool | None](None)
    estimate = Field[float | None](None)
    low = Field[float | None](None)
    high = Field[float | None](None)

    entries = Field[str | None](None)
    marks = Field[str | None](None)
    wrong = Field[list[str]]([])
    steps = Field[list[Step]]([])
    level = Field[str | None](None)
    score = Field[float | None](None)
    depth = Field[int | None](None)
    techniques = Field[list[str]]([])

    conflict = Field[list[str]]([])
    suspects = Field[list[str]]([])
    fixes = Field[list[str]]([])
    remove = Field[list[str]]([])
    candidates = Field[dict[str, list[int]]]({})
    add = Field[list[str]]([])
    redundant = Field[list[str]]([])
    redundant_constraints = Field[list[str]]([])
    complete = Field[bool | None](None)
    minimal = Field[bool | None](None)
    seed = Field[str | None](None)

    def __init__(self, replies: Sequence[_native.Reply]) -> None:
        self._replies = replies
        self._record = replies[0].record()
        # A list of solutions comes as a record for each, and one to end it.
        for reply in replies[1:]:
            self._extend(reply.record())

    def _extend(self, more: dict[str, Any]) -> None:
        for name, value in more.items():
            if name in ("solutions", "fillings"):
                self._record[name] += value
            elif name == "note" and name in self._record:
                self._record[name] += "" if value in self._record[name] else f"; {value}"
            else:
                self._record[name] = value

    @cached_property
    def ok(self) -> bool:
        """Whether the command would exit with status 0."""
        return all(reply.is_yes() for reply in self._replies)

    @cached_property
    def svg(self) -> str | None:
        """The picture, if there is anything to draw."""
        return self._replies[0].svg()

    @cached_property
    def _text(self) -> str:
        return _native.text(self._replies).removesuffix("\n")

    def to_dict(self) -> dict[str, Any]:
        """The JSON record."""
        return copy.deepcopy(self._record)

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        fields = (f"{name}={value!r}" for name, value in self._record.items())
        return f"Result({', '.join(fields)})"

    def _repr_svg_(self) -> str | None:
        return self.svg

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Result) and self._record == other._record

    def __getstate__(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in ("_record", "ok", "svg", "_text")}


class Formula(Result):
    """A puzzle as clauses, for any SAT solver or model counter."""

    dimacs = Field[str]("")

    @cached_property
    def _formula(self) -> _native.Clauses:
        is_unpickled = "_replies" not in vars(self)
        formula = None if is_unpickled else self._replies[0].formula()
        return formula or _native.Clauses(self.dimacs)

    @cached_property
    def clauses(self) -> list[list[int]]:
        """Each clause as a list of literals."""
        return self._formula.lists()

    @property
    def variables(self) -> int:
        """How many variables there are. They are numbered from 1."""
        return self._formula.variable_count()

    @property
    def cell_variables(self) -> list[int]:
        """The variables that stand for digits in the grid, over which a model counter counts."""
        return self._formula.cell_variables()

    def literal(self, cell: str, digit: int) -> int:
        """The literal that says that a cell such as "r1c2" holds the digit."""
        return self._formula.literal(cell, digit)

    def decode(self, model: Iterable[int]) -> Result:
        """The solution that a model stands for, checked against the clauses and the puzzle."""
        if model is None:
            raise ValueError("the model is None: the solver has not run, or it found none")
        return Result([self._formula.decode(list(model))])

    def __repr__(self) -> str:
        return f"<Formula of {self.variables} variables for {self.puzzle}>"
