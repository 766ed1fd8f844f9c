"""Finds the course's data files from any working folder."""

from pathlib import Path


def dataset(filename: str) -> Path:
    return Path(__file__).resolve().parents[2] / "datasets" / filename
