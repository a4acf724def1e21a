"""Pastes the project's own headers in place of the lines that include them."""

import re
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
INCLUDE = re.compile(r'^#include [<"](.+)[>"]\n', re.MULTILINE)


class Inliner:
    """Makes one file. A header appears in it once, where it is first included."""

    def __init__(self, folder: Path, left_out: "re.Pattern[str] | None" = None) -> None:
        self._folder = folder
        self._left_out = left_out
        self._seen: set[Path] = set()

    def file(self, path: Path) -> str:
        if path in self._seen and path.suffix in {".h", ".hpp"}:
            return ""
        self._seen.add(path)
        text = path.read_text(encoding="utf-8")
        if self._left_out:
            text = self._left_out.sub("", text)
        text = INCLUDE.sub(self._include, text)
        return f"\n/* ---- {path.relative_to(ROOT).as_posix()} ---- */\n{text}"

    def _include(self, line: "re.Match[str]") -> str:
        path = self._folder / line[1]
        return self.file(path) if path.is_file() else line[0]


def public_header() -> str:
    return Inliner(ROOT / "include").file(ROOT / "include/marbles/marbles.h")
