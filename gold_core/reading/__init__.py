"""From a diagram and a question to a `Problem`."""
