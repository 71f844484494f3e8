"""Turns Python's values into the text that the library reads, and its reports into results."""

import itertools
import json
import os
import random
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from . import _native, _options
from ._options import Puzzle
from ._results import Result

KEYWORDS: dict[str, frozenset[str]] = {
    "solve": _options.Solve.__optional_keys__,
    "check": _options.Options.__optional_keys__,
    "count": _options.Count.__optional_keys__,
    "verify": _options.Verify.__optional_keys__ | {"entries"},
    "hint": _options.Hint.__optional_keys__ | {"entries"},
    "grade": _options.Options.__optional_keys__,
    "explain": _options.Options.__optional_keys__,
    "minimize": _options.Minimize.__optional_keys__,
    "generate": _options.Generate.__optional_keys__ | {"count"},
    "convert": _options.Convert.__optional_keys__,
    "encode": _options.Encode.__optional_keys__,
}
RANDOM = ("minimize", "generate")
# A batch reads no further ahead of its slowest puzzle, which keeps its memory constant.
MOST_PENDING = 256 * (os.cpu_count() or 1)


def _plain(value: Any) -> Any:
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, Mapping):
        return dict(value)
    return str(value)


def as_bytes(puzzle: object) -> bytes:
    if isinstance(puzzle, str):
        # The reader then names the place of a lone surrogate.
        return puzzle.encode(errors="surrogatepass")
    if isinstance(puzzle, bytes | bytearray):
        return bytes(puzzle)
    if isinstance(puzzle, os.PathLike):
        with open(puzzle, "rb") as file:
            return file.read()
    if isinstance(puzzle, Result):
        return as_bytes(puzzle._record)
    if isinstance(puzzle, list | tuple | Mapping) or hasattr(puzzle, "tolist"):
        return json.dumps(puzzle, default=_plain).encode()
    raise TypeError(f"a puzzle is text, a path, a list, an array or a dict, not {puzzle!r:.40}")


def _grid_text(grid: Puzzle) -> str:
    """In a result, the grid that is meant is the solution."""
    if isinstance(grid, Result) and grid.solutions:
        return grid.solutions[0]
    return as_bytes(grid).decode(errors="replace")


@cache
def _plain_asker(question: str) -> _native.Asker:
    return _asker(question, {})


def _asker(question: str, options: Mapping[str, Any]) -> _native.Asker:
    if question not in KEYWORDS:
        raise ValueError(f"{question!r} is not one of {', '.join(KEYWORDS)}")
    if unknown := options.keys() - KEYWORDS[question]:
        raise TypeError(f"{question}() got an unexpected keyword argument {min(unknown)!r}")
    fields = {name: value for name, value in options.items() if value is not None}
    if question in RANDOM and "seed" not in fields:
        fields["seed"] = random.getrandbits(32)
    if isinstance(limit := fields.get("limit"), float) and limit.is_integer():
        fields["limit"] = int(limit)
    if "entries" in fields:
        fields["entries"] = _grid_text(fields["entries"])
    if "regions" in fields:
        fields["regions"] = _grid_text(fields["regions"]).translate(str.maketrans('[],"', "    "))
    threads, solver = fields.pop("threads", None), fields.pop("solver", "varisat")
    if threads is not None and threads < 1:
        raise ValueError("threads: expected a number above 0")
    arguments = fields.pop("solver_arg", [])
    return _native.Asker(
        json.dumps({"question": question, **fields}, default=_plain),
        threads,
        None if solver == "varisat" else solver,
        [arguments] if isinstance(arguments, str) else arguments,
    )


def ask(question: str, puzzle: Puzzle | None, options: Mapping[str, Any]) -> list[_native.Reply]:
    asker = _asker(question, options) if options or question in RANDOM else _plain_asker(question)
    text = None if puzzle is None and question == "generate" else as_bytes(puzzle)
    path = (
        os.fspath(puzzle)
        if not isinstance(puzzle, str) and isinstance(puzzle, os.PathLike)
        else None
    )
    replies = asker.ask(text, path or "<input>")
    if replies and replies[-1].is_invalid():
        cause = Result(replies[-1:]).error
        if isinstance(puzzle, str) and os.path.isfile(puzzle):
            cause = f"{puzzle!r} was read as a puzzle: to read that file, give a pathlib.Path"
        raise ValueError(f"{path}: {cause}" if path else cause)
    return replies


def ask_all(question: str, puzzles: Any, options: Mapping[str, Any]) -> Iterator[Result]:
    """Bad arguments raise at once, and not at the first result."""
    asker = _asker(question, options)
    if question in ("generate", "encode"):
        raise ValueError(f"{question} answers one puzzle at a time")
    if "entries" in options:
        raise TypeError("each puzzle needs entries of its own: give dicts that have them")
    if isinstance(puzzles, Mapping) or hasattr(puzzles, "columns"):
        raise TypeError("this iterates over its names: give one column, or its rows as dicts")
    if isinstance(puzzles, os.PathLike):
        os.stat(puzzles)
    is_text = isinstance(puzzles, str | bytes | os.PathLike)
    return _results(asker, puzzles if is_text else None, iter(() if is_text else puzzles))


def _results(
    asker: _native.Asker, text: str | bytes | os.PathLike[str] | None, puzzles: Iterator[Puzzle]
) -> Iterator[Result]:
    batch, pending, failure = _native.Batch(asker), 0, None
    try:
        if isinstance(text, os.PathLike):
            batch.add_file(text)
        elif text is not None:
            batch.add_each_in(as_bytes(text), "<input>")
        for index in itertools.count():
            try:
                puzzle = next(puzzles)
            except StopIteration:
                break
            except Exception as error:  # noqa: BLE001
                # The puzzles that came before it are still answered.
                failure = error
                break
            _add(batch, puzzle, f"puzzles[{index}]")
            pending += 1
            while replies := batch.take(pending >= MOST_PENDING):
                pending -= 1
                yield Result(replies)
        batch.seal()
        while replies := batch.take(True):
            yield Result(replies)
        if failure is not None:
            raise failure
    finally:
        batch.stop()


def _add(batch: _native.Batch, puzzle: Puzzle, source: str) -> None:
    try:
        batch.add(as_bytes(puzzle), source)
    except (OSError, TypeError, ValueError, RecursionError) as error:
        batch.add_refusal(f"{source}: {error}")
