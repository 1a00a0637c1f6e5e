"""Boots a real Linux kernel, with a simulated Pi header, and runs a command in it.

The guest has no network. It sees this machine's files read-only, and can write in /run and in the scratch
folder, which has the same path on both sides. Its clock counts instructions and skips idle time, so the load
on this machine cannot disturb what it measures.
"""

import compileall
import functools
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

BUILD = Path(__file__).with_name("build")
PROJECT = Path(__file__).parents[2]
QEMU = "qemu-system-x86_64"

BOOT = """
mount -t configfs config /sys/kernel/config
for label in {labels}; do
    chip=/sys/kernel/config/gpio-sim/$label
    mkdir -p $chip/bank0
    echo 28 >$chip/bank0/num_lines; echo -n $label >$chip/bank0/label; echo 1 >$chip/live
done
mkdir -p /dev/pts && mount -t devpts devpts /dev/pts
for dir in proc sys dev; do mount --rbind /$dir /host/$dir; done
mount -t tmpfs run /host/run
mount -t 9p -o trans=virtio,version=9p2000.L,msize=512000 scratch /host{scratch}
export HOME=/run PYTHONDONTWRITEBYTECODE=1 PYTHONPATH={project} PATH={path} LANG=C.UTF-8
/bin/busybox chroot /host /bin/sh -c {command}
echo $? >/host{scratch}/status
"""
# The header's chip comes last, so that it is gpiochip4 and only its label can find it.
LABELS = ("other-0", "other-1", "other-2", "other-3", "pinctrl-bcm2711")


@functools.cache
def built():
    """The folder that `build` filled, or None."""
    if sys.platform != "linux" or not shutil.which(QEMU):
        return None
    folder = Path(subprocess.check_output(["bash", BUILD, "--where"], text=True).strip())
    return folder if folder.is_dir() else None


NOT_BUILT = f"needs {QEMU} and the guest that tests/gpio_vm/build makes (a 280 MB download)"
needs_guest = pytest.mark.skipif(not built(), reason=NOT_BUILT)


class Guest:
    """Starts at once. As a context manager, it never outlives its block.

    A disk is `qemu=["-drive", f"file={image},format=raw,if=virtio"]`; the command can then mount /dev/vda.
    `ns_per_instruction` is a power of two (1 is about one core of a small Pi), or None for real time.
    """

    def __init__(self, command, scratch, qemu=(), ns_per_instruction=1):
        self.scratch = scratch = Path(scratch).resolve()
        compileall.compile_dir(PROJECT / "rig", quiet=2)  # which the guest would be slow at, every time
        (scratch / "status").unlink(missing_ok=True)
        (scratch / "boot").write_text(
            BOOT.format(
                labels=" ".join(LABELS),
                scratch=shlex.quote(str(scratch)),
                project=shlex.quote(str(PROJECT)),
                path=shlex.quote(f"{Path(sys.executable).parent}:/usr/bin:/usr/sbin:/bin:/sbin"),
                command=shlex.quote(f"cd /run; {command}"),
            )
        )
        kernel = (
            f'console=ttyS0 quiet panic=-1 mitigations=off tsc=reliable preempt=full BOOT="{scratch}/boot" '
            "transparent_hugepage=never"  # merging pages would stall the process that plays the buttons
        )
        counted = "-icount", f"shift={(ns_per_instruction or 1).bit_length() - 1},sleep=off"
        with (scratch / "console").open("wb") as console:
            self._qemu = subprocess.Popen(
                [
                    *(QEMU, "-accel", "tcg", "-cpu", "max", "-m", "768", "-no-reboot"),
                    *("-nodefaults", "-nic", "none", "-display", "none", "-serial", "stdio"),
                    *("-kernel", built() / "vmlinuz", "-initrd", built() / "initrd", "-append", kernel),
                    *(
                        "-virtfs",
                        "local,path=/,mount_tag=host,security_model=none,readonly=on,multidevs=remap",
                    ),
                    *("-virtfs", f"local,path={scratch},mount_tag=scratch,security_model=none"),
                    *(counted if ns_per_instruction else ()),
                    *qemu,
                ],
                stdin=subprocess.DEVNULL,
                stdout=console,
                stderr=subprocess.STDOUT,
            )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()

    @property
    def running(self):
        return self._qemu.poll() is None

    def console(self):
        """All that it has printed so far."""
        return (self.scratch / "console").read_text(errors="replace")

    def wait(self, timeout=None):
        """Waits for it to power off, and fails unless the command succeeded."""
        self._qemu.wait(timeout)
        status = self.scratch / "status"
        assert status.exists() and status.read_text() == "0\n", self.console()

    def kill(self):
        """Pulls the plug."""
        self._qemu.kill()
        self._qemu.wait()
