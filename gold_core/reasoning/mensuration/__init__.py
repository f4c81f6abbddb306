"""Answering problems about things: a derivation from school formulas, and a construction."""
