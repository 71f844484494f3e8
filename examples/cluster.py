"""Checks the column `puzzle` of a Parquet data set on a Dask cluster, and writes the verdicts.

    python examples/cluster.py [DATA_SET OUTPUT [SCHEDULER]]

Without arguments it makes up a small data set. Without a scheduler's address, the cluster is this
machine. Every other machine needs the module too, and has to reach both paths.
"""

import sys
import tempfile

import dask.dataframe as dd
import pandas as pd
from distributed import Client

import sudoku_sat


def with_verdicts(rows: pd.DataFrame) -> pd.DataFrame:
    # Dask already gives each core a partition.
    results = list(sudoku_sat.check_all(rows["puzzle"], threads=1))
    return rows.assign(
        verdict=pd.array([result.status for result in results], dtype="string"),
        fault=pd.array([result.error for result in results], dtype="string"),
    )


def check_data_set(source: str, output: str, scheduler: str | None = None) -> None:
    with Client(scheduler, **({} if scheduler else {"dashboard_address": None})):
        dd.read_parquet(source).map_partitions(with_verdicts).to_parquet(output)
        print(dd.read_parquet(output)["verdict"].value_counts().compute())


def make_up_data_set(folder: str) -> None:
    puzzles = [made.puzzle for made in sudoku_sat.generate(count=96, seed=1)]
    rows = pd.DataFrame({"puzzle": [*puzzles, "." * 81, "11" + "." * 79, "123", None]})
    dd.from_pandas(rows, npartitions=4).to_parquet(folder)


if __name__ == "__main__":
    if len(sys.argv) > 1:
        check_data_set(*sys.argv[1:])
    else:
        with tempfile.TemporaryDirectory() as scratch:
            make_up_data_set(f"{scratch}/puzzles")
            check_data_set(f"{scratch}/puzzles", f"{scratch}/verdicts")
