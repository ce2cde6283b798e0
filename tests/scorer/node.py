"""Runs the phone's scripts in Node."""

import json
import subprocess
from pathlib import Path


def run(script, cases):
    """`script`, in this folder, reads the cases as JSON and prints a result for each."""
    command = ["node", str(Path(__file__).with_name(script))]
    results = json.loads(subprocess.check_output(command, input=json.dumps(cases).encode()))
    assert len(results) == len(cases)
    return results
