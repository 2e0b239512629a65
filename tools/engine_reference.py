"""Prints docs/engine-reference.md from the engines' declarations."""

from collections.abc import Iterable, Sequence

from tests_app.engines.declaration import Engine, Parameter, Setting
from tests_app.engines.registry import ENGINES

OPENING = """# Engine reference

Each kind of test with its parameters, the measures that its scorer returns, and its own columns in the CSV.
[Runs](runs.md) has what they all share. `make derived` writes this page from `tests_app/engines/`.
"""


def _table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "".join(f"| {' | '.join(row)} |\n" for row in [header, ["---"] * len(header), *rows])


def _shown(value: Setting) -> str:
    return ("on" if value else "off") if isinstance(value, bool) else str(value)


def _allowed(parameter: Parameter) -> str:
    if parameter.kind == "switch":
        return "on, off"
    return ", ".join(parameter.choices) or f"{parameter.minimum:g} to {parameter.maximum:g}"


def _section(engine: Engine) -> str:
    parameters = [(f"`{p.name}`", _shown(p.default), _allowed(p), f"{p.label}. {p.help}") for p in engine.parameters]
    measures = [(f"**`{m.name}`**" if m.leads else f"`{m.name}`", m.description) for m in engine.measures]
    return "\n".join(
        [
            f"## {engine.name}\n\n{engine.title}, version {engine.version}.\n",
            _table(("Parameter", "Default", "Allowed", "Meaning"), parameters),
            _table(("Measure (bold leads the result)", "Meaning"), measures),
            _table(("Column", "Holds"), [(f"`{column.name}`", column.description) for column in engine.columns]),
        ]
    )


def reference() -> str:
    return "\n".join([OPENING, *map(_section, ENGINES.values())])


if __name__ == "__main__":
    print(reference(), end="")
