import sysconfig
from pathlib import Path

PUZZLE = ".3...91...968..34.........9....7...151.....786...4....9.........85..372...15...3."
SOLUTION = "834629157196857342257431689349278561512396478678145293923764815485913726761582934"
EMPTY = "." * 81
COMMAND = Path(sysconfig.get_path("scripts")) / "sudoku-sat"


def rows(grid):
    return [[int(cell) for cell in grid[at : at + 9].replace(".", "0")] for at in range(0, 81, 9)]


def shipped(name):
    return Path(f"puzzles/{name}.txt")
