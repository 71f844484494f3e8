"""The examples run, and the manual's print what it says."""

import doctest
import subprocess
import sys
from pathlib import Path

import sudoku_sat


def run(*arguments):
    return subprocess.check_output([sys.executable, *arguments], text=True)


def test_the_manuals_examples_are_true():
    text = Path("docs/python.md").read_text().replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, "python.md", None, 0)
    for outcome in [
        doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples),
        doctest.testmod(sudoku_sat),
    ]:
        assert outcome.attempted > 0
        assert outcome.failed == 0


def test_the_cactus_plot_is_drawn(tmp_path):
    assert run("examples/cactus.py", tmp_path / "plot.png").count(" ms\n") == 9
    assert (tmp_path / "plot.png").read_bytes().startswith(b"\x89PNG")


def test_the_cluster_gives_every_row_a_verdict():
    counts = dict(line.split() for line in run("examples/cluster.py").splitlines()[1:-1])
    assert counts == {"unique": "96", "invalid": "2", "multiple": "1", "unsolvable": "1"}


def test_the_stubs_match_the_native_module():
    assert "Success" in run("-m", "mypy.stubtest", "sudoku_sat._native")
