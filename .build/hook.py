"""Build hook: compiles the catalogs, stores the pieces' drawings, and puts the data folders inside a wheel."""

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
        resources = runpy.run_path(str(root / "tutor/resources.py"))
        for symbol in "KQRBNPkqrbnp":
            stored = resources["stored_piece"](symbol)
            stored.parent.mkdir(exist_ok=True)
            stored.write_text(resources["drawn_piece"](symbol), encoding="utf-8")
        if version == "editable":
            return
        include = build_data["force_include"]
        for folder in ("lessons", "assets"):
            include[str(root / folder)] = f"tutor/{folder}"
        for source in root.glob("locales/*/LC_MESSAGES/*.po"):
            compiled = source.with_suffix(".mo")
            include[str(compiled)] = f"tutor/{compiled.relative_to(root).as_posix()}"
