"""`rig config`: the configuration in force."""

import sys

from rig.cli.options import ConfigOption
from rig.text_files import printable


def command(config: ConfigOption = None) -> None:
    """Print the configuration in force as TOML, and on stderr where it came from."""
    from rig.store.config.loading import load_config
    from rig.store.config.writing import config_text, unread_tables

    loaded = load_config(config)
    path = printable(str(loaded.path))
    source = f"From {path}, and defaults." if loaded.path.exists() else f"Defaults: there is no {path}."
    for name in unread_tables(loaded):
        source += f" No game that is installed reads [{printable(name)}]."
    print(source, file=sys.stderr, flush=True)
    sys.stdout.buffer.write(config_text(loaded).encode())  # TOML is UTF-8, whatever the terminal is
