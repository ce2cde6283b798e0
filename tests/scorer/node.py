"""Runs the phone's scripts in Node."""

import json
import subprocess
from pathlib import Path

import playwright

# Playwright's wheel carries a Node, so the tests need none on the machine.
NODE = str(Path(playwright.__file__).parent / "driver" / "node")


def run(script, cases):
    """`script`, in this folder, reads the cases as JSON and prints a result for each."""
    command = [NODE, str(Path(__file__).with_name(script))]
    results = json.loads(subprocess.check_output(command, input=json.dumps(cases).encode()))
    assert len(results) == len(cases)
    return results
