"""Measurements of speed and fairness, each beside its baseline."""
