"""Long work shares the interpreter with other threads, and stops when it is told to."""

import json
import signal
import subprocess
import sys
import threading
import time
import urllib.request

import pytest
from samples import COMMAND, EMPTY, PUZZLE

from sudoku_sat import count

PATIENCE = 60


def started(*command):
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)


def test_other_threads_run_meanwhile():
    options = {"limit": 10**12, "timeout": 1, "threads": 1}
    counting = threading.Thread(target=count, args=[EMPTY], kwargs=options)
    counting.start()
    turns = 0
    while counting.is_alive():
        time.sleep(0.001)
        turns += 1
    assert turns > 20


@pytest.mark.parametrize(
    "endless",
    [
        "count(EMPTY, limit=10**12)",
        "solve(EMPTY, all=True)",
        "generate(count=10**9)",
        "list(ask_all('count', [EMPTY] * 9, limit=10**12))",
        "all(check_all(itertools.repeat(EMPTY)))",
    ],
)
def test_ctrl_c_ends_the_work_and_leaves_the_module_usable(endless):
    script = f"""
import itertools, os, signal, threading, time
from sudoku_sat import *
EMPTY = {EMPTY!r}
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGINT]).start()
try:
    {endless}
except KeyboardInterrupt:
    is_busy = True
    while is_busy:
        before = time.process_time()
        time.sleep(0.2)
        is_busy = time.process_time() - before > 0.01
    print(check({PUZZLE!r}).status)
"""
    printed = subprocess.check_output([sys.executable, "-c", script], text=True, timeout=PATIENCE)
    assert printed == "unique\n"


def test_the_command_serves_the_workbench_until_ctrl_c():
    # A shell ignores Ctrl-C on behalf of what it runs in the background, and children inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with started(COMMAND, "serve", "--port", "0", "--no-open") as server:
        try:
            question = json.dumps({"question": "check", "input": PUZZLE}).encode()
            opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with opener.open(server.stdout.readline().strip() + "ask", question) as reply:
                assert json.load(reply)["status"] == "unique"
            server.send_signal(signal.SIGINT)
            assert server.wait(PATIENCE) == -signal.SIGINT
        finally:
            server.kill()
