"""Turns SVG into PNG with resvg, and with the fonts that ship beside this file.

resvg holds the interpreter's lock while it draws, for 0.2 s or more. A thread would therefore
stall the worker, so each picture is drawn by a child process: this file, run as a script.
"""

import os
import re
import subprocess
import sys
import threading
from functools import cache
from pathlib import Path

NARROWEST, DEFAULT_WIDTH, WIDEST = 200, 1200, 2000
TALLEST = 2000
PATIENCE = 10  # seconds, for a turn to draw and again for the drawing
MOST_WAITING = 8  # in each worker, which draws one picture at a time
FONTS = Path(__file__).with_name("fonts")
# A letter comes from the first font that has it. Unifont has every script, if coarsely.
FONT_FILES = ("DejaVuSans.ttf", "DejaVuSans-Bold.ttf", "unifont.otf", "unifont_upper.otf")
FAMILY = "DejaVu Sans"


class PicturesBusy(Exception):
    """The picture cannot be drawn now."""

    retry_after = 2


@cache
def _limits() -> tuple[threading.Semaphore, threading.Semaphore]:
    """Made on first use, when a server has made locks cooperative."""
    return threading.Semaphore(1 + MOST_WAITING), threading.Semaphore(1)


def png_of(svg: str, width: int = DEFAULT_WIDTH) -> bytes:
    """The drawing `width` pixels wide, or narrower if it would be taller than `TALLEST`."""
    places, turn = _limits()
    if not places.acquire(blocking=False):
        raise PicturesBusy("Too many pictures are being drawn. Try again, or ask for SVG.")
    try:
        if not turn.acquire(timeout=PATIENCE):
            raise PicturesBusy("Too many pictures are being drawn. Try again, or ask for SVG.")
        try:
            return _in_child(svg, _fitting(svg, width))
        finally:
            turn.release()
    finally:
        places.release()


def _fitting(svg: str, width: int) -> int:
    box = re.search(r'viewBox="\S+ \S+ ([\d.]+) ([\d.]+)"', svg)
    return max(1, min(width, int(TALLEST * float(box[1]) / float(box[2])))) if box else width


def _in_child(svg: str, width: int) -> bytes:
    command = [sys.executable, "-P", __file__, str(width)]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe) as child:
        try:
            png, complaint = child.communicate(svg.encode(), PATIENCE)
        except subprocess.TimeoutExpired:
            raise PicturesBusy("The picture took too long. Ask for a smaller one.") from None
        finally:
            child.kill()  # also when the client has gone
    if child.returncode:
        raise RuntimeError(f"resvg failed: {complaint.decode(errors='replace')[-500:]}")
    return png


def _draw() -> None:
    import resvg_py

    os.nice(5)  # moves come first
    png = resvg_py.svg_to_bytes(
        sys.stdin.buffer.read().decode(),
        width=int(sys.argv[1]),
        skip_system_fonts=True,
        font_files=[str(FONTS / name) for name in FONT_FILES],
        font_family=FAMILY,
        serif_family=FAMILY,
        sans_serif_family=FAMILY,
        monospace_family=FAMILY,
    )
    sys.stdout.buffer.write(png)


if __name__ == "__main__":
    _draw()
