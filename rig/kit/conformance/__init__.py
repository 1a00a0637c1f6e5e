"""The conformance test: what every game must stand, whoever wrote it. `rig games --check KEY` runs it."""
