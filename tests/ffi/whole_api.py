"""Usage: whole_api.py DECLARATIONS HEADER-FOLDER. cffi gets every call and constant from them."""

import re
import sys
from pathlib import Path

from cffi import FFI

ffi = FFI()
ffi.cdef(Path(sys.argv[1]).read_text())
lib = ffi.dlopen("libmarbles.so.1")

headers = "".join(path.read_text() for path in Path(sys.argv[2]).glob("*.h"))
calls = re.findall(r"^MARBLES_API [^(]*?(\w+)\(", headers, re.MULTILINE)
constants = re.findall(r"^(?:#define|  ) ?(MARBLES_\w+) +=? ?\(?(-?\d+)\b", headers, re.MULTILINE)
assert len(calls) > 100
assert ("MARBLES_NONE", "-1") in constants
assert ("MARBLES_KIND_PUSH", "8") in constants
for name in calls:
    assert callable(getattr(lib, name)), name
for name, value in constants:
    assert getattr(lib, name) == int(value), name
assert lib.marbles_version_number() == lib.MARBLES_VERSION_NUMBER
assert ffi.sizeof("marbles_error") == 256
print(f"cffi has {len(calls)} calls and {len(constants)} constants.")
