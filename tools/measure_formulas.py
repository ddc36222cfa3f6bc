#!/usr/bin/env python3
"""Times ticks with six formula items against ticks with six plain ones, and prints the figures in docs/performance.md.

Usage: tools/measure_formulas.py [OTHER_BUILD]

With another build's `totality`, it also compares the plain ticks of the two. It needs the release build.
"""

import json
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
TOTALITY = str(ROOT / "build/release/totality")
ROUNDS = 7
SCENES = {"moor": 1500, "tide": 100_000}
# Two act before every hit, two after every hit, one on every kill, and one is a stat that reads another.
FORMULA_ITEMS = ["first_flint", "stiletto", "storm_string", "tick_jar", "red_ribbon", "spiked_plate"]


def mean_tick_ms(command: list[str], stage: str) -> float:
    scene = ["--stage", stage, "--enemies", str(SCENES[stage]), "--threads", "1", "--ticks", "1200", "--json"]
    result = json.loads(subprocess.check_output([command[0], "bench", "tick", *command[1:], *scene]))
    return float(sum(result["system_ms"].values()))


def main() -> None:
    with tempfile.TemporaryDirectory() as mod:
        Path(mod, "rules").mkdir()
        Path(mod, "rules/game.toml").write_text(f"bench.items = {json.dumps(FORMULA_ITEMS)}\n")
        commands = {"plain": [TOTALITY], "formulas": [TOTALITY, "--mod", str(ROOT / "examples/cookbook"), "--mod", mod]}
        commands |= {"other build": [other] for other in sys.argv[1:2]}
        for stage in SCENES:
            rounds = [{name: mean_tick_ms(command, stage) for name, command in commands.items()} for _ in range(ROUNDS)]
            for name in commands:
                time = statistics.median(times[name] for times in rounds)
                ratios = sorted(times[name] / times["plain"] for times in rounds)
                print(f"{stage}, {name}: {time:.3f} ms, {statistics.median(ratios):.2f} times plain "
                      f"({ratios[0]:.2f} to {ratios[-1]:.2f})")


if __name__ == "__main__":
    main()
