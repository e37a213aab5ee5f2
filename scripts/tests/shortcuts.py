"""Work that thousands of tests would repeat, done once for a whole run of the tests.

The scripts are unchanged by this. They find a `cargo` that answers at once, and g++ finds a
precompiled <bits/stdc++.h>. g++ ignores that header if it was made with other flags.
"""

import os
import shlex
import shutil
from pathlib import Path

import support

from kit.source import languages
from kit.source.languages.cpp_compiler import Compiler


def _prepend(variable, folder):
    os.environ[variable] = os.pathsep.join(filter(None, [str(folder), os.environ.get(variable)]))


def remember_cargos_answer(folder):
    """Puts a `cargo` on the PATH that names the whowins which the real one has just built."""
    real = shutil.which("cargo")
    if real is None:
        return
    answer = shlex.quote(f'{{"executable": "{support.whowins()}"}}')
    is_the_scripts_build = '[ "$*" = "build --release --message-format=json-render-diagnostics" ]'
    cargo = Path(folder, "bin", "cargo")
    cargo.parent.mkdir()
    cargo.write_text(
        f'#!/bin/sh\n{is_the_scripts_build} && exec echo {answer}\nexec {shlex.quote(real)} "$@"\n'
    )
    cargo.chmod(0o755)
    _prepend("PATH", cargo.parent)


def precompile_the_usual_headers(folder, is_leetcodes):
    """Precompiles <bits/stdc++.h> with the flags that the scripts give g++."""
    if shutil.which("g++") is None:
        return
    work = Path(folder, f"leetcode-{is_leetcodes}")
    work.mkdir()
    header = work / "usual.cpp"
    header.write_text("#include <bits/stdc++.h>\n")
    compiler = Compiler(["g++"], languages.load(header, work), is_leetcodes)
    made = compiler.run("made", "-c", "-x", "c++-header", str(header))
    # If this name is a folder, g++ tries each file in it.
    choices = Path(folder, "include/bits/stdc++.h.gch")
    choices.mkdir(parents=True, exist_ok=True)
    Path(made).rename(choices / work.name)


def use_the_precompiled_headers(folder):
    bits = Path(folder, "include/bits")
    if bits.exists():
        # A file that includes the header twice needs a real file beside the precompiled ones.
        (bits / "stdc++.h").write_text("#include_next <bits/stdc++.h>\n")
        _prepend("CPLUS_INCLUDE_PATH", bits.parent)
