"""Reads a list of names, from a paste or a file, for the host's phone and for `rig people`."""
