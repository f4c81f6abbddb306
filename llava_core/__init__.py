"""The home of Geo-LLaVA: retrieval and in-context inference. It holds no solver yet."""
