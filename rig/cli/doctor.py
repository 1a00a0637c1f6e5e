"""`rig doctor`: checks the computer, the wiring or the timing, and says what to fix."""

import json
import os
import shutil
import sys
from contextlib import closing
from dataclasses import asdict, replace
from functools import partial
from itertools import chain, count
from pathlib import Path
from typing import Annotated, cast

import typer

from rig.cli.options import ConfigOption, PanelOption, PortOption
from rig.cli.panels import PanelKind, choose_panel, open_panel
from rig.clock import now_ns
from rig.errors import UserError
from rig.kit.doctor.finding import FORMAT, Finding
from rig.kit.doctor.timing import PRESSES, Timing, Twins
from rig.party.inputs import MS, SECOND
from rig.store.config.loading import Config, load_config

PATIENCE_NS = 60 * SECOND
REPORT = "slapbox-report.txt"

_ask = partial(print, file=sys.stderr, flush=True)


def command(
    buttons: Annotated[bool, typer.Option("--buttons", help="Test each button and lamp in turn.")] = False,
    save: Annotated[bool, typer.Option("--save", help="With --buttons: save the order found.")] = False,
    timing: Annotated[
        bool, typer.Option("--timing", help="Measure the timing error, with one button on two inputs.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the findings as JSON.")] = False,
    report: Annotated[
        bool,
        typer.Option("--report", help=f"Write {REPORT} for a bug report. It holds no passwords or names."),
    ] = False,
    panel: PanelOption = None,
    port: PortOption = None,
    config: ConfigOption = None,
) -> int:
    """Check the box, and say what to fix. Exits 1 if something has failed."""
    if report:
        if buttons or timing or save or as_json:
            raise UserError("--report runs the computer's checks alone. Leave out the other test or --json.")
        return _write_report(config, panel, port)
    loaded = load_config(config)
    kind = choose_panel(loaded, panel, port)
    if buttons and timing:
        raise UserError("--timing needs two inputs joined, which --buttons calls a fault. Run one at a time.")
    if save and not buttons:
        raise UserError("--save keeps what --buttons finds. Give both.")
    if (buttons or timing) and kind == "sim":
        raise UserError("the simulator has no wires to test. Use --panel gpio, serial or usb.")
    if buttons:
        return _test_buttons(loaded, kind, port, save, as_json)
    return (_test_timing if timing else _examine)(loaded, kind, port, as_json)


def _print_json(kind: PanelKind, ok: bool, **fields: object) -> None:
    print(json.dumps({"format": FORMAT, "ok": ok, "panel": kind, **fields}, indent=2))


def _examine(config: Config, kind: PanelKind, port: str | None, as_json: bool) -> int:
    from rig.kit.doctor import report
    from rig.kit.system import System

    findings = {}
    for name, finding in report.examine(System(), config, kind, port):
        findings[name] = finding
        if not as_json:
            print(report.as_text(name, finding, shutil.get_terminal_size().columns), flush=True)
    ok = report.healthy(findings)
    if as_json:
        _print_json(kind, ok, checks=[{"name": name, **asdict(each)} for name, each in findings.items()])
    else:
        print(report.summary(findings, kind))
    return 0 if ok else 1


def _write_report(path: Path | None, panel: PanelKind | None, port: str | None) -> int:
    from rig.kit.doctor import report
    from rig.kit.doctor.bug_report import bug_report
    from rig.kit.system import System

    config, findings = None, {}
    try:
        config = load_config(path)
    except UserError as error:
        _ask(f"rig: {error}")  # it may quote a name or a password, so it stays out of the file
        findings["configuration"] = Finding("fail", "It has a mistake, so the defaults were checked")
    used = config or Config()
    findings.update(report.examine(System(), used, choose_panel(used, panel, port), port))
    text = bug_report(System(), config, findings)
    names = chain([Path(REPORT)], (Path(REPORT.replace(".", f"-{number}.")) for number in count(2)))
    file = next(name for name in names if not os.path.lexists(name))
    try:
        file.write_text(text, encoding="utf-8")
    except OSError as error:
        raise UserError(
            f"could not write {file} here ({error.strerror}). Run this in another folder."
        ) from None
    print(f"Wrote {file}. It is plain text, so you can read it before you send it.")
    return 0 if report.healthy(findings) else 1


def _test_buttons(config: Config, kind: PanelKind, port: str | None, save: bool, as_json: bool) -> int:
    from rig.kit.doctor.guided import Questions, start_test, wires_of
    from rig.loop import Loop, Mailbox
    from rig.panel.usb.panel import UsbPanel
    from rig.party.menus.button_test.findings import order_found
    from rig.store.config.writing import save_order

    mailbox = Mailbox()
    with closing(open_panel(config, kind, port, mailbox.wake)) as panel:
        _ask("Seats count clockwise. If a button does nothing, or no lamp lights, wait ten seconds.")
        wires = wires_of(config, kind) or cast(UsbPanel, panel).wires
        party, test = start_test(config, wires, now_ns())
        Loop(party, panel, Questions(_ask), mailbox, {}).run()
    faults = test.faults
    order = None if kind == "usb" else order_found(test.seen, test.wires)
    if not as_json:
        print("\n".join(fault.advice for fault in faults) or "Every button and lamp works.")
    if order and not (save or as_json) and sys.stdin.isatty():
        save = typer.confirm("Save the order as it is wired, so that no wire need move?", err=True)
    if order and save:
        save_order(replace(config, panel=replace(config.panel, kind=kind)), order)
        _ask("The order is saved. Run the test again to confirm it.")
    elif order:
        _ask("Move the swapped wires, or run this again with --save to keep them as they are.")
    if as_json:
        _print_json(kind, not faults, faults=list(map(asdict, faults)), saved=bool(order and save))
    return 1 if faults else 0


def _test_timing(config: Config, kind: PanelKind, port: str | None, as_json: bool) -> int:
    from rig.cli import doctor_usb

    timing = doctor_usb.measure_timing(config, _ask) if kind == "usb" else _measure_timing(config, kind, port)
    if as_json:
        _print_json(kind, not timing.false_verdicts, **asdict(timing))
    else:
        print("\n".join(timing.story()))
    return 1 if timing.false_verdicts else 0


def _measure_timing(config: Config, kind: PanelKind, port: str | None) -> Timing:
    from rig.loop import Mailbox

    mailbox, twins = Mailbox(), Twins()
    with closing(open_panel(config, kind, port, mailbox.wake)) as panel:
        _ask(f"With two seats' S terminals joined by a wire, slap one of their buttons {PRESSES} times.")
        deadline_ns = now_ns() + PATIENCE_NS
        while (heard := len(twins.pairs)) < PRESSES:
            mailbox.take()
            report = panel.poll()
            twins.hear(report.inputs)
            if len(twins.pairs) > heard:
                _ask(f"{len(twins.pairs)} of {PRESSES}")
                deadline_ns = now_ns() + PATIENCE_NS
            elif now_ns() > deadline_ns:
                raise UserError("no press reached two inputs for a minute. Try `rig doctor --buttons`.")
            mailbox.wait(MS if report.settling else 50 * MS)
    return twins.timing()
