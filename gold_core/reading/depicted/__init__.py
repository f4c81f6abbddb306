"""Events that a picture shows and the words only name: a cut, a sunken stone, a folded sheet."""
