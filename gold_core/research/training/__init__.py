"""Trainers for the detector, the label reader and the relation heads."""
