"""The configuration: its keys, reading it as people type it, and writing changes back."""
