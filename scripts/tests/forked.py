"""Runs a script in a fork of this process, which has imported the script's modules already.

A new Python would spend most of a short test on those imports. The fork is still a process of its
own, with its own arguments, folder, output and exit status.
"""

import gc
import importlib
import multiprocessing
import os
import runpy
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

MODULES = "games.testset", "judge.listing", "judge.table", "source.languages", "stress.report"


def run(script, args, folder):
    """Returns what `subprocess.run` would, with an empty input and the output as text."""
    for name in MODULES:
        importlib.import_module(f"kit.{name}")
    words = [str(word) for word in (script, *args)]
    with tempfile.TemporaryFile("w+", encoding="utf-8") as stdout:
        with tempfile.TemporaryFile("w+", encoding="utf-8") as stderr:
            forking = multiprocessing.get_context("fork")
            fork = forking.Process(target=_become, args=(words, folder, stdout, stderr))
            fork.start()
            fork.join(timeout=600)
            fork.terminate()
            stdout.seek(0)
            stderr.seek(0)
            return subprocess.CompletedProcess(words, fork.exitcode, stdout.read(), stderr.read())


def _become(words, folder, stdout, stderr):
    gc.freeze()  # Otherwise a collection would copy all the memory that the fork shares.
    os.chdir(folder)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(stdout.fileno(), 1)
    os.dup2(stderr.fileno(), 2)
    sys.stdout = sys.__stdout__
    sys.stderr = sys.__stderr__
    sys.argv = words
    # The script's first line would start this Python, and the folder of the tests would be unknown.
    sys.executable = shutil.which("python3")
    sys.path = [path for path in sys.path if path != str(Path(__file__).parent)]
    runpy.run_path(words[0], run_name="__main__")
