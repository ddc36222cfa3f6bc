"""Bots' runs on every stage, alone and as four, end as recorded_runs.json says. It holds a change that should not alter
play to that. It has results and no state hashes, so the state's layout is free to change. After a change to the rules
or the content that is meant to alter play, record them again:

    TOTALITY_RECORD_RUNS=1 ctest --test-dir build/release -R recorded_runs
"""

import json
import os
import pathlib
import unittest

from program import ProgramTest

RECORDED = pathlib.Path(__file__).with_suffix(".json")
# These stop early, as a whole run takes minutes.
SECONDS = {"tide": 120, "deluge": 80}


def results_of(report):
    build = [f"{held['id']}:{held.get('level', held.get('stacks'))}"
             for kind in ("weapons", "items", "upgrades") for held in report[kind]]
    results = {key: report[key] for key in ("outcome", "ticks", "kills", "level", "score")}
    return results | {"build": " ".join(build + report["decrees"] + report["blessings"])}


class RecordedRuns(ProgramTest):
    maxDiff = None

    def test_every_stage_with_one_player_and_with_four(self):
        runs = {}
        for stage in self.json("list", "stages"):
            for players in 1, 4:
                flags = f"--stage {stage} --players {players} --bot expert --until {SECONDS.get(stage, 900)}"
                runs[flags] = results_of(self.json("sim", *flags.split()))
        if os.environ.get("TOTALITY_RECORD_RUNS"):
            RECORDED.write_text(json.dumps(runs, indent=2) + "\n")
        self.assertEqual(runs, json.loads(RECORDED.read_text()))


if __name__ == "__main__":
    unittest.main()
