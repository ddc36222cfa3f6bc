"""A TLS front end on loopback, as nginx would be for a relay, with a certificate for localhost from a new authority."""

import contextlib
import select
import socket
import socketserver
import ssl
import subprocess
import threading


def new_certificates(folder):
    def request(name, *options):
        subprocess.run(["openssl", "req", "-x509", "-newkey", "rsa:2048", "-noenc", "-days", "1",
                        "-subj", f"/CN={name}", "-keyout", f"{name}.key", "-out", f"{name}.pem", *options],
                       cwd=folder, check=True, capture_output=True)
    request("authority")
    request("localhost", "-CA", "authority.pem", "-CAkey", "authority.key", "-addext", "subjectAltName=DNS:localhost",
            "-addext", "basicConstraints=CA:FALSE")


def start_tls_proxy(test, relay_port):
    """Returns its port. The authority's certificate is authority.pem in the test's folder."""
    new_certificates(test.folder)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(test.folder / "localhost.pem", test.folder / "localhost.key")

    class Forward(socketserver.BaseRequestHandler):
        def handle(self):
            with (contextlib.suppress(OSError), context.wrap_socket(self.request, server_side=True) as client,
                  socket.create_connection(("127.0.0.1", relay_port)) as relay):
                while ready := select.select([client, relay], [], [], 30)[0]:
                    if not (data := ready[0].recv(65536)):
                        return
                    (relay if ready[0] is client else client).sendall(data)

    server = test.enterContext(socketserver.ThreadingTCPServer(("127.0.0.1", 0), Forward))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    test.addCleanup(server.shutdown)
    return server.server_address[1]
