"""Records as files, whole or still being written."""
