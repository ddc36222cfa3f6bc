"""Draws 30,000 bodies as they pour through two gaps in a wall, using only Python's standard library.

Usage: python3 picture.py LIBRARY PICTURE.ppm   LIBRARY is the path of libtotality_crowd.so
"""

import ctypes
import pathlib
import sys
from ctypes import POINTER, Structure, byref, c_bool, c_float, c_int32, c_uint8, c_uint16, c_uint32, c_void_p

SIDE = 256  # tiles, of 1 m each
PIXELS_PER_METRE = 4
TILE_WALL = 1


class Vec2(Structure):
    _fields_ = [("x", c_float), ("y", c_float)]


class Map(Structure):
    _fields_ = [("first_x", c_int32), ("first_y", c_int32), ("width", c_int32), ("height", c_int32),
                ("tile_size", c_float), ("slow_factor", c_float), ("revision", c_uint32), ("tiles", POINTER(c_uint8))]


class BodyDef(Structure):
    _fields_ = [("position", Vec2), ("type", c_uint16), ("flags", c_uint8), ("side", c_float)]


class Target(Structure):
    _fields_ = [("position", Vec2), ("velocity", Vec2), ("radius", c_float), ("ignored", c_bool)]


class Execution(Structure):
    _fields_ = [("parallel_for", c_void_p), ("context", c_void_p), ("simd", c_int32)]


class Step(Structure):
    _fields_ = [("map", POINTER(Map)), ("targets", POINTER(Target)), ("target_count", c_uint32), ("frozen", c_bool),
                ("reuse_sort", c_bool), ("execution", Execution)]


class Bodies(Structure):
    """The first fields of TcBodies, which are all that drawing needs."""

    _fields_ = [("body_count", c_uint32), ("row_count", c_uint32), ("x", POINTER(c_float)), ("y", POINTER(c_float)),
                ("previous_x", POINTER(c_float)), ("previous_y", POINTER(c_float))]


def draw(bodies: Bodies, walls: list[tuple[int, int]]) -> bytes:
    """Slow bodies are blue, and fast ones are gold."""
    size = SIDE * PIXELS_PER_METRE
    pixels = bytearray(bytes((20, 18, 32)) * size * size)

    def square(x: float, y: float, width: int, color: tuple[int, int, int]) -> None:
        left, bottom = (min(int(value * PIXELS_PER_METRE), size - width) for value in (x, y))
        for line in range(bottom, bottom + width):
            start = 3 * ((size - 1 - line) * size + left)
            pixels[start:start + 3 * width] = bytes(color) * width

    for x, y in walls:
        square(x, y, PIXELS_PER_METRE, (235, 235, 235))
    for row in range(bodies.row_count):
        moved = complex(bodies.x[row] - bodies.previous_x[row], bodies.y[row] - bodies.previous_y[row])
        pace = min(abs(moved) * 60 / 3, 1)
        square(bodies.x[row], bodies.y[row], 2, (int(60 + 195 * pace), int(110 + 90 * pace), int(230 - 160 * pace)))
    return b"P6 %d %d 255\n" % (size, size) + pixels


def main(library_path: str, picture_path: str) -> None:
    library = ctypes.CDLL(library_path)
    library.tc_result_text.restype = ctypes.c_char_p
    library.tc_crowd_bodies.restype = POINTER(Bodies)

    def check(result: int) -> None:
        if result != 0:
            raise RuntimeError(library.tc_result_text(result).decode())

    walls = [(100, y) for y in range(SIDE) if not (70 <= y < 82 or 170 <= y < 182)]
    tiles = (c_uint8 * (SIDE * SIDE))()
    for x, y in walls:
        tiles[y * SIDE + x] = TILE_WALL
    tile_map = Map(width=SIDE, height=SIDE, tile_size=1, tiles=tiles)
    check(library.tc_map_update(byref(tile_map), 0, 0, SIDE - 1, SIDE - 1))

    crowd = c_void_p()
    check(library.tc_crowd_create(None, byref(crowd)))
    for i in range(30000):
        check(library.tc_body_create(crowd, byref(BodyDef(Vec2(110 + i % 140, 20 + i // 140))), None))
    step = Step(ctypes.pointer(tile_map), ctypes.pointer(Target(Vec2(40, 128))), 1)
    for _ in range(45 * 60):
        check(library.tc_crowd_step(crowd, byref(step)))
    pathlib.Path(picture_path).write_bytes(draw(library.tc_crowd_bodies(crowd).contents, walls))
    library.tc_crowd_destroy(crowd)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
