"""The languages of solution programs: executing them, and writing them from a derivation."""
