"""The host's side of the link wired straight to an emulated board: no port, thread or real time."""

from rig.panel.serial import protocol
from rig.panel.serial.protocol import Deframer, frame
from rig.panel.serial.session import News, Session
from rig.party.inputs import MS, Press
from tests.panel.serial.board import Board
from tests.panel.signals import to_ns

STEP_NS = 2 * MS
SESSION = 0x7E7D  # both bytes need escaping


def unharmed(data):
    return data


class Direct:
    def __init__(self, board=None):
        self.board = board or Board()
        self.news = News()
        self.messages = []
        self.lit = frozenset()
        self.talking = True
        self.to_board = self.to_host = unharmed
        self._deframer = Deframer()
        self.session = None
        self.run(10 * MS)
        self.greet(SESSION)

    def greet(self, number):
        self.board.write(frame(protocol.hello(number)))
        self.session = Session(number, self.board.now_ns)
        self.run(20 * MS)

    def run(self, for_ns):
        """The host talks at every step, which keeps the link busier than the real one ever is."""
        end_ns = self.board.now_ns + for_ns
        while self.board.now_ns < end_ns:
            if self.session and self.talking:
                self.board.write(self.to_board(frame(self.session.sync(self.lit))))
            sent = self.board.run_until(self.board.now_ns + STEP_NS)
            for message in map(protocol.parse, self._deframer.feed(self.to_host(sent))):
                self.messages.append(message)
                if isinstance(message, protocol.Status):
                    self._take(message)

    def play(self, signal, then_ns=60 * MS):
        """Plays (µs, seat, closed) edges timed from now, and returns the inputs that they gave."""
        start_ns, self.news = self.board.now_ns, News()
        self.board.play((start_ns + to_ns(at_us), seat, closed) for at_us, seat, closed in signal)
        self.run(to_ns(max(signal)[0]) + then_ns)
        return self.news.inputs

    def presses(self, signal, then_ns=60 * MS):
        return [news for news in self.play(signal, then_ns) if isinstance(news, Press)]

    def _take(self, status):
        promised_ns, known = self.session.complete_ns, len(self.news.inputs)
        self.session.take(status, self.board.now_ns, self.news)
        late = [news for news in self.news.inputs[known:] if news.at_ns < promised_ns]
        assert not late, f"reported after the panel said it was complete to {promised_ns}"
