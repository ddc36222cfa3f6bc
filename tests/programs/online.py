"""`serve`, and `sim --host` and `--join`, over real sockets on loopback."""

import base64
import contextlib
import http.client
import json
import os
import signal
import socket
import struct
import subprocess
import time
import unittest

from program import TOTALITY, ProgramTest
from tls_proxy import start_tls_proxy


class RawMember:
    """A WebSocket that sends whatever it is told to."""

    def __init__(self, port, room, headers=""):
        self.socket = socket.create_connection(("127.0.0.1", port), timeout=60)
        key = base64.b64encode(os.urandom(16)).decode()
        self.socket.sendall(f"GET /{room} HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n{headers}"
                            f"Sec-WebSocket-Key: {key}\r\nSec-WebSocket-Version: 13\r\n\r\n".encode())
        self.reader = self.socket.makefile("rb")
        while self.reader.readline().strip():
            pass

    def send(self, message):
        self.socket.sendall(struct.pack("!BBH4x", 0x82, 0xFE, len(message)) + message if len(message) > 125
                            else struct.pack("!BB4x", 0x82, 0x80 | len(message)) + message)

    def hello(self, opens):
        self.send(struct.pack("<BHH?Q", 0, 1, 0, opens, 0))
        return self.reader.read(self.reader.read(2)[1])

    def close(self):
        self.reader.close()
        self.socket.close()


