"""From a picture to a `Diagram`: GOLD's parser."""
