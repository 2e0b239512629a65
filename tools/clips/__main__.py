"""Checks the clips in item files and draws their filmstrips: python -m tools.clips ITEM.yaml..."""

import argparse
from pathlib import Path

import yaml

from tests_app.engines.clip import clip_problems
from tools.clips.studio import open_studio


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.clips", description=__doc__)
    parser.add_argument("items", nargs="+", type=Path, help="item files that hold a clip")
    parser.add_argument("--out", type=Path, default=Path("var/filmstrips"), help="folder for the sheets")
    parser.add_argument("--step", type=float, default=0.5, help="seconds between stills")
    options = parser.parse_args()

    faults = 0
    with open_studio() as studio:
        for path in options.items:
            clip = yaml.safe_load(path.read_text(encoding="utf-8"))["data"]["clip"]
            problems = clip_problems(clip)
            if not problems:
                problems = studio.overlaps(clip)
                print(*studio.filmstrip(clip, options.out / path.stem, options.step), sep="\n")
            for problem in problems:
                print(f"{path.name}: {problem}")
            faults += len(problems)
    print(f"Faults: {faults}")
    return 1 if faults else 0


raise SystemExit(main())
