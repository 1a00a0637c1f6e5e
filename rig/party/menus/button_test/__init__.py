"""The guided test of a box's wiring."""
