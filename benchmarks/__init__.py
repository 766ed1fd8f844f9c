"""Timings on synthetic classes. `python -m benchmarks` writes results.md."""
