"""The built-in games. Each is one folder that imports only `rig.api`, and is found by its entry point."""
