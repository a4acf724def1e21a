"""Pastes the project's own headers in place of the lines that include them."""

import re
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
INCLUDE = re.compile(r'^#include [<"](.+)[>"]\n', re.MULTILINE)


class Inliner:
    """Makes one file. A header appears in it once, where it is first included."""

    def __init__(self, *folders: Path) -> None:
        self._folders = folders
        self._seen: set[Path] = set()

    def file(self, path: Path) -> str:
        if path in self._seen and path.suffix == ".h":
            return ""
        self._seen.add(path)
        text = self.text(path.read_text(encoding="utf-8"))
        return f"\n/* ---- {path.relative_to(ROOT).as_posix()} ---- */\n{text}"

    def text(self, source: str) -> str:
        return INCLUDE.sub(self._include, source)

    def _include(self, line: "re.Match[str]") -> str:
        paths = (folder / line[1] for folder in self._folders)
        return next((self.file(path) for path in paths if path.is_file()), line[0])


def public_header() -> str:
    return Inliner(ROOT / "include").file(ROOT / "include/marbles/marbles.h")
