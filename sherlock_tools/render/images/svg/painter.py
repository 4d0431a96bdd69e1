"""Runs resvg, given the names of fonts. A few lines of filters can keep it busy for hours, fill the memory or crash it.

So this file runs as a confined program, in an empty folder.
"""

import sys

import resvg_py

if __name__ == "__main__":
    drawing = sys.stdin.buffer.read().decode()
    sys.stdout.buffer.write(resvg_py.svg_to_bytes(drawing, skip_system_fonts=True, font_files=sys.argv[1:], dpi=96))
