"""The wire-by-wire table, as Markdown to print and tick off."""

from rig.kit.builds import LAMPS_A_DRIVER, Build, Pin, driver_legs
from rig.kit.parts import CAPACITOR, DRIVER, FUSE, PULL, SERIES


def wire_table(build: Build) -> str:
    sections = [
        f"# {build.title}: every wire",
        "`rig wiring` made this from the pin map. A rail is a strip of the board that joins many parts.",
        *_supplies(build),
        *_buttons(build),
        *_lamps(build),
        *_amplifier(build),
    ]
    return "\n\n".join(sections) + "\n"


def _table(heads: tuple[str, ...], rows: list[tuple[object, ...]]) -> str:
    lines = [("✓", *heads), ("---",) * (len(heads) + 1), *(("☐", *row) for row in rows)]
    return "\n".join("| " + " | ".join(map(str, line)) + " |" for line in lines)


def _supplies(build: Build) -> list[str]:
    rows: list[tuple[object, ...]] = [
        (build.logic, build.logic_rail, "orange"),
        (build.button_ground, "Button ground rail", "black"),
        (build.lamp_feed, f"Fuse ({FUSE}), either leg", "red"),
        ("Fuse, other leg", "Lamp rail", "red"),
        (build.lamp_ground, f"{DRIVER} leg 9", "black"),
    ]
    if build.driver_lamps(second=True):
        rows += [
            (build.lamp_feed, f"Second fuse ({FUSE}), either leg", "red"),
            ("Second fuse, other leg", "Second lamp rail", "red"),
            (build.lamp_ground, f"Second {DRIVER} leg 9", "black"),
        ]
    return ["## Supplies", _table(("From", "To", "Colour"), rows)]


def _buttons(build: Build) -> list[str]:
    rails = ("Button ground rail", build.logic_rail)
    common, rest = reversed(rails) if build.active_high else rails

    def row(name: str, terminal: str, pin: Pin) -> tuple[object, ...]:
        pull, series = f"{rest} to {terminal}", f"{terminal} to {pin}"
        capacitor = (f"{pin.name} to button ground rail",) if build.filtered else ()
        return (name, terminal, common, pull, series, *capacitor)

    common_colour = "orange" if build.active_high else "black"
    heads = ("Button", "NO tab (blue) to", f"COM tab ({common_colour}) to", f"{PULL} from", f"{SERIES} from")
    rows = [row(str(seat), f"S{seat}", pin) for seat, pin in enumerate(build.buttons, 1)]
    return [
        "## Buttons",
        "S1, S2… and SH are screw terminals. Twist each switch's two wires, and leave its NC tab bare.",
        _table(
            (*heads, f"{CAPACITOR} from") if build.filtered else heads, [*rows, row("Host", "SH", build.host)]
        ),
    ]


def _lamps(build: Build) -> list[str]:
    rows: list[tuple[object, ...]] = []
    for seat, pin in enumerate(build.lamps, 1):
        into, out = driver_legs((seat - 1) % LAMPS_A_DRIVER + 1)
        driver, rail = DRIVER, "Lamp rail"
        if seat > LAMPS_A_DRIVER:
            driver, rail = f"second {DRIVER}", "Second lamp rail"
        rows.append((seat, f"{pin} to {driver} leg {into}", f"{driver} leg {out}", rail))
    heads = ("Lamp", "Signal (green) from", "− tab (green) to", "+ tab (red) to")
    which = "each" if build.driver_lamps(second=True) else "the"
    return ["## Lamps", f"Leave leg 10 of {which} {DRIVER} unconnected.", _table(heads, rows)] if rows else []


def _amplifier(build: Build) -> list[str]:
    colours = {"VIN": "red", "GND": "black"}
    rows: list[tuple[object, ...]] = [
        (pin, f"MAX98357A {name}", colours.get(name, "brown")) for name, pin in build.amplifier.items()
    ]
    rows += [(f"MAX98357A {pole}", f"Speaker {pole}", "any") for pole in "+−"]
    return ["## Amplifier (optional)", _table(("From", "To", "Colour"), rows)] if build.amplifier else []
