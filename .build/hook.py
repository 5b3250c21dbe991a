"""Build hook: compiles the catalogs, and puts the data folders inside the package of a wheel."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class DataHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        # Run by path: importing the package would need its run-time dependencies.
        compile_stale = runpy.run_path(str(root / "tutor/language/compiling.py"))["compile_stale"]
        compile_stale(root / "locales")
        if version == "editable":
            return
        include = build_data["force_include"]
        for folder in ("lessons", "assets"):
            include[str(root / folder)] = f"tutor/{folder}"
        for source in root.glob("locales/*/LC_MESSAGES/*.po"):
            compiled = source.with_suffix(".mo")
            include[str(compiled)] = f"tutor/{compiled.relative_to(root).as_posix()}"
