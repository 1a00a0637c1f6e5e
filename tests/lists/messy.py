"""A sign-up sheet for forty made-up people, as an office would keep it."""

import io
from datetime import datetime

from openpyxl import Workbook
from openpyxl.styles import Font

# First name, surname, and what the box should call them if it is not simply both.
_PEOPLE = [
    ("Orla", "Byrne"), ("Sam", "Okoro"), ("Sam", "Lindqvist"), ("Tomas", "Novak"), ("Wanjiru", "Kamau"),
    ("Una", "O\u2019Dea"), ("Zoë", "Martin"), (" Dev ", "Patel\xa0", "Dev Patel"), ("Finn", None, "Finn"),
    ("\u2060Gita", "Rao", "Gita Rao"), ("Maximilian", "Featherstonehaugh", "Maximilian F."),
    ("Alexandria", "Constantinescu", "Alexandria Constant."),
    ("Alexandria", "Constanopoulos", "Alexandria Constano."),
    ("María José", "García Fernández", "María Fernández"), ("Jan", "van der Berg"), ("Anne-Marie", "Duval"),
    ("علي", "حسن"), ("עדי", "כהן"), ("น้ำผึ้ง", None, "น้ำผึ้ง"), ("عائشہ", "خان"), ("美咲", "佐藤"),
    ("Łukasz", "Wójcik"), ("Oisín", "Ó Briain"), ("Will", "May"), ("An", "Do"), ("Isla", "McLeod"),
    ("Kwame", "Mensah"), ("Priya", "Nair"), ("Chen", "Wei"), ("Ines", "Costa"), ("Bo", "Jensen"),
    ("Maya", "Cohen"), ("Pete", "Hall"), ("Yusuf", "Demir"), ("Nia", "Evans"), ("Ravi", "Shah"),
    ("Elif", "Kaya"), ("Hugo", "Blanc"),
]  # fmt: skip
NAMES = [each[2] if len(each) == 3 else " ".join(each) for each in _PEOPLE] + [
    "Jo Smith Sales",
    "Jo Smith IT",
]
HEADINGS = [None, "No.", "Surname", "First name", "Team", "E-mail", "Signed up", "Coming?"]


def messy_workbook():
    book = Workbook()
    book.active.title = "Read me"
    book.active.append(["Ask Facilities about the room"])
    sheet = book.create_sheet("Sign-ups")
    sheet.append([None, "Winter party: Slapbox tournament"])
    sheet.merge_cells("B1:H1")
    sheet.append([None, "Organiser:", "Dana Whitlock"])
    sheet.append([])
    sheet.append(HEADINGS)
    rows = [
        (each[1], each[0], ("Sales", "IT", "Post room")[at % 3], "Yes") for at, each in enumerate(_PEOPLE)
    ]
    rows += [("Smith", "Jo", "Sales", "Yes"), ("Smith", "Jo", "IT", None)]
    rows += [("O'Dea", "Una", "Post room", "Yes"), ("Gray", "Tim", "IT", "No"), (None, None, "Sales", None)]
    for number, (surname, first, team, coming) in enumerate(rows, 1):
        mail, when = f"p{number}@example.com", datetime(2025, 12, 1, 9, number)
        sheet.append([None, number, surname, first, team, mail, when, coming])
        if number == 20:  # a second printed page
            sheet.append([])
            sheet.append(HEADINGS)
    sheet.append([None, None, "Total", "=COUNTA(D5:D49)"])
    sheet["C900"].font = Font(bold=True)
    hidden = book.create_sheet("Last year")
    hidden.append(["Name"])
    hidden.append(["Long Gone"])
    hidden.sheet_state = "hidden"
    return saved(book)


def saved(book):
    book.save(file := io.BytesIO())
    return file.getvalue()
