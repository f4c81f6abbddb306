"""Points, lines, circles and shaded faces, from the detector's maps."""
