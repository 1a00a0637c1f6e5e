"""`rig flash`: puts the panel's firmware on an Arduino."""

from rig.cli.options import ConfigOption, PortOption
from rig.text_files import printable


def command(port: PortOption = None, config: ConfigOption = None) -> None:
    """Write the serial panel's firmware to an Arduino Nano or Uno, in place of whatever it holds."""
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskID, TaskProgressColumn

    from rig.kit.flash import choose_port, flash
    from rig.store.config.loading import load_config

    name = choose_port(port or load_config(config).panel.port)
    console = Console(stderr=True, highlight=False)
    columns = BarColumn(), TaskProgressColumn()
    steps: dict[str, TaskID] = {}

    def show(step: str, done: float | None) -> None:
        if step not in steps:
            for finished in steps.values():
                progress.remove_task(finished)
            steps.clear()
            steps[step] = progress.add_task("", total=None if done is None else 1)
            console.print(f"{step}...")
        progress.update(steps[step], completed=done or 0)

    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        flash(name, show)
    print(f"The panel on {printable(name)} is flashed and answering. Play with `rig play --panel serial`.")
