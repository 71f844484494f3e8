"""Each function takes what people have, and answers as its command does."""

import json
import pickle
import subprocess

import numpy as np
import pytest
from samples import COMMAND, EMPTY, PUZZLE, SOLUTION, rows, shipped

import sudoku_sat
from sudoku_sat import check, convert, count, generate, hint, solve, verify

QUESTIONS = ["solve", "check", "count", "verify", "hint", "grade", "explain", "minimize", "convert"]


@pytest.mark.parametrize("question", QUESTIONS)
@pytest.mark.parametrize("name", ["classic", "typo", "jigsaw", "sudokupad", "chaos-gentle"])
def test_a_result_has_the_fields_of_the_commands_record(question, name):
    options = {"verify": {"entries": "r1c1=1"}, "minimize": {"seed": 1}}.get(question, {})
    flags = [f"--{option}={value}" for option, value in options.items()]
    command = [COMMAND, question, "--format=json", *flags, shipped(name)]
    printed = subprocess.run(command, capture_output=True, check=False)
    record = json.loads(printed.stdout)
    result = getattr(sudoku_sat, question)(shipped(name), **options)
    assert result.to_dict() == record
    assert {field: getattr(result, field) for field in record} == record
    assert result.ok == (printed.returncode == 0)


@pytest.mark.parametrize(
    "puzzle",
    [
        PUZZLE,
        PUZZLE.encode("utf-16"),
        rows(PUZZLE),
        tuple(map(tuple, rows(PUZZLE))),
        [[cell or None for cell in row] for row in rows(PUZZLE)],
        [list(PUZZLE[at : at + 9]) for at in range(0, 81, 9)],
        [PUZZLE[at : at + 9] for at in range(0, 81, 9)],
        np.array(rows(PUZZLE), dtype=np.uint8),
        np.array(rows(PUZZLE)).ravel(),
        np.where(np.array(rows(PUZZLE)), rows(PUZZLE), np.nan),
        list(np.array(rows(PUZZLE))),
        {"id": np.int64(3), "quiz": np.array(rows(PUZZLE))},
        shipped("classic"),
        convert(PUZZLE),
    ],
)
def test_a_puzzle_comes_in_any_form(puzzle):
    result = check(puzzle)
    assert (result.status, result.solutions) == ("unique", [SOLUTION])


def test_keywords_are_the_options():
    four = "." * 16
    assert (count(four, limit=100).count, count(four, limit=None).exact) == (100, True)
    assert count(four, rules=["diagonal"]).count == 48
    assert count(four, regions=np.array([[0] * 4, [1] * 4, [2] * 4, [3] * 4])).count == 576
    assert count(four, limit=2, estimate=True, seed=3).estimate == pytest.approx(288, rel=0.15)
    assert check(PUZZLE, stats=True, encoding="minimal").stats["encoding"] == "minimal"
    ruled = {"puzzle": four, "ruleset": "The corners are odd."}
    assert (check(ruled).status, check(ruled).as_read) == ("undecided", "multiple")
    assert check(ruled, as_read=True).status == "multiple"
    assert count(EMPTY, limit=10**9, timeout=0.05).status == "timeout"
    assert str(convert(PUZZLE, format="fpuzzles")).startswith("https://")


def test_all_solutions_come_in_one_result():
    assert len(set(solve("." * 16, all=True).solutions)) == 288
    few = solve(EMPTY, all=True, limit=3)
    assert (few.status, len(few.solutions)) == ("solved", 3)
    assert few.note == "stopped at the limit of 3 solutions; there are more"
    assert str(solve(EMPTY, all=True, limit=3, format="csv")).count("status") == 1
    assert solve("11" + "." * 14, all=True).solutions == []


def test_entries_come_in_any_form_too():
    for entries in [SOLUTION, rows(SOLUTION), np.array(rows(SOLUTION)), solve(PUZZLE)]:
        assert verify(PUZZLE, entries).status == "solved"
    assert verify(PUZZLE, entries=f"<answer>{SOLUTION}</answer>").status == "solved"
    assert verify(PUZZLE, "r1c1=8").ok
    assert not verify(PUZZLE, "r1c1=8", complete=True).ok
    assert hint(PUZZLE, "r1c1=7").wrong == ["r1c1"]
    for missing in [None, "", float("nan")]:
        with pytest.raises((ValueError, TypeError)):
            verify({"puzzle": PUZZLE, "solution": SOLUTION}, missing)


def test_new_puzzles_repeat_only_by_their_seed():
    made = generate(size=6, invent="cage")
    assert generate(size=6, invent="cage", seed=made.seed) == made
    assert check(made).solutions == made.solutions
    assert generate(size=6) != generate(size=6)
    levels = generate(count=2, level=["easy", "hard"], seed=1)
    assert [made.level for made in levels] == ["easy", "easy", "hard", "hard"]


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: check(PUZZLE[1:]), ValueError, "line 1, column 1: 80 cells"),
        (lambda: check(""), ValueError, "no puzzle"),
        (lambda: check(f"{PUZZLE}\n{PUZZLE}"), ValueError, "line 2.*second puzzle"),
        (lambda: check([*rows(PUZZLE)[:8], [0] * 8]), ValueError, "8 cells"),
        (lambda: check(np.full((9, 9), 0.5)), ValueError, "line 1"),
        (lambda: check(PUZZLE[:80] + "\ud800"), ValueError, "column 81"),
        (lambda: check("puzzles/classic.txt"), ValueError, "pathlib.Path"),
        (lambda: check(shipped("nowhere")), FileNotFoundError, "nowhere"),
        (lambda: check(None), TypeError, "not None"),
        (lambda: check(PUZZLE, limit=2), TypeError, "limit"),
        (lambda: check(PUZZLE, encoding="best"), ValueError, "encoding: expected one of"),
        (lambda: check(PUZZLE, solver="no-such-solver"), ValueError, "no-such-solver"),
        (lambda: count(PUZZLE, limit=0), ValueError, "limit: expected a number above 0"),
        (lambda: generate(level="easy,hard"), ValueError, "count"),
        (lambda: str(convert(shipped("thermo"), format="line")), ValueError, "cannot carry"),
    ],
)
def test_an_error_names_the_place_and_the_cause(call, error, words):
    with pytest.raises(error, match=words):
        call()


def test_a_result_draws_itself_before_and_after_pickling():
    for result in [check(shipped("killer")), hint(PUZZLE), generate(size=4)]:
        copy = pickle.loads(pickle.dumps(result))
        assert result._repr_svg_().startswith("<svg")
        assert (copy, str(copy), copy._repr_svg_()) == (result, str(result), result.svg)
    assert str(solve(PUZZLE)).startswith("+-------+-------+-------+\n| 8 3 4 |")
