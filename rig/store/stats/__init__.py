"""The history as rows, for `rig stats`."""
