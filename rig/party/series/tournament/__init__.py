"""A tournament: more people than buttons, in heats and a final."""
