"""The application's benchmarks. Those of the server reach it over HTTP, as a browser does."""
