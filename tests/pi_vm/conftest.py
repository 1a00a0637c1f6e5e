import shutil
import tempfile
from pathlib import Path

import pytest

from tests.pi_vm.machine import Machine, built


@pytest.fixture(scope="module")
def machine(request):
    if not built():
        pytest.skip("needs QEMU and the guests that tests/gpio_vm/build and tests/pi_vm/build make")
    machine = Machine(Path(tempfile.mkdtemp(prefix="pi-vm-")))  # a socket's path must be short
    failed_before = request.session.testsfailed
    try:
        machine.unpack()
        yield machine
    finally:
        machine.pull_the_plug()
    if request.session.testsfailed == failed_before:
        shutil.rmtree(machine.folder)


@pytest.fixture
def pi(machine, request):
    """Each test carries on from the one before, so the first failure ends the run."""
    failed_before = request.session.testsfailed
    yield machine
    if request.session.testsfailed > failed_before:
        request.session.shouldfail = f"the guest's disk, screenshots and sound are in {machine.folder}"
        if machine.is_on:
            machine.screenshot("failure")
            print(machine.call("run", "journalctl --boot --lines=60 --no-hostname")[1])
