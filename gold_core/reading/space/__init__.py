"""Reading solids: those that a picture shows, and those whose points have letters."""
