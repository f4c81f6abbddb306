"""Making samples for the T5, training it and scoring it."""
