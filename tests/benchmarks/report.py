"""The table that `make bench` prints."""

import os
import platform
from dataclasses import dataclass

import psutil

VERDICTS = {True: "holds", False: "MISSED", None: ""}


@dataclass(frozen=True)
class Row:
    measure: str
    figure: str
    target: str = ""
    holds: bool | None = None

    def __str__(self):
        line = f"{self.measure:<54}{self.figure:<26}{self.target:<22}{VERDICTS[self.holds]}"
        return line.rstrip()


def duration(seconds):
    return f"{seconds * 1000:.2f} ms" if seconds < 0.1 else f"{seconds * 1000:.0f} ms"


def ratio(measure, seconds, base, most=None):
    figure = f"{duration(seconds):<11}{seconds / base:.2f} ×"
    if most is None:
        return Row(measure, figure)
    return Row(measure, figure, f"at most {most} ×", seconds / base <= most)


def print_heading():
    machine = f"{platform.system()}, {os.cpu_count()} cores, Python {platform.python_version()}"
    print(f"{machine}, load average {psutil.getloadavg()[0]:.2f}\n")
    print(Row("Measure", "Figure", "Target"), flush=True)
