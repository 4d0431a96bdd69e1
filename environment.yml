# Python, Pango and sherlock-tools from conda-forge. In this folder, run:
#
#     conda env create -f environment.yml
#     conda activate sherlock-tools
name: sherlock-tools
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.13
  - pango
  - harfbuzz
  - pikepdf>=9  # PyPI has no wheel of it for most Macs. .ci/wheels checks that all else has one.
  - pip
  - pip:
      - .
