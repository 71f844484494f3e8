"""`check_all` and `ask_all`."""

import itertools

import numpy as np
import pandas as pd
import pytest
from samples import EMPTY, PUZZLE, SOLUTION, rows, shipped

from sudoku_sat import ask_all, check_all
from sudoku_sat._asking import MOST_PENDING


def test_each_item_gets_one_result_in_order_even_a_bad_one():
    items = [shipped("killer"), "123", EMPTY, None, f"{PUZZLE}\n{PUZZLE}", "", rows(PUZZLE)]
    results = list(check_all(items * 3, threads=3))
    statuses = ["unique", "invalid", "multiple", "invalid", "invalid", "invalid", "unique"]
    assert [result.status for result in results] == statuses * 3
    assert (results[8].source, results[8].line) == ("puzzles[8]", 1)
    assert results[10].error.startswith("puzzles[10]: a puzzle is text")


def test_an_array_a_text_and_a_file_may_hold_many(tmp_path):
    table = tmp_path / "set.csv"
    table.write_text(f"id,puzzle\na,{PUZZLE}\nb,{EMPTY}\n")
    for puzzles in [np.array([rows(PUZZLE), rows(EMPTY)]), table.read_text(), table]:
        assert [result.status for result in check_all(puzzles)] == ["unique", "multiple"]
    assert [result.id for result in check_all(table)] == ["a", "b"]
    with pytest.raises(TypeError, match="one column"):
        check_all(pd.read_csv(table))


def test_responses_are_scored_with_their_ids():
    responses = [f"<answer>{SOLUTION}</answer>", "r1c1: 8", "No idea.", None]
    records = [
        {"id": number, "puzzle": PUZZLE, "solution": SOLUTION, "response": response}
        for number, response in enumerate(responses)
    ]
    scored = [(r.id, r.status, r.ok) for r in ask_all("verify", records, complete=True)]
    assert scored == [
        (0, "solved", True),
        (1, "partial", False),
        (2, "invalid", False),
        (3, "invalid", False),
    ]


def test_a_solution_is_judged_only_if_it_is_named():
    records = [{"puzzle": PUZZLE, "solution": SOLUTION}]
    assert "no column or key" in next(ask_all("verify", records)).error
    assert next(ask_all("verify", records, entries_column="solution")).status == "solved"


def test_an_endless_input_is_read_only_a_little_ahead():
    taken = itertools.count()
    results = check_all("1..4..1..1..4..1" for _ in taken)
    assert all(result.status == "multiple" for result in itertools.islice(results, 3000))
    assert next(taken) <= 3000 + MOST_PENDING


def test_an_input_that_fails_loses_no_earlier_answer():
    def puzzles():
        yield from [shipped("killer")] * 3
        raise KeyError("the fourth")

    results = check_all(puzzles())
    assert [next(results).status for _ in range(3)] == ["unique"] * 3
    with pytest.raises(KeyError):
        next(results)
