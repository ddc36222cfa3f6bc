"""Tiled maps, glTF models and recordings in mods."""

import base64
import gzip
import json
import math
import struct
import unittest
import wave
import zlib

from program import ProgramTest

SIDE = 11
FLIP_ACROSS, FLIP_DOWN, DIAGONAL = 1 << 31, 1 << 30, 1 << 29
WORDS = ["ground", "pillar", "water", "lamp", "mirror", "crystal"]
TILESET = '<tileset name="t">' + "".join(f'<tile id="{i}" type="{word}"/>' for i, word in enumerate(WORDS)) + "</tileset>"
TILES = [1] * SIDE * SIDE
TILES[1 * SIDE + 1], TILES[2 * SIDE + 8] = 2 | FLIP_ACROSS | DIAGONAL, 3
ROWS = [".I........." if y == 1 else "........~.." if y == 2 else "." * SIDE for y in range(SIDE)]
PACKED = struct.pack(f"<{len(TILES)}I", *TILES)
# A Zstandard frame of one raw block.
ZSTD = b"\x28\xb5\x2f\xfd\x00\x00" + struct.pack("<I", len(PACKED) << 3 | 1)[:3] + PACKED
ENCODED = {name: base64.b64encode(data).decode()
           for name, data in {"": PACKED, "zlib": zlib.compress(PACKED), "gzip": gzip.compress(PACKED), "zstd": ZSTD}.items()}


def tmx(layers, extra='orientation="orthogonal"', side=SIDE):
    return f'<map {extra} width="{side}" height="{side}" tilewidth="16" tileheight="16"><tileset firstgid="1" source="t.tsx"/>{layers}</map>'


def layer(data, side=SIDE):
    return f'<layer name="Floor" width="{side}" height="{side}">{data}</layer>'


def tmj(*layers, **extra):
    return json.dumps({"orientation": "orthogonal", "width": SIDE, "height": SIDE, "tilewidth": 16, "tileheight": 16, "layers": layers,
                       "tilesets": [{"firstgid": 1, "tiles": [{"id": i, "class": word} for i, word in enumerate(WORDS)]}]} | extra)


