"""Who the box knows, who sits where, and whose phone is whose."""
