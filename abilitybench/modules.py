"""Follows the imports between the site's ES modules, which are all static and relative."""

import posixpath
import re
from collections.abc import Callable, Iterable

IMPORT = re.compile(rb'^((?:import|export)\s[^;"]*?")(\.[^"]+)";', re.MULTILINE)


def resolve(module: str, target: bytes) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(module), target.decode()))


def with_imports(modules: Iterable[str], read: Callable[[str], bytes]) -> list[str]:
    """These modules first, then all that they import, directly or not."""
    found = list(modules)
    for module in found:
        imported = (resolve(module, target) for _, target in IMPORT.findall(read(module)))
        found += [path for path in dict.fromkeys(imported) if path not in found]
    return found