class Online(ProgramTest):
    def spawn(self, *arguments):
        process = subprocess.Popen([TOTALITY, *map(str, arguments), "--json"], stdout=subprocess.PIPE,
                                   stderr=subprocess.PIPE, text=True, cwd=self.folder, env=self.environment)
        self.enterContext(process)
        self.addCleanup(process.kill)
        return process

    def serve(self, *flags):
        self.relay = self.spawn("serve", "--port", 0, *flags)
        self.url = json.loads(self.relay.stdout.readline())["url"]
        self.assertRegex(self.url, r"^ws://127\.0\.0\.1:\d+$")
        self.port = int(self.url.rsplit(":")[-1])

    def until_logged(self, event):
        for line in self.relay.stdout:
            if json.loads(line)["event"] == event:
                return json.loads(line)
        self.fail(f"the relay never logged {event}")

    def host(self, *flags):
        process = self.spawn("sim", "--host", self.url, *flags)
        return process, process.stderr.readline().split()[-1]

    def report(self, process):
        output, errors = process.communicate(timeout=300)
        self.assertEqual(process.returncode, 0, errors)
        return json.loads(output)

    def get(self, path, method="GET"):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)
        self.addCleanup(connection.close)
        connection.request(method, path)
        response = connection.getresponse()
        return response.status, response.getheader("content-type"), response.read()

    def raw(self, room, headers=""):
        member = RawMember(self.port, room, headers)
        self.addCleanup(member.close)
        return member

    def test_a_party_on_the_hosts_mod_ends_on_one_hash_while_others_break_the_limits(self):
        self.serve()
        mod = self.write({"mod.toml": 'name = "Tough"', "enemies/shade.toml": "health = 77"})
        host, room = self.host("--players", 3, "--until", 6, "--mod", mod, "--record", "host.replay")
        guests = [self.spawn("sim", "--join", room, "--record", f"{i}.replay") for i in range(2)]
        for _ in range(3):
            self.until_logged("joined")

        oversized = self.raw("OVERSIZE")
        oversized.hello(True)
        oversized.send(bytes(20001))
        self.assertIn("exceeded", self.until_logged("disconnected")["reason"])
        self.raw("NONSENSE").send(b"\xff")
        self.assertEqual(self.until_logged("refused")["reason"], "bad_message")

        reports = [self.report(process) for process in [host, *guests]]
        self.assertEqual({(report["state_hash"], report["ticks"], report["net"]["desyncs"]) for report in reports},
                         {(reports[0]["state_hash"], 360, 0)})
        self.assertEqual([report["foreign_content"] for report in reports], [False, True, True])
        for replay in "host", 0, 1:
            self.assertEqual(self.json("replay", "verify", f"{replay}.replay")["state_hash"], reports[0]["state_hash"])

    def test_a_stopped_relay_leaves_a_run_that_a_guest_can_host_again(self):
        self.serve()
        host, room = self.host("--players", 2, "--profile", "a")
        guest = self.spawn("sim", "--join", room, "--profile", "b")
        while not (self.folder / "b").exists() or json.loads(self.get("/health")[2])["connections"] < 2:
            time.sleep(0.1)
        time.sleep(8)
        self.relay.send_signal(signal.SIGTERM)
        self.assertEqual(self.relay.wait(60), 0)
        for process in host, guest:
            self.assertIn("The relay has stopped", process.communicate(timeout=60)[1])
            self.assertEqual(process.returncode, 1)

        self.serve()
        host, room = self.host("--players", 2, "--profile", "b", "--continue", "--until", 12)
        guest = self.spawn("sim", "--join", room, "--profile", "a")
        reports = [self.report(host), self.report(guest)]
        self.assertEqual([report["seat"] for report in reports], [1, 0])
        self.assertEqual(reports[0]["state_hash"], reports[1]["state_hash"])

    def test_connections_that_stall_or_stop_reading_are_dropped(self):
        self.serve()
        unfinished, too_long = (self.enterContext(socket.create_connection(("127.0.0.1", self.port), timeout=60))
                                for _ in range(2))
        unfinished.sendall(b"GET / HTTP/1.1\r\n")
        too_long.sendall(b"GET /health HTTP/1.1\r\nX: " + b"x" * 8192 + b"\r\n\r\n")
        self.raw("NOGREETING")
        self.raw("SILENTROOM").hello(True)
        talker, deaf = self.raw("DEAFROOM"), self.raw("DEAFROOM")
        talker.hello(True)
        deaf.hello(False)
        # The talker fills the system's buffers and half of the queue, and the answers to pings fill the rest.
        for _ in range(2000):
            talker.send(b"\x05\x01\x00" + bytes(16000))
        talker.send(b"\x06")
        with self.assertRaises(ConnectionError):
            for _ in range(3000):
                for _ in range(45):
                    deaf.send(b"\x02" + bytes(6))
                time.sleep(0.05)

        self.assertCountEqual([self.until_logged("disconnected")["reason"] for _ in range(3)],
                              ["it sent no hello", "the other end has stopped reading", "it was silent"])
        for connection in unfinished, too_long:
            with contextlib.suppress(ConnectionResetError):
                self.assertEqual(connection.recv(100), b"")

    def test_guesses_are_counted_by_the_address_that_a_proxy_passes_on(self):
        self.serve()
        no_such_room, too_many_tries = 2, 8
        answers = [self.raw("NOSUCHROOM", "X-Real-IP: 198.51.100.7\r\n").hello(False)[1] for _ in range(11)]
        self.assertEqual(answers, [no_such_room] * 10 + [too_many_tries])
        self.assertEqual(self.raw("NOSUCHROOM", "X-Real-IP: 198.51.100.8\r\n").hello(False)[1], no_such_room)

    def test_the_site_and_the_health_check(self):
        self.write({"secret": "no"}, into=".")
        self.serve("--site", self.write({"index.html": "<p>", "v/a.wasm": "wasm"}, into="site"))
        self.assertEqual(self.get("/?join=ABCD2345"), (200, "text/html; charset=utf-8", b"<p>"))
        self.assertEqual(self.get("/v/a.wasm"), (200, "application/wasm", b"wasm"))
        self.assertEqual(self.get("/v/a.wasm", "HEAD"), (200, "application/wasm", b""))
        self.assertEqual([self.get("/../secret")[0], self.get("/", "DELETE")[0]], [404, 405])
        self.assertEqual(json.loads(self.get("/health")[2])["status"], "ok")

    def test_a_secure_relay_needs_a_trusted_certificate_for_its_name(self):
        self.serve()
        port = start_tls_proxy(self, self.port)

        def refusal(host):
            return self.totality("sim", "--join", f"wss://{host}:{port}/NOSUCHROOM", status=1).stderr
        self.assertIn("certificate verify failed", refusal("localhost"))
        self.environment["SSL_CERT_FILE"] = str(self.folder / "authority.pem")
        self.assertIn("has no room NOSUCHROOM", refusal("localhost"))
        self.assertIn("certificate verify failed", refusal("127.0.0.1"))

    def test_failures_say_why(self):
        self.serve()
        for arguments, status, cause in [
                (["sim", "--join", f"{self.url}/NOSUCHROOM"], 1, "has no room NOSUCHROOM"),
                (["sim", "--join", f"wss://127.0.0.1:{self.port}/ABCD2345"], 1, "Could not connect"),
                (["sim", "--join", self.url], 2, "names no room"),
                (["sim", "--host", f"{self.url}/short"], 2, "8 to 64 letters and digits"),
                (["serve", "--port", self.port], 1, "already in use"),
                (["serve", "--bind", "nowhere"], 2, "not an IP address"),
                (["serve", "--site", "missing"], 1, "has no index.html")]:
            self.assertIn(cause, self.totality(*arguments, status=status).stderr)
        self.relay.kill()
        self.relay.wait()
        self.assertIn("Connection refused", self.totality("sim", "--host", self.url, status=1).stderr)


if __name__ == "__main__":
    unittest.main()
