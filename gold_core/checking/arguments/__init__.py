"""Whether true lines are also sound: each must follow, by its reason, from what stands above it."""