def gltf(corners=(0, 0, 0, 1, 0, 0, 0, 2, 0), **changes):
    data = struct.pack(f"<{len(corners)}f", *corners)
    return {"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
            "accessors": [{"bufferView": 0, "componentType": 5126, "count": len(corners) // 3, "type": "VEC3"}],
            "bufferViews": [{"buffer": 0, "byteLength": len(data)}],
            "buffers": [{"byteLength": len(data), "uri": "data:application/octet-stream;base64," + base64.b64encode(data).decode()}]} | changes


class Assets(ProgramTest):
    def room(self, text, extra=""):
        return self.write({"rooms/cell.toml": f'name = "Cell"\ntiled = "maps/cell.tmx"\n{extra}', "maps/cell.tmx": text, "maps/t.tsx": TILESET,
                           "maps/post.tx": '<template><tileset firstgid="7" source="t.tsx"/><object gid="8" width="16" height="16"/></template>',
                           "maps/pond.tx": '<template><object><properties><property name="prop" value="water"/></properties></object></template>'})

    def rows(self, text, extra=""):
        return self.json("show", "rooms", "cell", "--mod", self.room(text, extra))["map"]

    def refusal(self, mod):
        return self.totality("check", "--mod", mod, status=1).stderr

    def test_every_encoding_gives_the_same_room(self):
        listed = ",".join(map(str, TILES))
        size = {"type": "tilelayer", "width": SIDE, "height": SIDE}
        maps = [tmx(layer(f'<data encoding="csv">\r\n{listed}\r\n</data>')),
                tmx(layer("<data>" + "".join(f'<tile gid="{tile}"/>' for tile in TILES) + "</data>")),
                tmx(f'<group>{layer(f"<data>{listed}</data>")}</group><group visible="0"><imagelayer/></group>'),
                tmx(layer(f'<data encoding="csv"><chunk x="-16" y="32" width="{SIDE}" height="{SIDE}">{listed}</chunk></data>'),
                    'orientation="orthogonal" infinite="1"', 3),
                tmx('<objectgroup offsetx="16"><object template="post.tx" x="0" y="32"/><object type="water" x="120" y="40"><point/></object></objectgroup>'),
                "\ufeff" + tmj(size | {"data": TILES}),
                tmj({"type": "group", "layers": [size | {"chunks": [size | {"x": 5, "y": -9, "data": TILES}]}]}, infinite=True)]
        for name, text in ENCODED.items():
            maps += [tmx(layer(f'<data encoding="base64" compression="{name}">\n {text}\n</data>')),
                     tmj(size | {"encoding": "base64", "compression": name, "data": text})]
        for text in maps:
            self.assertEqual(self.rows(text), ROWS, text[:300])

    def test_an_object_covers_the_tiles_that_tiled_shows_it_on(self):
        for placed, row in [('<object gid="2" x="16" y="32"/>', ".I........."),
                            ('<object gid="2" x="16" y="16" width="16" height="16" rotation="90"/>', ".I........."),
                            ('<object type="water" x="136" y="16" width="40" height="16"/>', "........~~~"),
                            ('<object template="pond.tx" type="pillar" x="24" y="24"/>', ".~........."),
                            ('<object type="water" x="24" y="24"><properties><property name="prop" value=""/></properties></object>', ".~.........")]:
            self.assertEqual(self.rows(tmx(f"<objectgroup>{placed}</objectgroup>"))[:3], ["." * SIDE, row, "." * SIDE], placed)

    def test_a_flipped_lamp_or_mirror_faces_the_other_way(self):
        tiles = [1] * SIDE * SIDE
        tiles[SIDE + 9], tiles[SIDE + 1], tiles[9 * SIDE + 1] = 4 | FLIP_ACROSS, 5, 6
        tiles[9 * SIDE + 8], tiles[3 * SIDE + 8], tiles[3 * SIDE + 2] = 4 | DIAGONAL | FLIP_DOWN, 5 | FLIP_DOWN, 6
        rows = self.rows(tmj({"type": "tilelayer", "width": SIDE, "height": SIDE, "data": tiles}), 'type = "puzzle"\npuzzle = "beams"')
        self.assertEqual([rows[1], rows[3], rows[9]], ["./.......<.", "..*.....\\..", ".*......^.."])

    def test_what_a_map_cannot_have_is_refused_by_name(self):
        bomb = base64.b64encode(zlib.compress(bytes(1 << 26))).decode()
        for text, words in [(tmx("", 'orientation="isometric"'), '"isometric", which is not supported'),
                            (tmx('<objectgroup><object id="4" type="water"><ellipse/></object></objectgroup>'), "object 4 of"),
                            (tmx('<objectgroup><object type="watr" x="20" y="20"/></objectgroup>'), 'did you mean "water"?'),
                            (tmx(layer("<data>99</data>", 1)), "tile 98 of the tileset"),
                            (tmx(layer(f'<data encoding="base64" compression="zlib">{bomb}</data>')), "does not hold 121 tiles"),
                            (tmx(layer(f'<data encoding="base64" compression="zstd">{ENCODED["zlib"]}</data>')), '"Floor" has zstd data that is damaged'),
                            (tmx(layer(f'<data encoding="base64" compression="gzip">{ENCODED["zstd"]}</data>')), "gzip data that is damaged"),
                            (tmx(layer('<data encoding="base64">!</data>')), "Base64 data that is damaged"),
                            (tmx('<objectgroup><object template="pond.tx"><ellipse/></object></objectgroup>'), "its shape, ellipse"),
                            (tmx("", side=2049), "from 1 to 2048"),
                            (tmx("<group>" * 40 + "</group>" * 40), "more than 32 deep"),
                            (tmx("").replace("t.tsx", "../../t.tsx"), "lies outside the mod"),
                            ("<map>\n<layer>\n</map>", "cell.tmx:3:1: error: is not valid XML"),
                            ('{"a":' * 99, "more than 32 deep")]:
            self.assertIn(words, self.refusal(self.room(text)))

    def test_the_templates_are_played_and_a_replay_needs_none_of_their_files(self):
        self.totality("new", "mod", "mod")
        for name, like in ("glade", "arena"), ("cell", "room"), ("green", "lanes"):
            self.totality("new", "map", name, "--like", like, "--mod", "mod")
        self.assertEqual(self.json("check", "--mod", "mod")["problems"], [])
        self.assertEqual(self.json("sim", "--mod", "mod", "--stage", "green", "--invulnerable")["outcome"], "victory")
        self.assertEqual(self.json("show", "stages", "green", "--mod", "mod")["goal"]["levels"][0]["lanes"][0]["waypoints"],
                         [[-21.5, 14.5], [-11.5, 14.5], [-9.5, 2.5]])
        self.assertGreater(self.json("sim", "--mod", "mod", "--stage", "glade", "--until", 30, "--record", "a.replay")["kills"], 10)
        glade = self.folder / "mod/maps/glade.tmx"
        glade.write_text(glade.read_text().replace("</objectgroup>", '<object type="rock" x="1248" y="1248" width="96" height="96"/></objectgroup>'))
        self.assertIn("its start at column 41, row 41", self.refusal("mod"))
        self.assertTrue(self.json("replay", "verify", "a.replay")["ok"])

    def model(self, description):
        return self.write({"models/shade.toml": 'file = "art/a.gltf"', "art/a.gltf": json.dumps(description)})

    def test_a_model_replaces_inherited_parts_and_reaches_nothing_outside_its_mod(self):
        self.assertEqual(self.json("show", "models", "shade", "--mod", self.model(gltf()))["parts"], [])
        (self.folder / "secret.bin").write_bytes(bytes(36))
        (self.folder / "mod/art/.link.bin").symlink_to(self.folder / "secret.bin")
        for uri in "../../secret.bin", str(self.folder / "secret.bin"), "%2e%2e/%2e%2e/secret.bin", ".link.bin":
            self.assertIn("lies outside the mod", self.refusal(self.model(gltf(buffers=[{"byteLength": 36, "uri": uri}]))))
        self.assertIn("lies outside the mod", self.refusal(self.model(gltf(images=[{"uri": "../../secret.bin"}]))))

    def test_a_warning_names_its_file_and_the_mod_still_loads(self):
        mod = self.room(tmx('<imagelayer name="Sky"/>'))
        [problem] = self.json("check", "--mod", mod)["problems"]
        self.assertEqual((problem["file"], problem["severity"]), (str(mod / "maps/cell.tmx"), "warning"))
        self.assertIn('"Sky" is an image layer', problem["message"])

    def test_a_height_scales_a_model_in_millimetres_and_is_named_on_a_flat_one(self):
        mod = self.model(gltf([0, 0, 0, 1800, 0, 0, 0, 1800, 0]))
        self.write({"models/shade.toml": 'file = "art/a.gltf"\nheight = 1.5'})
        self.assertEqual(self.json("check", "--mod", mod)["problems"], [])
        self.write({"art/a.gltf": json.dumps(gltf([0, 0, 0, 1, 0, 0, 0, 0, 1]))})
        self.assertIn("is flat", self.json("check", "--mod", mod)["problems"][0]["message"])

    def test_what_comes_with_downloaded_art_is_no_reason_to_refuse(self):
        mod = self.write({"models/LICENSE": "CC0", "__MACOSX/models/._a.toml": "", "rooms/cell.toml": 'name = "Cell"\ntiled = "cell.json"',
                          "rooms/cell.json": tmj({"type": "tilelayer", "width": SIDE, "height": SIDE, "data": TILES})})
        self.assertEqual(self.json("show", "rooms", "cell", "--mod", mod)["map"], ROWS)

    def test_an_unsound_model_is_refused(self):
        # A compressed mesh has accessors with no buffer view.
        draco = gltf(extensionsRequired=["KHR_draco_mesh_compression"], meshes=[{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}],
                     accessors=[{"componentType": 5126, "count": 3, "type": "VEC3"}, {"componentType": 5123, "count": 3, "type": "SCALAR"}])
        for description, words in [(draco, "bufferView"),
                                   (gltf(asset={"version": "1.0"}), 'is glTF "1.0"'),
                                   (gltf(nodes=[{"mesh": 0, "weights": [0.5]}]), "a morph target of mesh 0"),
                                   (gltf(accessors=[{"bufferView": 0, "componentType": 5124, "count": 3, "type": "VEC3"}]), "of component type 5124"),
                                   (gltf(nodes=[{"children": [0]}]), "lead back to themselves"),
                                   (gltf(nodes=[{"mesh": 5}]), "has no mesh 5"),
                                   (gltf(bufferViews=[{"buffer": 0, "byteLength": 99}]), "runs past its buffer"),
                                   (gltf(meshes=[{"primitives": [{"attributes": {"POSITION": 70000}}]}]), "has no accessor 70000"),
                                   (gltf([math.nan] * 9), "has a position that is NaN")]:
            self.assertIn(words, self.refusal(self.model(description)))
        in_millimetres = self.model(gltf([0, 0, 0, 1800, 0, 0, 0, 1800, 0]))
        self.assertIn("so it is drawn 1.8 m tall", self.totality("check", "--mod", in_millimetres).stderr)

    def test_a_recording_replaces_inherited_tones_unless_it_is_too_long(self):
        mod = self.write({"sounds/chime.toml": 'file = "ding.wav"'})
        for seconds in 1, 31:
            with wave.open(str(mod / "sounds/ding.wav"), "wb") as sound:
                sound.setparams((2, 2, 8000, 0, "NONE", ""))
                sound.writeframes(bytes(32000 * seconds))
            if seconds == 1:
                self.assertEqual(self.json("show", "sounds", "chime", "--mod", mod)["tones"], [])
        self.assertIn("ding.wav: error: lasts 31.0 s; cut it to at most 30 s", self.refusal(mod))


unittest.main()
