"""Serving other people: the operator's settings, whose workspace is whose, backups, deploying."""
