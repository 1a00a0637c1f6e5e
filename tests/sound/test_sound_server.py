"""On a desktop: a real PulseAudio server of the test's own, whose speakers come and go."""

import os
import subprocess
import tempfile
from contextlib import contextmanager

import pygame

from rig.party.inputs import SpeakersChanged
from rig.party.settings.values import SoundSettings
from rig.sound.connection import Connection
from rig.sound.mixer import Mixer
from rig.sound.outputs import Alsa
from tests.phones.wire import wait_until
from tests.tools import needs


def pactl(*arguments):
    return subprocess.run(["pactl", *arguments], capture_output=True, text=True).stdout.strip()


def plug(name):
    return pactl(
        "load-module", "module-null-sink", f"sink_name={name}", f"sink_properties=device.description={name}"
    )


def really_playing_on():
    sinks = dict(line.split()[:2] for line in pactl("list", "short", "sinks").splitlines())
    return [sinks.get(line.split()[1]) for line in pactl("list", "short", "sink-inputs").splitlines()]


@contextmanager
def server(folder):
    socket = f"module-native-protocol-unix auth-anonymous=1 socket={folder}/socket"
    command = ["pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm", "-L", socket]
    env = {"PATH": os.environ["PATH"], "HOME": folder, "XDG_RUNTIME_DIR": folder}
    with subprocess.Popen(command, env=env, stderr=subprocess.DEVNULL) as process:
        try:
            wait_until(lambda: pactl("info"))
            plug("Desk")
            yield
        finally:
            process.terminate()


@needs("pulseaudio", "pactl")
def test_the_chosen_speaker_comes_and_goes_and_the_server_restarts(tmp_path, monkeypatch):
    def settles_on(key, sink):
        def settled():
            connection.check()
            told = [news.playing for news in posted if isinstance(news, SpeakersChanged)]
            return told[-1] == key and really_playing_on() == sink

        wait_until(settled)

    pygame.mixer.quit()
    mixer, posted = Mixer(SoundSettings()), []
    with tempfile.TemporaryDirectory() as folder:  # a socket's path must be short
        monkeypatch.setenv("HOME", folder)
        monkeypatch.setenv("PULSE_SERVER", f"unix:{folder}/socket")
        monkeypatch.setenv("SDL_AUDIODRIVER", "pulseaudio")
        try:
            with server(folder):
                connection = Connection(mixer, "Kitchen", posted.append, Alsa(tmp_path))
                settles_on("default", ["Desk"])
                kitchen = plug("Kitchen")
                settles_on("Kitchen", ["Kitchen"])
                pactl("unload-module", kitchen)
                settles_on("default", ["Desk"])
            settles_on("", [])
            with server(folder):
                settles_on("default", ["Desk"])
                mixer.close()
        finally:
            mixer.close()
