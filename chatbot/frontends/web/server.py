"""Listening on a port, and running the application under uvicorn."""

import os
import socket

import uvicorn

from chatbot.classroom.classroom import Classroom
from chatbot.frontends.web.addresses import LOOPBACK, Addresses
from chatbot.frontends.web.app import web_app
from dialogues.errors import InputError

KEEP_ALIVE_SECONDS = 60


def listening_socket(port: int, networked: bool) -> socket.socket:
    """Requests queue on it at once, so its address can be shown before the server runs."""
    try:
        listening = socket.create_server(("" if networked else LOOPBACK, port), backlog=1024)
    except OSError as error:
        cause = os.strerror(error.errno or 0)
        raise InputError(f"Cannot use port {port}: {cause}. Choose another with --port.") from None
    # Connections inherit this. Without it, a reply's body waits 40 ms behind its headers.
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listening


def web_server(classroom: Classroom, addresses: Addresses) -> uvicorn.Server:
    def stop() -> None:
        server.should_exit = True

    config = uvicorn.Config(
        web_app(classroom, addresses, stop),
        ws="none",
        log_level="error",
        access_log=False,  # It would hold the teacher's link.
        server_header=False,
        proxy_headers=bool(addresses.public_url),
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=3,
    )
    server = uvicorn.Server(config)
    return server
