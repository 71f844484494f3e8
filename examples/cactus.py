"""Compares encodings and SAT solvers on new puzzles, and draws a cactus plot.

python examples/cactus.py cactus.png
"""

import itertools
import sys
import time

from matplotlib.figure import Figure
from pysat.solvers import Solver

import sudoku_sat

puzzles = sudoku_sat.generate(count=30, seed=1)
figure = Figure(figsize=(8, 5), layout="constrained")
plot = figure.subplots()

for encoding in ("minimal", "standard", "reduced"):
    formulas = [sudoku_sat.encode(puzzle, encoding=encoding) for puzzle in puzzles]
    for name, style in (("minisat22", "-"), ("glucose4", "--"), ("cadical195", ":")):
        times = []
        for puzzle, formula in zip(puzzles, formulas, strict=True):
            clauses = formula.clauses
            started = time.perf_counter()
            with Solver(name=name, bootstrap_with=clauses) as solver:
                solver.solve()
                model = solver.get_model()
            times.append(1000 * (time.perf_counter() - started))
            assert formula.decode(model).solutions == puzzle.solutions
        # A cactus plot shows how many puzzles are solved in a given time, the quickest first.
        totals = list(itertools.accumulate(sorted(times)))
        plot.plot(range(1, len(totals) + 1), totals, style, label=f"{encoding}, {name}")
        print(f"{encoding:9} {name:11} {totals[-1]:7.1f} ms")

plot.set(xlabel="Puzzles solved", ylabel="Milliseconds to load and solve them")
plot.legend()
figure.savefig(sys.argv[1] if len(sys.argv) > 1 else "cactus.png")
