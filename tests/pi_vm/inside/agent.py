"""Runs as root in the guest. Each line from the host names a function of `hands`, and gets one line back."""

import json
import time
import traceback
from pathlib import Path

import hands

PORT = Path("/dev/virtio-ports/agent")

while not PORT.exists():
    time.sleep(0.2)
with PORT.open("r+b", buffering=0) as port:
    while True:
        if not (line := port.readline()):
            time.sleep(0.2)  # the host is not connected
            continue
        request = json.loads(line)
        try:
            answer = {"result": getattr(hands, request["call"])(*request["arguments"])}
        except Exception:
            answer = {"error": traceback.format_exc()}
        unsent = json.dumps({"id": request["id"], **answer}).encode() + b"\n"
        while unsent:
            unsent = unsent[port.write(unsent) :]
