"""Options that several commands share."""

from pathlib import Path
from typing import Annotated, Literal

import typer

ConfigOption = Annotated[
    Path | None, typer.Option("--config", metavar="FILE", help="Use this configuration.")
]
PanelOption = Annotated[
    Literal["sim", "gpio", "serial", "usb"] | None,
    typer.Option("--panel", help="Default: the configured panel, else gpio on a Pi, else sim."),
]
PortOption = Annotated[str | None, typer.Option("--port", metavar="P", help="The serial panel's port.")]
SeedOption = Annotated[
    int | None, typer.Option("--seed", metavar="S", help="The same seed gives the same deals.")
]
RuleOption = Annotated[
    list[str] | None, typer.Option("--rule", metavar="KEY=VALUE", help="A house rule. May be repeated.")
]
