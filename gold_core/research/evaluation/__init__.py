"""Measuring answers, programs and diagrams against public data sets."""
