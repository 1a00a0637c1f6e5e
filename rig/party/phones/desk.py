"""Being moved to the game API."""

from rig.party.inputs import FromPhone, Press
from rig.party.table import Table


class Reception:
    offer: str


class PhoneDesk:
    wanted = inviting = False

    def __init__(self, table: Table) -> None: ...

    def notice(self) -> str:
        return ""

    def receive(self, heard: FromPhone) -> None: ...

    def press(self, press: Press) -> bool:
        return False

    def publish(self) -> None: ...
