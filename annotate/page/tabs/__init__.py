"""One module a tab. Each has a `panel` that mounts its browser module with its handlers."""
