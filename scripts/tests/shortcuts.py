"""Work that many tests would repeat, done once for a whole run of the tests.

The scripts are unchanged by this. They find a Python that loads no packages, and a `javac` that
starts sooner. g++ finds a precompiled <bits/stdc++.h>, and ignores it if other flags made it.
"""

import os
import shlex
import shutil
import subprocess
import venv
from pathlib import Path

import support

from kit.source import languages
from kit.source.languages.cpp_compiler import Compiler


def _prepend(variable, folder):
    os.environ[variable] = os.pathsep.join(filter(None, [str(folder), os.environ.get(variable)]))


def use_a_python_with_no_packages(folder):
    """An installed package may run code at each start of Python, and the scripts need none."""
    venv.create(Path(folder, "python"), symlinks=True)
    _prepend("PATH", Path(folder, "python/bin"))


def start_javac_sooner(folder):
    """Puts a `javac` on the PATH that loads its own classes from an archive, and remembers its
    version. A JVM from before Java 13 cannot write that archive, and is left as it is."""
    real = shutil.which("javac")
    if real is None:
        return
    archive = Path(folder, "javac.jsa")
    source = support.SCRIPTS / "kit/source/drivers/WhowinsDriver.java"
    words = [real, f"-J-XX:ArchiveClassesAtExit={archive}", "-d", folder, source]
    if subprocess.run(words, capture_output=True).returncode != 0 or not archive.exists():
        return
    version = shlex.quote(subprocess.check_output([real, "-version"], text=True).strip())
    javac = shlex.join([real, f"-J-XX:SharedArchiveFile={archive}", "-J-XX:TieredStopAtLevel=1"])
    script = Path(folder, "bin/javac")
    script.parent.mkdir()
    script.write_text(f'#!/bin/sh\n[ "$*" = -version ] && exec echo {version}\nexec {javac} "$@"\n')
    script.chmod(0o755)
    _prepend("PATH", script.parent)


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
