"""The application: the command line, the page and the workspace."""
