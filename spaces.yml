# The one source of a Hugging Face Space's settings, which `geogloss deploy OWNER/NAME` applies.
# These keys become the front matter of the Space's README.
title: GeoGloss
emoji: 📐
colorFrom: blue
colorTo: green
sdk: gradio
sdk_version: 6.34.0
python_version: "3.12" # the one version that both GeoGloss and ZeroGPU run on
app_file: app.py
license: mit
short_description: Read, solve and annotate geometry diagrams
suggested_hardware: cpu-basic

# These go through the Hub's API. docs/deploying.md describes them.
# deployment:
#   hardware: zero-a10g          # ZeroGPU
#   private: false
#   bucket: OWNER/geogloss-data  # without it, a restart loses all work
#   variables: { GEOGLOSS_EXPIRY_DAYS: 30 }
#   secrets: [GEOGLOSS_TEAM]     # copied from the environment of `geogloss deploy`
