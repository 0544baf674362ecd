"""`client.py SOCKET SCRIPT [ARGUMENTS]` runs a script in the server, with our streams, folder and variables.

SIGTERM kills the script with SIGKILL, and waits for its end. A signal shows in the exit code as in a shell.
"""

import marshal
import os
import signal
import socket
import sys

with socket.socket(socket.AF_UNIX) as server:
    server.connect(sys.argv[1])
    socket.send_fds(server, [b"."], [0, 1, 2])
    server.sendall(marshal.dumps((os.getcwd(), dict(os.environ), sys.argv[2:])))  # noqa: PTH109
    signal.signal(signal.SIGTERM, lambda *_: server.shutdown(socket.SHUT_WR))
    code = int(server.recv(16))
sys.exit(code if code >= 0 else 128 - code)
