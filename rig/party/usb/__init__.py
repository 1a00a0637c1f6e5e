"""What the party does for USB buttons alone: asking which is whose, and doing without a host button."""
