"""What every mode works with: the stack, the voice, gestures and what is known of the devices."""
