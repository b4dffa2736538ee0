"""Turnkeeper installed as its users install it, with nothing of the tests' environment."""

import atexit
import shutil
import subprocess
import sys
import tempfile
import venv
from functools import cache
from pathlib import Path

from tests.support.servers import ROOT, clean_environment


@cache
def wheel():
    folder = Path(tempfile.mkdtemp(prefix="turnkeeper-wheel-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    _pip(sys.executable, "wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    (built,) = folder.glob("*.whl")
    return built


def _pip(python, *arguments):
    env = clean_environment()
    env.pop("PYTHONPATH", None)
    command = [sys.executable, "-m", "pip", "--python", python, "--quiet", *arguments]
    subprocess.run(command, env=env, check=True)


class Install:
    """A new virtual environment with the wheel, its declared dependencies, and these."""

    def __init__(self, folder, *requirements):
        venv.create(folder, symlinks=True)
        self.python = Path(folder, "bin/python")
        self.program = [Path(folder, "bin/turnkeeper")]
        self.pip("install", "--no-compile", wheel(), *requirements)

    def pip(self, *arguments):
        _pip(self.python, *arguments)
