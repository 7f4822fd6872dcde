"""Online learning with Kalman temporal differences, on arrays."""
