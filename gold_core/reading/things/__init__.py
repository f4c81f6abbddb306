"""Reading problems about things and their attributes, rather than lettered points."""
