"""The syntax of questions, labels and lines of working. No figure is needed to parse them."""
