"""Paints a terminal's screen as a picture. Needs pyte, Pillow and DejaVu Sans Mono."""
import functools
from typing import Iterable, Sequence

import pyte
from PIL import Image, ImageDraw, ImageFont

Cells = Sequence[Sequence[pyte.screens.Char]]

BACKGROUND = "#14141a"
NAMED_COLOURS = dict(default="#e4e4e4", red="#f04040", green="#30c030", brown="#d0b000",
                     blue="#4080ff", magenta="#d040d0", cyan="#20c0c0", black="#000000",
                     white="#e4e4e4")
# By their quarters: 1 is top left, 2 top right, 4 bottom left and 8 bottom right.
QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"
SEXTANTS = [parts for parts in range(1, 63) if parts % 21]


@functools.lru_cache(maxsize=None)
def stencil(text: str, bold: bool, width: int, smooth: bool) -> Image.Image:
    """One cell's character. Like most terminals, it draws blocks and sextants without the font."""
    height = 2 * width
    mask = Image.new("L", (width, height))
    pen = ImageDraw.Draw(mask)
    if text in QUADRANTS:
        parts, rows = QUADRANTS.index(text), 2
    elif 0 <= ord(text[0]) - 0x1FB00 < len(SEXTANTS):
        parts, rows = SEXTANTS[ord(text[0]) - 0x1FB00], 3
    else:
        font = ImageFont.truetype(f"DejaVuSansMono{'-Bold' * bold}.ttf", width * 5 // 3)
        pen.fontmode = "L" if smooth else "1"
        pen.text((0, -1), text, 255, font)
        return mask
    for part in range(2 * rows):
        column, row = part % 2, part // 2
        if parts >> part & 1:
            pen.rectangle([column * width // 2, row * height // rows,
                           (column + 1) * width // 2 - 1, (row + 1) * height // rows - 1], 255)
    return mask


def paint(cells: Cells, width: int = 9, smooth: bool = True) -> Image.Image:
    """`width` is a cell's, in pixels. Characters that are not smooth make a smaller GIF."""
    image = Image.new("RGB", (len(cells[0]) * width, len(cells) * 2 * width), BACKGROUND)
    for row, line in enumerate(cells):
        for column, cell in enumerate(line):
            box = (column * width, row * 2 * width, (column + 1) * width, (row + 1) * 2 * width)
            front = NAMED_COLOURS.get(cell.fg, "#" + cell.fg)
            back = BACKGROUND if cell.bg == "default" else NAMED_COLOURS.get(cell.bg, "#" + cell.bg)
            front, back = (back, front) if cell.reverse else (front, back)
            image.paste(back, box)
            if cell.data.strip():
                image.paste(front, box, stencil(cell.data, cell.bold, width, smooth))
    return image


def cells_of(cells: Sequence[pyte.screens.Char], columns: int) -> Cells:
    """From one long row."""
    return [cells[first:first + columns] for first in range(0, len(cells), columns)]


def read_screen(output: str, columns: int, rows: int) -> Cells:
    """From what `kirimai sim --screen` prints."""
    screen = pyte.Screen(columns, rows)
    pyte.Stream(screen).feed("\r\n".join(output.split("\n")[:rows]))
    return [[screen.buffer[row][column] for column in range(columns)] for row in range(rows)]


def sheet(pictures: Iterable[tuple[str, Image.Image]], across: int) -> Image.Image:
    """The pictures in rows, each over its caption."""
    pictures = list(pictures)
    width = max(picture.width for _, picture in pictures) + 8
    height = max(picture.height for _, picture in pictures) + 22
    image = Image.new("RGB", (width * across, height * -(-len(pictures) // across)), "#303030")
    font = ImageFont.truetype("DejaVuSansMono.ttf", 13)
    for place, (caption, picture) in enumerate(pictures):
        x, y = place % across * width + 4, place // across * height + 2
        image.paste(picture, (x, y))
        ImageDraw.Draw(image).text((x, y + picture.height + 2), caption, "white", font)
    return image
