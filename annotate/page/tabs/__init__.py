"""One module a tab. Each lists the `HANDLERS` that its module in `static` calls."""
