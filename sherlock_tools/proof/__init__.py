"""What follows from a case, worked out exactly."""
