"""What is stored on the device, and how it is read back."""
