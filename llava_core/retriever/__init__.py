"""The dual-tower retriever that finds solved examples for a problem."""
