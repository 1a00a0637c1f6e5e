"""`rig scope`: presses, margins, bounce and rejected noise, live or from a capture."""

import sys
import threading
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import Annotated

import typer

from rig.cli.options import ConfigOption, PanelOption, PortOption
from rig.cli.panels import open_panel
from rig.cli.simulator import simulator_keys
from rig.clock import now_ns
from rig.errors import UserError
from rig.panel.contract import Panel
from rig.panel.pin_panel import PinPanel
from rig.panel.scope.channels import Active, FileChoices
from rig.panel.scope.files import read_capture
from rig.panel.scope.json_lines import JsonLines
from rig.panel.scope.recorder import CaptureWriter, is_vcd
from rig.panel.scope.story import Story
from rig.panel.scope.trace import Trace
from rig.panel.simulated import SimulatedPanel
from rig.party.inputs import SECOND, Press, Release
from rig.screen.contract import Closed
from rig.screen.text.controls import TextControls
from rig.screen.text.keyboard import open_keyboard
from rig.store.config.loading import Config, load_config
from rig.text_files import printable

LONGEST_S = 1_000_000
BUSY_POLL_S = 0.001
IDLE_POLL_S = 0.05


def command(
    capture: Annotated[
        Path | None,
        typer.Argument(
            metavar="[CAPTURE]",
            help="A capture, VCD, or sigrok's or Saleae's CSV. Without one, it listens.",
        ),
    ] = None,
    panel: PanelOption = None,
    port: PortOption = None,
    seconds: Annotated[
        float | None, typer.Option("--seconds", metavar="N", help="Stop after this long. Default: at Ctrl-C.")
    ] = None,
    record: Annotated[
        Path | None,
        typer.Option(
            "--record", metavar="FILE", help="Save the edges as a capture, or as VCD if FILE ends in .vcd."
        ),
    ] = None,
    channels: Annotated[
        str | None,
        typer.Option(
            "--channels", metavar="LIST", help="An analyser's channels in seat order, like D2,D0,host=D7."
        ),
    ] = None,
    active: Annotated[
        Active | None,
        typer.Option(
            "--active",
            case_sensitive=False,
            help="A closed switch's level. Default: each channel starts open.",
        ),
    ] = None,
    sample_rate: Annotated[
        str | None,
        typer.Option("--sample-rate", metavar="RATE", help="For a CSV that has no times, like 24MHz."),
    ] = None,
    json: Annotated[bool, typer.Option("--json", help="Print only presses, a line of JSON each.")] = False,
    config: ConfigOption = None,
) -> None:
    """Show presses, margins, bounce and rejected noise, live or from a capture."""
    choices = FileChoices(channels, active, sample_rate)
    if capture:
        live = {"--panel": panel, "--port": port, "--seconds": seconds}
        if given := [option for option, value in live.items() if value is not None]:
            raise UserError(f"{given[0]} is for listening to a panel. Leave out either it or the capture.")
        if config:
            load_config(config)  # it changes nothing here, but a wrong name should not pass in silence
        _replay(capture, choices, record, json)
        return
    if choices != FileChoices():
        raise UserError("--channels, --active and --sample-rate are for a logic analyser's file. Name one.")
    if seconds is not None and not 0 < seconds <= LONGEST_S:
        raise UserError(f"--seconds must be above 0 and at most {LONGEST_S:,}, not {seconds:g}.")
    settings, woken = load_config(config), threading.Event()
    with ExitStack() as stack:
        opened = stack.enter_context(closing(open_panel(settings, panel, port, woken.set)))
        recorder = stack.enter_context(closing(CaptureWriter(record))) if record else None
        keys = (
            stack.enter_context(closing(_keys(opened, settings)))
            if isinstance(opened, SimulatedPanel)
            else None
        )
        trace = Trace(JsonLines({}) if json else Story(zero_ns=now_ns()))
        stack.callback(trace.finish)
        with suppress(KeyboardInterrupt, Closed):
            _listen(opened, woken, trace, recorder, keys, seconds)


def _replay(path: Path, choices: FileChoices, record: Path | None, json: bool) -> None:
    if record and not is_vcd(record):
        raise UserError("--record is for listening to a panel, or for saving a capture as FILE.vcd.")
    capture = read_capture(path, choices)
    if record:
        with closing(CaptureWriter(record, capture.closed_at_start)) as recorder:
            for edge in capture.edges:
                recorder.edge(edge)
    if capture.legend and not json:
        print(*map(printable, capture.legend), "", sep="\n")
    trace = Trace(JsonLines(capture.finer_us) if json else Story(zero_ns=0))
    trace.replay(capture)
    trace.finish()


def _keys(panel: SimulatedPanel, config: Config) -> TextControls:
    keys = simulator_keys(config, panel.seats)
    controls = TextControls(open_keyboard(), panel, keys, config.simulator.host_key)
    if controls.keys:
        host, *seats = controls.keys.values()
        advice = f"its buttons are the keys {' '.join(seats)}, and {host} is the host's. Ctrl-C stops"
    else:
        advice = "with no terminal, nothing can press its buttons. Try --panel gpio or --panel serial"
    print(f"This is the simulated panel: {advice}.", file=sys.stderr)
    return controls


def _listen(
    panel: Panel,
    woken: threading.Event,
    trace: Trace,
    recorder: CaptureWriter | None,
    keys: TextControls | None,
    seconds: float | None,
) -> None:
    panel.on_burst = trace.burst
    if recorder and isinstance(panel, PinPanel):
        panel.on_edge = recorder.edge
    print("ready", file=sys.stderr, flush=True)
    end_ns = now_ns() + seconds * SECOND if seconds else float("inf")
    held: set[int] = set()
    while True:
        woken.clear()
        if keys:
            keys.pump()
        report = panel.poll()
        for news in sorted(report.inputs, key=lambda news: news.at_ns):
            if isinstance(news, Press):
                held.add(news.seat)
            elif isinstance(news, Release):
                held.discard(news.seat)
            if recorder and not isinstance(panel, PinPanel):
                recorder.debounced(news)
        panel.set_lamps(frozenset(held) | report.touched)
        if recorder:
            recorder.flush()
        trace.report(report)
        if report.complete_ns >= end_ns:
            return
        woken.wait(BUSY_POLL_S if report.settling or (keys and keys.keys) else IDLE_POLL_S)
