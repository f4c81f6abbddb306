"""What a problem gives and asks: the record that readers fill and engines work from."""
