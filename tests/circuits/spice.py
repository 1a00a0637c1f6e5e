"""Runs a netlist in ngspice."""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory


def simulate(netlist, analysis, vectors):
    """A row for each point of the analysis: the swept value, such as the time, and then each vector."""
    control = ["set wr_singlescale", "set num_threads=1", analysis, f"wrdata out {' '.join(vectors)}", "quit"]
    with TemporaryDirectory() as folder:
        deck = "\n".join(["Slapbox", *netlist, ".control", *control, ".endc", ".end", ""])
        Path(folder, "deck").write_text(deck)
        run = subprocess.run(["ngspice", "-n", "-b", "deck"], cwd=folder, capture_output=True, text=True)
        if run.returncode or "aborted" in run.stderr or not Path(folder, "out").exists():
            raise RuntimeError(f"ngspice failed:\n{run.stderr}")
        return [list(map(float, line.split())) for line in Path(folder, "out").read_text().splitlines()]
