"""Checks, diagnoses and grades notebook assignments. docs/architecture.md is the map."""
