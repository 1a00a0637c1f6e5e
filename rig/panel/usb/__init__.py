"""Buttons that plug in: arcade encoders, Buzz! sets, gamepads and keyboard-style encoders."""
