"""What the party does when a button sticks, or the panel or the screen goes away."""
