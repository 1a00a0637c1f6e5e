"""The guide's circuits in ngspice, built from the values in `rig.kit.parts` that the drawings show."""
