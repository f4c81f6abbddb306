"""GOLD's problem-solving module: a T5 that writes a program from a description and a question."""
