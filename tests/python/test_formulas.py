"""Formulas go to other solvers and to model counters."""

import pickle

import pyganak
import pytest
from pysat.solvers import Solver
from samples import PUZZLE, SOLUTION, shipped

from sudoku_sat import count, encode, solve

ENCODINGS = ["minimal", "standard", "reduced", "segments"]


def model_of(clauses):
    with Solver(bootstrap_with=clauses) as solver:
        solver.solve()
        return solver.get_model()


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("name", ["classic", "thermo", "yin-yang-gentle"])
def test_a_model_from_pysat_comes_back_as_the_solution(name, encoding):
    formula = encode(shipped(name), encoding=encoding)
    for own in [formula, pickle.loads(pickle.dumps(formula))]:
        result = own.decode(model_of(own.clauses))
        assert (result.status, result.solutions) == ("solved", solve(shipped(name)).solutions)


def test_a_false_model_is_refused():
    formula = encode(PUZZLE)
    model = model_of(formula.clauses)
    assert formula.decode([lit for lit in model if lit > 0]).solutions == [SOLUTION]
    for false in [model[:400], [], model_of(encode("." * 81).clauses), None]:
        with pytest.raises(ValueError, match="model"):
            formula.decode(false)


def test_a_clause_of_ones_own_may_have_new_variables():
    formula = encode("." * 16)
    helper = formula.variables + 1
    own = [[helper], [-helper, formula.literal("r4c4", 3)]]
    assert formula.decode(model_of(formula.clauses + own)).solutions[0].endswith("3")
    with pytest.raises(ValueError, match="settle"):
        encode(PUZZLE, encoding="reduced").literal("r1c2", 3)
    with pytest.raises(ValueError, match="no solution"):
        encode("11" + "." * 14, uniqueness=True)


def counted(formula, shown):
    counter = pyganak.Counter()
    counter.new_vars(formula.variables)
    counter.add_clauses(formula.clauses)
    counter.set_sampling_set(shown)
    return counter.count()


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize(
    "constraints",
    [
        "cage 8 r2c1 r3c1 r3c2; arrow r4c4 / r3c4 r4c3",
        "hidden 0 1 shade.r1c1..r2c2; thermo r2c2 r2c3",
        "either odd r2c1; or even r3c2; end",
        "chaos; thermo r2c1 r2c2 r2c3",
    ],
)
def test_a_model_counter_counts_grids_over_the_variables_that_are_shown(constraints, encoding):
    puzzle = {"puzzle": "1" + "." * 15, "constraints": constraints}
    formula = encode(puzzle, encoding=encoding, at_most_one="sequential")
    (line,) = [line for line in formula.dimacs.splitlines() if line.startswith("c p show ")]
    *shown, end = map(int, line.split()[3:])
    assert (shown, end) == (formula.cell_variables, 0)
    assert len(shown) < formula.variables
    assert counted(formula, shown) == count(puzzle).count > 1


def test_without_that_line_a_grid_would_count_many_times():
    formula = encode({"puzzle": "1234341221434321", "constraints": "hidden 0 1 shade.r1c1..r2c2"})
    assert counted(formula, formula.cell_variables) == 1
    assert counted(formula, list(range(1, formula.variables + 1))) == 16
