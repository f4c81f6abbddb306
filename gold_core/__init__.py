"""GeoGloss: read a geometry diagram and solve its problem."""
