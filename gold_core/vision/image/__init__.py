"""Picture files, pixels and ink."""
