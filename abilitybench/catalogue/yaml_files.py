"""Reads and writes the catalogue's YAML, more strictly and more readably than PyYAML does by itself."""

from pathlib import Path
from typing import Any

import yaml

from abilitybench.errors import Refusal
from tests_app.schema import Check

_FastLoader: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class _Loader(_FastLoader):  # type: ignore[misc]
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        """PyYAML lets the last of two equal keys win, and reads the key `on` as true."""
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode) and key.value in seen:
                raise yaml.MarkedYAMLError(problem=f"the key {key.value!r} is repeated", problem_mark=key.start_mark)
            if isinstance(key, yaml.ScalarNode) and not key.tag.endswith((":str", ":merge")):
                problem = f"the key {key.value} must be text (put it in quotes)"
                raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_text(self, text: str) -> yaml.ScalarNode:
        # In any style but double quotes, YAML reads these as line breaks.
        odd_breaks = any(mark in text for mark in "\x85\u2028\u2029")
        style = '"' if odd_breaks else "|" if "\n" in text else None
        return self.represent_scalar("tag:yaml.org,2002:str", text, style=style)

    def represent_line(self, line: "OneLine") -> yaml.MappingNode:
        return self.represent_mapping("tag:yaml.org,2002:map", line, flow_style=True)


class OneLine(dict[str, Any]):
    """A mapping that is written on one line."""


_Dumper.add_representer(str, _Dumper.represent_text)
_Dumper.add_representer(OneLine, _Dumper.represent_line)


def read_yaml(path: Path, check: Check) -> Any:
    try:
        data = yaml.load(path.read_bytes(), Loader=_Loader)
    except FileNotFoundError:
        raise Refusal(f"{path} is missing.") from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise Refusal(f"{path}:{line}: {error.problem}.") from None
    except yaml.YAMLError:
        raise Refusal(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    except ValueError as error:
        raise Refusal(f"{path} holds an impossible date or number: {error}.") from None
    data = {} if data is None else data
    if faults := list(check(data, path.stem)):
        raise Refusal(f"{path} does not follow the content format.", faults)
    return data


def yaml_bytes(data: Any) -> bytes:
    return yaml.dump(data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=110).encode()
