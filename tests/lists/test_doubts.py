"""Lists in which a name is not simply somebody to enter as written."""

import pytest
from openpyxl import Workbook

from rig.lists import findings
from rig.lists.reader import read_list
from tests.lists.messy import saved


def read(text):
    reading = read_list(text if isinstance(text, bytes) else text.encode())
    return {e.name: e.note for e in reading.found}, {e.text: e.reason for e in reading.left_out}


def chat(*messages):
    return "\n".join(f"[18/12/2026, 18:0{at}:00] {each}" for at, each in enumerate(messages))


@pytest.mark.parametrize("join", [chat, lambda *lines: "\n".join(lines)])
@pytest.mark.parametrize(
    "later",
    [
        "Shaz: actually I'm out, sorry",
        "Shaz: Sorry Al, I can’t make it now 😢",
        "Shaz: count me out",
        "Shaz: have to drop out",
        "Al: Shaz can't make it",
        "Al: Shaz is out",
        "Al: Shaz dropped out",
    ],
)
def test_somebody_who_drops_out_is_left_out(join, later):
    found, left_out = read(join("Shaz: Me!", "Bo: me", later))
    assert (list(found), left_out["Shaz"]) == (["Bo"], findings.DROPPED_OUT)


def test_somebody_who_comes_back_is_in():
    assert read(chat("Shaz: Me!", "Shaz: I'm out", "Shaz: actually I'm back in"))[0] == {"Shaz": ""}


@pytest.mark.parametrize("later", ["no", "might not be there", "I'm out of milk", "can't come until 9"])
def test_a_message_that_might_be_a_no_is_quoted(later):
    found, _ = read(chat("Shaz: Me!", f"Shaz: {later}"))
    assert found == {"Shaz": f"Shaz later wrote “{later}”. Are they still playing?"}


def test_the_guest_of_somebody_who_drops_out_is_queried():
    found, _ = read(chat("Tom: me and Becky", "Tom: I'm out"))
    assert found == {"Becky": "Tom later wrote “I'm out”. Are they still playing?"}


def test_looking_forward_is_not_a_no():
    assert read(chat("Shaz: Me!", "Shaz: can't wait!"))[0] == {"Shaz": ""}


@pytest.mark.parametrize("join", [chat, str])
@pytest.mark.parametrize("message", ["count me in - Kev", "It's Kev, I'm in", "Kev here. Me!", "me (Kev)"])
def test_a_number_that_signs_its_message(join, message):
    found, _ = read(join(f"+44 7700 900123: {message}"))
    assert found == {"Kev": "Signed in a message from +44 7700 900123."}


def test_a_number_that_does_not_sign_or_drops_out():
    found, left_out = read(chat("+44 7700 900123: me - Kev", "07700 900456: me", "+44 7700 900123: I'm out"))
    assert not found
    assert (left_out["Kev"], left_out["07700 900456"]) == (findings.DROPPED_OUT, findings.ONLY_A_NUMBER)


@pytest.mark.parametrize(
    "line", ["dave shaz tom becky kev", "Dave Shaz Tom Becky", "dave shaz tom becky kev jan rob lou"]
)
def test_names_with_only_spaces_between_them(line):
    assert read(line) == ({}, {line: findings.SEVERAL_NAMES})


def test_a_few_words_may_be_one_person():
    advice = "If this is several people, put commas between them."
    assert read("dave shaz tom\njan van der berg")[0] == {"dave shaz tom": advice, "jan van der berg": ""}


@pytest.mark.parametrize(
    "text",
    [
        "1. Al\n2. Bo\n3.\nReserves:\nOld Pete\nDJ",
        "Al\nBo\n\n*Waiting list*\n1. Old Pete\n2. DJ",
        "Reserves:\nOld Pete\nDJ\nPlaying:\nAl\nBo",
        "Subs: Old Pete, DJ\nPlayers: Al, Bo",
        "Al\nOld Pete (reserve)\nDJ - sub\nBo",
        "Name,Class\nAl,4B\nBo,4B\nReserves,\nOld Pete,5A\nDJ,5A",
        "Name,Class\nAl,4B\nBo,4B\nReserves,\nName,Class\nOld Pete,5A\nDJ,5A",
        "Al\t4B\nBo\t4B\nReserves\nOld Pete\t5A\nDJ\t5A",
        "Players,Reserves\nAl,Old Pete\nBo,DJ",
        "Playing,Reserves\nAl,Old Pete\nBo,DJ",
        chat("Al: me", "Al: Reserves: Old Pete, DJ", "Bo: me"),
    ],
)
def test_reserves_are_left_out_by_name(text):
    found, left_out = read(text)
    assert list(found) == ["Al", "Bo"]
    assert left_out["Old Pete"] == left_out["DJ"] == findings.A_RESERVE


