#!/usr/bin/env python3
"""Plays online runs over real TCP connections with delay and loss, and prints the figures in docs/measurements.md.

Each player is a bot in a network namespace of its own, joined to the relay's by a link that this script carries. It
needs root, and the release build.

Usage: tools/measure_online.py whole-run|stalls|late-join|tide
"""

import fcntl
import json
import os
import queue
import random
import select
import signal
import struct
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any

TOTALITY = str(Path(__file__).resolve().parents[1] / "build/release/totality")
Process = subprocess.Popen[str]


def ip(*arguments: str) -> None:
    subprocess.run(["ip", *arguments], check=True)


def open_tunnel(name: str, namespace: str, address: str) -> int:
    set_interface, packets_only = 0x400454CA, 0x1001
    tunnel = os.open("/dev/net/tun", os.O_RDWR)
    fcntl.ioctl(tunnel, set_interface, struct.pack("16sH", name.encode(), packets_only))
    ip("link", "set", name, "netns", namespace)
    ip("-n", namespace, "address", "add", address, "dev", name)
    ip("-n", namespace, "link", "set", name, "up")
    return tunnel


class Direction:
    """Carries packets one way. It counts their bytes, with the IP and TCP headers."""

    def __init__(self, source: int, target: int, delay: float, loss: float) -> None:
        self.bytes = 0
        waiting: queue.SimpleQueue[tuple[float, bytes]] = queue.SimpleQueue()

        def read() -> None:
            while select.select([source], [], [])[0]:
                packet = os.read(source, 2048)
                self.bytes += len(packet)
                if random.random() >= loss:
                    waiting.put((time.monotonic() + delay, packet))

        def write() -> None:
            while True:
                due, packet = waiting.get()
                time.sleep(max(due - time.monotonic(), 0))
                os.write(target, packet)

        for work in read, write:
            threading.Thread(target=until_closed, args=[work], daemon=True).start()


def until_closed(work: Callable[[], None]) -> None:
    try:
        work()
    except OSError:
        pass  # the namespace has been deleted


class Room:
    def __init__(self, cleanup: ExitStack) -> None:
        self.cleanup = cleanup
        self.links: list[tuple[Direction, Direction]] = []
        self.players: list[Process] = []
        self.namespace = self.add_namespace("relay")
        relay = self.spawn(self.namespace, "serve", "--bind", "0.0.0.0", "--port", "8061")
        assert relay.stdout is not None and relay.stdout.readline()

    def add_namespace(self, name: str) -> str:
        namespace = f"totality-{os.getpid()}-{name}"
        ip("netns", "add", namespace)
        self.cleanup.callback(ip, "netns", "delete", namespace)
        return namespace

    def spawn(self, namespace: str, *arguments: str) -> Process:
        process = subprocess.Popen(["ip", "netns", "exec", namespace, TOTALITY, *arguments, "--json"], text=True,
                                   stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        self.cleanup.callback(process.kill)
        return process

    def add_player(self, round_trip: float, loss: float, *flags: str) -> Process:
        """The first is the host. Each packet is lost with that chance, in each direction."""
        number = len(self.players)
        namespace = self.add_namespace(str(number))
        far = open_tunnel(f"to{os.getpid()}r{number}", self.namespace, f"10.77.{number}.1/24")
        near = open_tunnel(f"to{os.getpid()}p{number}", namespace, f"10.77.{number}.2/24")
        self.links.append((Direction(near, far, round_trip / 2, loss), Direction(far, near, round_trip / 2, loss)))
        player = self.spawn(namespace, "sim", "--threads", "1", "--join" if number else "--host",
                            f"ws://10.77.{number}.1:8061/MEASURED", *flags)
        if number == 0:
            assert player.stderr is not None and "the room is" in player.stderr.readline()
        self.players.append(player)
        return player

    def print_packet_rates(self, seconds: float) -> None:
        before = [(up.bytes, down.bytes) for up, down in self.links]
        time.sleep(seconds)
        for (up, down), (sent, received) in zip(self.links, before):
            print(f"With TCP/IP headers: {(up.bytes - sent) / seconds:.0f} B/s up, "
                  f"{(down.bytes - received) / seconds:.0f} B/s down")

    def print_reports(self) -> None:
        for player in self.players:
            output, errors = player.communicate(timeout=1200)
            if player.returncode != 0:
                sys.exit(errors)
            report: dict[str, Any] = json.loads(output)
            net = report["net"]
            seconds = net["playing_seconds"]
            print(f"{report['state_hash']} {report['outcome']} at tick {report['ticks']}, {report['peak_enemies']} "
                  f"enemies at most: joined in {net['join_seconds']:.1f} s, played {seconds:.1f} s, "
                  f"{net['playing_sent_bytes'] / seconds:.0f} B/s up, {net['playing_received_bytes'] / seconds:.0f} "
                  f"B/s down, input delay {net['input_delay_ticks']}, {net['held_frames']} frames held, "
                  f"{net['desyncs']} desyncs")


def join_late(room: Room, stage: str, at: int, seconds: int, guests: int) -> None:
    saved = str(Path(room.cleanup.enter_context(tempfile.TemporaryDirectory())) / "saved.run")
    subprocess.run([TOTALITY, "sim", "--stage", stage, "--invulnerable", "--until", str(at), "--suspend", saved],
                   check=True, stdout=subprocess.DEVNULL)
    room.add_player(0.15, 0, "--resume", saved, "--until", str(at + seconds))
    for _ in range(guests):
        time.sleep(3)
        room.add_player(0.15, 0)
    time.sleep(seconds / 3)
    room.print_packet_rates(seconds / 4)


def measure(scenario: str, room: Room) -> None:
    match scenario:
        case "whole-run":
            room.add_player(0.15, 0.02, "--players", "4", "--stage", "moor", "--invulnerable")
            for _ in range(3):
                room.add_player(0.15, 0.02)
            time.sleep(20)
            room.print_packet_rates(120)
        case "stalls":
            room.add_player(0.02, 0, "--players", "3", "--stage", "hearth", "--invulnerable", "--until", "30")
            room.add_player(0.5, 0)
            frozen = room.add_player(0.02, 0)
            for delay, event in (8, signal.SIGSTOP), (10, signal.SIGCONT):
                time.sleep(delay)
                frozen.send_signal(event)
        case "late-join":
            join_late(room, "moor", 535, 40, guests=3)
        case "tide":
            join_late(room, "tide", 510, 70, guests=1)
        case _:
            sys.exit(__doc__)
    room.print_reports()


with ExitStack() as stack:
    measure(sys.argv[-1], Room(stack))
