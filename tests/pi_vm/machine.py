"""The emulated computer: its plug, screen, speakers and keyboard, and a line to the agent inside it.

It has no network card. Its clock counts instructions, so load on this machine slows the guest and its clock
alike, and cannot turn a tap into a hold or trip the watchdog.
"""

import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

from tests.gpio_vm import guest as kernel

HERE = Path(__file__).parent
PATIENCE_S = 900
NS_PER_INSTRUCTION_LOG2 = 2


def built():
    """The folder that `build` filled, or None."""
    if not kernel.built():
        return None
    folder = Path(subprocess.check_output(["bash", HERE / "build", "--where"], text=True).strip())
    return folder if folder.is_dir() else None


def _pip(*words):
    subprocess.run([sys.executable, "-m", "pip", "-q", "--disable-pip-version-check", *words], check=True)


class Machine:
    """All its files are in `folder`. The guest sees `folder/share`, read-only, as /mnt/host."""

    def __init__(self, folder):
        self.folder = folder
        self._qemu = None

    def unpack(self):
        """Gives it a new disk, and this checkout as wheels for the guest's Python."""
        share = self.folder / "share"
        shutil.copytree(HERE / "inside", share / "inside", ignore=shutil.ignore_patterns("__pycache__"))
        shutil.copytree(kernel.PROJECT / "tests/release/home", share / "release")
        _pip("wheel", "--no-deps", "-w", share / "wheels", kernel.PROJECT)
        version = (built() / "python-version").read_text().strip()
        wheels = share / "wheels"
        _pip("download", "--only-binary=:all:", "--python-version", version, "-d", wheels, *wheels.iterdir())
        overlay = "-f", "qcow2", "-F", "raw", "-b", built() / "disk.img", self.folder / "disk.qcow2"
        subprocess.run(["qemu-img", "create", "-q", *overlay], check=True)

    def power_on(self, screen=True, jack=True):
        """`jack` is a built-in sound card. Without `screen` the display's connector has nothing on it."""
        words = "console=ttyS0 console=tty1 quiet net.ifnames=0 mitigations=off tsc=reliable preempt=full"
        words += " BOOT=/inside/boot" + " video=Virtual-1:d" * (not screen)
        shared = "local,security_model=none,readonly=on"
        log = os.open(self.folder / "qemu.log", os.O_WRONLY | os.O_CREAT | os.O_APPEND)
        self._qemu = subprocess.Popen(
            [
                *(kernel.QEMU, "-accel", "tcg", "-cpu", "Nehalem", "-m", "1024", "-no-reboot"),
                *("-icount", f"shift={NS_PER_INSTRUCTION_LOG2}", "-rtc", "clock=vm"),
                *("-nodefaults", "-nic", "none", "-display", "none", "-serial", "file:console"),
                *("-kernel", kernel.built() / "vmlinuz", "-initrd", kernel.built() / "initrd"),
                *("-append", words, "-drive", "file=disk.qcow2,if=virtio", "-device", "virtio-rng-pci"),
                *("-virtfs", f"{shared},path=share,mount_tag=host"),
                *("-virtfs", f"{shared},path={kernel.built() / 'modules'},mount_tag=modules"),
                *("-device", "virtio-vga,xres=800,yres=480", "-device", "qemu-xhci"),
                *("-audiodev", "wav,id=usb,path=usb.wav,out.frequency=48000"),
                *("-audiodev", "wav,id=jack,path=jack.wav,out.frequency=48000"),
                *("-device", "AC97,audiodev=jack") * jack,
                *("-qmp", "unix:monitor,server=on,wait=off", "-device", "virtio-serial"),
                *("-chardev", "socket,id=agent,path=agent,server=on,wait=off"),
                *("-device", "virtserialport,chardev=agent,name=agent"),
            ],
            cwd=self.folder,
            stdin=subprocess.DEVNULL,
            stderr=log,
        )
        os.close(log)
        self.call("run", "true")

    @property
    def is_on(self):
        return bool(self._qemu) and self._qemu.poll() is None

    def pull_the_plug(self):
        if self._qemu:
            self._qemu.kill()
            self._qemu.wait()

    def wait_until_off(self):
        assert self._qemu.wait(PATIENCE_S) == 0

    def _connect(self, name):
        line = socket.socket(socket.AF_UNIX)
        line.settimeout(PATIENCE_S)
        while True:
            with suppress(FileNotFoundError, ConnectionRefusedError):
                line.connect(str(self.folder / name))
                return line
            assert self.is_on, "the guest is off"
            time.sleep(0.1)

    def _ask(self, name, *requests):
        """Both QEMU and the agent answer in JSON lines that repeat the request's id."""
        mark = secrets.token_hex(4)
        with self._connect(name) as line, line.makefile("rb") as answers:
            for request in (*requests[:-1], {**requests[-1], "id": mark}):
                line.sendall(json.dumps(request).encode() + b"\n")
            answer = next((json.loads(each) for each in answers if mark.encode() in each), None)
        assert answer, "the guest went off"
        assert "error" not in answer, answer["error"]
        return answer

    def call(self, function, *arguments):
        """Runs a function of inside/hands.py."""
        return self._ask("agent", {"call": function, "arguments": arguments})["result"]

    def _monitor(self, command, **arguments):
        self._ask("monitor", {"execute": "qmp_capabilities"}, {"execute": command, "arguments": arguments})

    def run(self, command):
        """As root. It must succeed."""
        status, output = self.call("run", command)
        assert status == 0, f"{command}\n{output}"
        return output.strip()

    def set_screen(self, on):
        self.run(f"echo {'on' if on else 'off'} | tee /sys/class/drm/card*-Virtual-1/status")

    def set_usb_speaker(self, plugged):
        if plugged:
            self._monitor("device_add", driver="usb-audio", id="speaker", audiodev="usb")
        else:
            self._monitor("device_del", id="speaker")

    def press_keys(self, *chords):
        """Such as "a", "ret" or "ctrl-alt-f2"."""
        for chord in chords:
            self._monitor("send-key", keys=[{"type": "qcode", "data": key} for key in chord.split("-")])

    def screenshot(self, name):
        path = self.folder / f"{name}.ppm"
        self._monitor("screendump", filename=str(path))
        return path

    def sound(self, speaker):
        """All that "usb" or "jack" has played since it was plugged in, as 16-bit stereo at 48 kHz."""
        with suppress(FileNotFoundError):
            return (self.folder / f"{speaker}.wav").read_bytes()[44:]
        return b""
