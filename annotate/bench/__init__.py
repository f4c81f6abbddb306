"""The benchmarks of the server, which reach it over HTTP on loopback as a browser does."""
