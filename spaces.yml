# The settings of a Hugging Face Space. The platform reads them from its README's front matter.
title: GeoGloss
emoji: 📐
colorFrom: blue
colorTo: green
sdk: gradio
sdk_version: 6.34.0
python_version: "3.11"
app_file: app.py
license: mit
short_description: Read, solve and annotate geometry diagrams
suggested_hardware: cpu-basic
