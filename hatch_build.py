"""Compile the engine into each wheel, and into a checkout that is installed as editable."""

import subprocess
import sys
from importlib.machinery import EXTENSION_SUFFIXES
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Hook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if subprocess.run([sys.executable, "-m", "builders.engine"], cwd=self.root, check=False).returncode:
            self.app.display_warning("The engine was not compiled. It translates the same, at under half the speed.")
        elif version != "editable":
            build_data.update(pure_python=False, infer_tag=True)
            build_data["artifacts"].append(f"/transfer_mt/_compiled/*{EXTENSION_SUFFIXES[0]}*")
