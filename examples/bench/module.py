"""Times the Python module against the tool and two Python solvers, which take turns.

    python examples/bench/module.py TOOL [FILE] [--rounds N]

TOOL is a release build, and FILE has classic 9x9 puzzles with one solution, one on each line.
"""

import argparse
import itertools
import resource
import statistics
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

from ortools.sat.python import cp_model
from sudoku import Sudoku

import sudoku_sat

# The rivals are too slow to be given every puzzle.
RIVALS_SHARE = 10
HOUSES = [
    *([9 * row + column for column in range(9)] for row in range(9)),
    *([9 * row + column for row in range(9)] for column in range(9)),
    *(
        [27 * band + 3 * stack + 9 * row + column for row in range(3) for column in range(3)]
        for band in range(3)
        for stack in range(3)
    ),
]

Contender = Callable[[list[str]], list[str]]


def tool(path: str, *options: str) -> Contender:
    def run(puzzles: list[str]) -> list[str]:
        command = [path, "check", "--format", "line", *options]
        lines = subprocess.check_output(command, input="\n".join(puzzles), text=True)
        return [line.removeprefix("unique ") for line in lines.splitlines()]

    return run


def only_solution(result: sudoku_sat.Result) -> str:
    return result.solutions[0] if result.status == "unique" else ""


class FirstTwo(cp_model.CpSolverSolutionCallback):
    def __init__(self, cells: list[cp_model.IntVar]) -> None:
        super().__init__()
        self.cells = cells
        self.grids: list[str] = []

    def on_solution_callback(self) -> None:
        self.grids.append("".join(str(self.value(cell)) for cell in self.cells))
        if len(self.grids) == 2:
            self.stop_search()


def cp_sat(puzzle: str) -> str:
    model, solver = cp_model.CpModel(), cp_model.CpSolver()
    bounds = [(1, 9) if given in ".0" else (int(given), int(given)) for given in puzzle]
    found = FirstTwo([model.new_int_var(least, most, "") for least, most in bounds])
    for house in HOUSES:
        model.add_all_different(found.cells[cell] for cell in house)
    solver.parameters.num_workers = 1
    solver.parameters.enumerate_all_solutions = True
    solver.solve(model, found)
    return " ".join(found.grids)


def py_sudoku(puzzle: str) -> str:
    """It only solves, and does not look for a second solution."""
    cells = [int(given) for given in puzzle.replace(".", "0")]
    solved = Sudoku(3, 3, board=[cells[first : first + 9] for first in range(0, 81, 9)]).solve()
    return "".join(str(digit) for row in solved.board for digit in row)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tool")
    parser.add_argument("file", type=Path, nargs="?")
    parser.add_argument("--rounds", type=int, default=9)
    arguments = parser.parse_args()
    if arguments.file:
        puzzles = arguments.file.read_text().split()
    else:
        puzzles = [
            str(made.puzzle) for made in sudoku_sat.generate(count=100, level="easy", seed=1)
        ]

    few = puzzles[::RIVALS_SHARE]
    contenders: dict[str, tuple[Contender, list[str]]] = {
        "the tool, one thread": (tool(arguments.tool, "--threads", "1"), puzzles),
        "check in a loop": (lambda ps: [only_solution(sudoku_sat.check(p)) for p in ps], puzzles),
        "the tool, all cores": (tool(arguments.tool), puzzles),
        "check_all": (lambda ps: [only_solution(r) for r in sudoku_sat.check_all(ps)], puzzles),
        "CP-SAT": (lambda ps: [cp_sat(p) for p in ps], few),
        "py-sudoku": (lambda ps: [py_sudoku(p) for p in ps], few),
    }
    solutions = dict(zip(puzzles, tool(arguments.tool)(puzzles), strict=True))
    times: dict[str, list[float]] = {name: [] for name in contenders}
    for _, (name, (run, own)) in itertools.product(range(arguments.rounds), contenders.items()):
        started = time.perf_counter()
        grids = run(own)
        times[name].append((time.perf_counter() - started) / len(own))
        assert grids == [solutions[puzzle] for puzzle in own], f"{name} gave a wrong answer"
    for name, seconds in times.items():
        pairs = zip(times["the tool, one thread"], seconds, strict=True)
        speed = statistics.median(tools / own for tools, own in pairs)
        print(f"{name:21} {1e6 * statistics.median(seconds):8.0f} µs a puzzle {speed:6.3f}x")

    for copies in (5, 50):
        stream = itertools.chain.from_iterable(itertools.repeat(puzzles, copies))
        unique = sum(result.ok for result in sudoku_sat.check_all(stream))
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        print(f"check_all on {unique} puzzles: the peak memory so far is {peak // 1024} MiB")


if __name__ == "__main__":
    main()
