"""Measure quality, speed and memory. docs/measurements.md has the current figures."""
