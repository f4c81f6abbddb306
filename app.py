"""Serves GeoGloss: `python app.py`, which is also what a Hugging Face Space runs."""

from annotate.page import serve

if __name__ == "__main__":
    serve()
