"""`rig install`: makes a Raspberry Pi boot into the game, or undoes that."""

import os
import shlex
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rig.cli.options import ConfigOption
from rig.errors import UserError
from rig.kit.system import System

if TYPE_CHECKING:
    from rig.kit.install.plan import Plan


def command(
    amplifier: Annotated[bool | None, typer.Option(help="Play through the I2S amplifier.")] = None,
    hotspot: Annotated[
        bool | None, typer.Option(help="Give phones a Wi-Fi network of the box's own.")
    ] = None,
    user: Annotated[str | None, typer.Option(metavar="NAME", help="Who runs the game. Default: you.")] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Show each changed line; change nothing.")
    ] = False,
    uninstall: Annotated[bool, typer.Option("--uninstall", help="Undo the install.")] = False,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    root: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Change files under DIR instead, and run no commands.")
    ] = None,
    config: ConfigOption = None,
) -> None:
    """Make a Raspberry Pi boot into the game."""
    from rig.kit.install.changes import apply, runner_for
    from rig.kit.install.plan import Wishes, plan_install, plan_uninstall

    if uninstall and (amplifier, hotspot, user, config) != (None,) * 4:
        raise UserError(
            "--uninstall undoes everything. To drop one part, use --no-amplifier or --no-hotspot."
        )
    system = scratch_system(root) if root else System()
    if not root:
        check_ready(
            system, sys.executable, as_root=dry_run or (sys.platform == "linux" and os.geteuid() == 0)
        )
        user = user or os.environ.get("SUDO_USER")
    wishes = Wishes(sys.executable, user, str(config.absolute()) if config else None, amplifier, hotspot)
    plan = plan_uninstall(system) if uninstall else plan_install(system, wishes)

    _show(plan, in_full=dry_run)
    if not plan.changes:
        print("Slapbox is not installed." if uninstall else "Already installed: there is nothing to change.")
    elif dry_run:
        print("A dry run: nothing was changed.")
    else:
        if not (yes or root):
            _confirm()
        apply(plan.changes, system, runner_for(system))
        done = "Uninstalled." if uninstall else "Installed."
        print(done, f"Files changed under {root}; no command was run." if root else "Now run: sudo reboot")
    if plan.wifi and not dry_run:
        _show_wifi(*plan.wifi)


def _show(plan: "Plan", in_full: bool) -> None:
    from rig.kit.install.changes import Write
    from rig.text_files import printable

    for change in plan.changes:
        print(printable(str(change)))
        for line in change.difference(plan.system) if in_full and isinstance(change, Write) else ():
            print(f"          {printable(line)}")
    for note in plan.notes:
        print(printable(f"note    {note}"))


def _confirm() -> None:
    if not sys.stdin.isatty():
        raise UserError("nothing was changed, since there is no terminal to ask at. Add --yes.")
    typer.confirm("Make these changes?", abort=True)


def _show_wifi(name: str, password: str) -> None:
    from segno.helpers import make_wifi

    print(f"\nWi-Fi: {name}\nPassword: {password}")
    blocks = (sys.stdout.encoding or "").lower().startswith("utf")
    make_wifi(name, password, security="WPA").terminal(out=sys.stdout, compact=blocks, border=2)


def scratch_system(root: Path) -> System:
    if not root.is_dir():
        raise UserError(f"--root {root} is not a folder. Make it first.")
    if root.samefile(os.sep):
        raise UserError(f"--root {root} is this computer's own root. To install here, leave --root out.")
    return System(root.resolve())


def check_ready(system: System, python: str, as_root: bool) -> None:
    """Refuses an install on the wrong computer, before anything is planned."""
    if not system.pi_model():
        raise UserError(
            "`rig install` is for a Raspberry Pi, and this is not one. Here, just run `rig`.\n"
            "To see what it would do, give it an empty folder: rig install --root DIR --dry-run"
        )
    if not system.path("/run/systemd/system").is_dir() or not system.path("/usr/bin/apt-get").exists():
        raise UserError("this system lacks systemd or apt. Use 64-bit Raspberry Pi OS Lite.")
    if Path(python).parts[1] in ("root", "tmp"):
        raise UserError(
            f"the service could not start {python} at boot. Set Slapbox up in your home folder, without sudo."
        )
    if not as_root:
        raise UserError(
            f"installing needs root. With the same options, run: sudo {shlex.quote(python)} -m rig install"
        )
