import importlib.metadata
import re
import subprocess
import sys

import pytest

import libmarbles


def test_the_version_is_the_library_s():
    assert libmarbles.__version__ == importlib.metadata.version("libmarbles")


@pytest.mark.parametrize(
    ("enum", "header", "prefix"),
    [
        (libmarbles.Status, "status.h", ""),
        (libmarbles.Kind, "move.h", "KIND_"),
        (libmarbles.Reason, "game.h", "REASON_"),
    ],
)
def test_enums_match_the_headers(root, enum, header, prefix):
    text = (root / "include/marbles" / header).read_text()
    pairs = re.findall(rf"^  MARBLES_{prefix}(?!NONE)(\w+) = (\d+),", text, re.MULTILINE)
    assert {member.name: member.value for member in enum} == {k: int(v) for k, v in pairs}


def test_only_arrays_need_numpy():
    script = """
import sys
sys.modules["numpy"] = None
import libmarbles
print(libmarbles.Encoder("abalone").action_count)
libmarbles.VectorEnv("abalone", 1)
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert run.stdout == "1735\n"
    assert "libmarbles[numpy]" in run.stderr


def test_importing_the_package_imports_no_extra():
    script = "import sys; old = {*sys.modules}; import libmarbles; print(*{*sys.modules} - old)"
    names = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {name.partition(".")[0] for name in names} - sys.stdlib_module_names == {"libmarbles"}


@pytest.mark.parametrize("page", ["README.md", "doc/python.md", "doc/environments.md"])
def test_the_documented_examples_run(root, page, capsys):
    blocks = re.findall(r"^```python\n(.*?)^```", (root / page).read_text(), re.DOTALL | re.M)
    exec("\n".join(blocks), {})
    assert capsys.readouterr().out