def test_a_sheet_of_reserves():
    book = Workbook()
    for sheet, name in ((book.active, "Al"), (book.create_sheet("Reserves"), "Bo")):
        sheet.append(["Name"])
        sheet.append([name])
    found, left_out = read(saved(book))
    assert (list(found), left_out["Bo"]) == (["Al"], findings.A_RESERVE)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (
            "Legal Surname,Legal Forename,Preferred name,Reg\nADEYEMI,Oluwaseun,Seun,6A\n"
            "BROWN,Samuel,Sam,6A\nBROWN,Samantha,Sam,6B\nO'CONNOR,Niamh,,6A\n"
            "AL-HASSAN,Muhammad,Mo,6B\nMcDONALD,Ava,n/a,6B\nNG,AJ,,6B",
            "Seun Adeyemi|Sam Brown 6A|Sam Brown 6B|Niamh O'Connor|Mo Al-Hassan|Ava McDonald|AJ Ng",
        ),
        ("Name,Known as\nRobert J Ray,Bob\nSusan Li,Sue Li\nChen Wei,Wei", "Bob Ray|Sue Li|Wei"),
        ("Preferred forename,Surname\nBob,Ray", "Bob Ray"),
        ("BYRNE, Orla\nLI, Bo\nMCCOY, AL", "Orla Byrne|Bo Li|Al McCoy"),
        ("Oluwaseun ADEYEMI\nDJ\nSam IT\nJO SMITH", "Oluwaseun Adeyemi|DJ|Sam IT|Jo Smith"),
        ("@Ann\n- Bo\n- Cy", "Ann|Bo|Cy"),
        ("@Ann Lee\n1. Bo\n2. Cy", "Ann Lee|Bo|Cy"),
        ("Anne-Marie 🎉\n1. Bo\n2. Cy", "Anne-Marie|Bo|Cy"),
        ("Name,Coming\nAl,1\nBo,0\nCy,❌\nDi,No thanks\nEd,✓", "Al|Ed"),
        ("Name,Not coming\nAl,\nBo,x\nCy,Yes\nDi,No\nEd,0\nFlo,away\nGus,1", "Al|Di|Ed"),
        ("Name,Status\nAl,Reserve\nBo,Declined\nCy,Accepted", "Cy"),
        (chat("Kevin S: count me in - Kev", "Al: me, Bo and Cy is out"), "Kevin S|Al|Bo"),
        ("Zo&euml; Ray&nbsp;\nUna O&#39;Dea\nAl &amp; Bo", "Zoë Ray|Una O'Dea|Al|Bo"),
        ("Coming\tNot coming\nAl\tBo\nCy\tDi", "Al|Cy"),
        ("Al\nNot coming:\nBo\nMaybe\nCy", "Al"),
        ("\x1b[2JFlo\n\x1b[1;31mAl\x1b(B\x1b[m\n\x1b]0;title\x07Bo", "Flo|Al|Bo"),
        ("João\nJOÃO SÁ\nÅsa\nÂngela\nØyvind\nÑico", "João|João Sá|Åsa|Ângela|Øyvind|Ñico"),
    ],
)
def test_the_name_that_is_entered(text, names):
    assert list(read(text)[0]) == names.split("|")


def test_an_answer_that_is_not_plain_is_noted():
    assert read("Name,Coming\nAl,maybe\nBo,\nCy,Yes\nCy,No\nDi,not sure")[0] == {
        "Al": "The list has “maybe” under “Coming”.",
        "Bo": "“Coming” is empty.",
        "Cy": "Another row with this name says no.",
        "Di": "The list has “not sure” under “Coming”.",
    }


@pytest.mark.parametrize("row", ["{}\n", "{},4B\n"])
def test_a_file_in_two_encodings(row):
    data = "".join(map(row.format, ["Name", "Zoë", "Siân", "Oisín", "Al", "Bo", "Cy"])).encode()
    found, left_out = read(data + row.format("René").encode("cp1252"))
    assert list(found) == ["Al", "Bo", "Cy", "René"]
    assert list(left_out.values()).count(findings.GARBLED) == 3
