"""Questions whose words point at the shapes and regions of a drawing, with no letters."""
